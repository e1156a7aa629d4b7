"""Exports CSV tables: of hands, of matches, of the standings, or of results."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import chain

from referee.base.cells import as_text
from referee.reports import summary
from referee.reports.season.league import League
from referee.reports.season.ranking import RankBy, ranked
from referee.reports.season.stats import FOR_DISPLAY_ONLY, Matches, PlayerStats, stats_by_game
from referee.session.hands import Hand
from referee.session.match_record import EndedBy, MatchRecord, record_of
from referee.session.session import Session
from referee.sheets.cells.values import CARD_VALUES, MOST_HANDS_WON
from referee.storage import file_format

_Row = dict[str, object]

_HAND_COLUMNS = (
    *("hand", "player", "won", "points", "total", "rounds_won", "cards"),
    *("declared", "verdict", "chance", "allowed", "notes", "file", "date", "game"),
)
_MATCH_COLUMNS = ("date", "file", "game", "player", "opponents", "total", "result", "ended_by")
_FIRST_RESULT_COLUMNS = ("Date", "Game", "Player 1", "Score 1", "Player 2", "Score 2")
_WINNER_COLUMN, _RESIGNATION_COLUMN = "Winner", "Won by resignation"
_FIGURES = tuple(
    field.name
    for field in fields(PlayerStats)
    if field.name not in ("name", "head_to_head", "months", *FOR_DISPLAY_ONLY)
)


def match_csv(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    return _csv(_HAND_COLUMNS, _hands(record_of(path, session), session, hands))


def hands_csv(league: League) -> Iterator[str]:
    return _csv(_HAND_COLUMNS, chain.from_iterable(map(_hands_again, league.matches)))


def matches_csv(league: League) -> Iterator[str]:
    return _csv(_MATCH_COLUMNS, chain.from_iterable(map(_results, league.matches)))


def standings_csv(league: League) -> Iterator[str]:
    return _csv(("game", "rank", "player", *_FIGURES), _standings(league.matches, league.rank_by))


def results_csv(league: League) -> Iterator[str]:
    """Yields a row for each finished match, in a form that `stats` can read back."""
    rows = [_result(match) for match in league.matches if match.first_place and match.participants]
    columns = dict.fromkeys(chain(_FIRST_RESULT_COLUMNS, *rows))
    in_order = sorted(columns, key=lambda column: column in (_WINNER_COLUMN, _RESIGNATION_COLUMN))
    return _csv(tuple(in_order), rows)


def _result(match: MatchRecord) -> _Row:
    """Returns a finished match's row, with at most as many players as the game can seat."""
    seats = sorted(match.best_first()[: match.game.seats[-1]])
    is_card_values = match.game.has_card_values and not match.counts_wins
    row: _Row = {"Date": match.day, "Game": CARD_VALUES if is_card_values else match.game.title}
    no_score = "w/o" if match.ended_by is EndedBy.WALKOVER else "?"
    for number, seat in enumerate(seats, 1):
        row[f"Player {number}"] = as_text(match.players[seat])
        row[f"Score {number}"] = match.totals[seat] if match.totals else no_score
    # Without the number of hands, 0-0 would be read as no match, and 52-31 as points.
    played, most = match.opening.played + len(match.results), max(match.totals, default=0)
    if played and (not any(match.totals) or (match.counts_wins and most > MOST_HANDS_WON)):
        row[f"Score {len(seats)}"] = f"{match.total(seats[-1])} after {played}"
    winner = as_text(match.winner or "Draw")
    if match.ended_by is EndedBy.RESIGNATION:
        row[_RESIGNATION_COLUMN] = winner
    elif not match.totals:
        row[_WINNER_COLUMN] = winner
    return row


def _csv(columns: tuple[str, ...], rows: Iterable[_Row]) -> Iterator[str]:
    # The byte-order mark is what makes Excel read the accents.
    yield f"\ufeff{','.join(columns)}\r\n"
    for row in rows:
        yield ",".join(_cell(row.get(column)) for column in columns) + "\r\n"


def _cell(value: object) -> str:
    """Formats one CSV cell. It is also quoted for a semicolon, at which some programs split."""
    text = "" if value is None else str(value)
    return '"{}"'.format(text.replace('"', '""')) if re.search('[",;]', text) else text


def _about(match: MatchRecord) -> _Row:
    return {"file": as_text(match.path), "date": match.day, "game": match.game.key}


def _results(match: MatchRecord) -> Iterator[_Row]:
    for seat in match.seats:
        yield _about(match) | {
            "player": as_text(match.players[seat]),
            "opponents": as_text(", ".join(match.players[s] for s in match.seats if s != seat)),
            "total": match.total(seat),
            "result": match.result_for(seat),
            "ended_by": match.ended_by,
        }


def _standings(matches: Matches, rank_by: RankBy) -> Iterator[_Row]:
    for game, records in stats_by_game(matches).items():
        ranks = {record.name: rank for rank, record in ranked(records, rank_by)}
        for record in sorted(records, key=lambda r: ranks.get(r.name, len(records) + 1)):
            who = {"game": game, "rank": ranks.get(record.name), "player": as_text(record.name)}
            yield who | {figure: getattr(record, figure) for figure in _FIGURES}


def _hands_again(match: MatchRecord) -> Iterator[_Row]:
    """Returns a row for each player in each hand, rereading the match's file to save memory."""
    if not match.results:
        return _opening(match, "Brought forward" if match.at_the_table else "")
    session = file_format.read(match.path).with_names(match.players)
    return _hands(match, session, session.ended_hands())


def _opening(match: MatchRecord, notes: str) -> Iterator[_Row]:
    for seat in sorted(match.opening_seats):
        player, total = as_text(match.players[seat]), match.opening.totals[seat]
        yield _about(match) | {"player": player, "points": total, "total": total, "notes": notes}


def _hands(match: MatchRecord, session: Session, hands: Iterable[Hand]) -> Iterator[_Row]:
    yield from _opening(match, "Brought forward")
    about = _about(match)
    for hand in hands:
        yield from (row | about for row in (_rows(session, hand) if hand.number else ()))


def _rows(session: Session, hand: Hand) -> Iterator[_Row]:
    result, declare = hand.settled, session.game.judge(hand.record).declare
    held = {row.seat: row.cards for row in session.game.view(hand.record.ending).cards.rows}
    notes = as_text(" | ".join(summary.remark(session, entry) for entry in hand.remarks))
    for seat, name in enumerate(session.players):
        if seat in result.absent:
            continue
        row: _Row = {
            "hand": hand.number,
            "player": as_text(name),
            "won": int(result.winner == seat),
            "points": result.points[seat],
            "total": hand.totals[seat],
            "rounds_won": result.known_rounds and result.known_rounds[seat],
            "cards": as_text(" ".join(card.name for card in held.get(seat, ()) if card)),
            "declared": 0,
            "allowed": sum(entry.seat == seat for entry in hand.allowed.values()),
            "notes": notes,
        }
        if declare and declare.seat == seat:
            row |= {"declared": 1, "verdict": declare.verdict, "chance": declare.chance}
        yield row
