"""Tables as CSV: of hands, of matches, of the standings, or a sheet of results."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import chain, starmap

from referee.base.cells import as_text
from referee.reports import summary
from referee.reports.season import listing
from referee.reports.season.ranking import RankBy, ranked
from referee.reports.season.stats import Matches, PlayerStats, facts_of_each, stats_by_game
from referee.session.dates import day_of
from referee.session.hands import Hand
from referee.session.session import Session
from referee.storage.sheets.cells import UNKNOWN_SCORE
from referee.storage.sheets.headings import BY_RESIGNATION
from referee.storage.sheets.kinds import CARD_VALUES

_Row = dict[str, object]

_HAND_COLUMNS = (
    *("hand", "player", "won", "points", "total", "rounds_won", "cards"),
    *("declared", "verdict", "chance", "allowed", "notes", "file", "date", "game"),
)
_MATCH_COLUMNS = ("date", "file", "game", "player", "opponents", "total", "result", "ended_by")
_FIRST_RESULT_COLUMNS = ("Date", "Game", "Player 1", "Score 1", "Player 2", "Score 2")
_WINNER_COLUMN, _RESIGNATION_COLUMN = "Winner", BY_RESIGNATION.capitalize()
_FIGURES = tuple(
    field.name
    for field in fields(PlayerStats)
    if field.name not in ("name", "head_to_head", "months")
)


def match_csv(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    return _csv(_HAND_COLUMNS, _hands(path, session, hands))


def hands_csv(matches: Matches, rank_by: RankBy) -> Iterator[str]:
    rows = (_hands(path, session, session.ended_hands()) for path, session in matches)
    return _csv(_HAND_COLUMNS, chain.from_iterable(rows))


def matches_csv(matches: Matches, rank_by: RankBy) -> Iterator[str]:
    return _csv(_MATCH_COLUMNS, chain.from_iterable(starmap(_results, matches)))


def standings_csv(matches: Matches, rank_by: RankBy) -> Iterator[str]:
    return _csv(("game", "rank", "player", *_FIGURES), _standings(matches, rank_by))


def results_csv(matches: Matches, rank_by: RankBy) -> Iterator[str]:
    """A sheet of results, which reads back as the same matches."""
    rows = [_result(session) for _, session in matches if session.score.over]
    columns = dict.fromkeys(chain(_FIRST_RESULT_COLUMNS, *rows))
    in_order = sorted(columns, key=lambda column: column in (_WINNER_COLUMN, _RESIGNATION_COLUMN))
    return _csv(tuple(in_order), filter(None, rows))


def _result(session: Session) -> _Row:
    """A finished match's row, or none if nobody played. A row has only so many seats."""
    totals, played, _, _, awarded_to, _ = session.score
    by_merit = listing.best_first(session, session.participants())
    if not (seats := sorted(by_merit[: session.game.seats[-1]])):
        return {}
    game = CARD_VALUES if session.notation.scored else session.game.title
    row: _Row = {"Date": _about("", session)["date"], "Game": game}
    for number, seat in enumerate(seats, 1):
        row |= {f"Player {number}": as_text(session.players[seat]), f"Score {number}": totals[seat]}
    if played and not any(totals):
        row[f"Score {len(seats)}"] = f"0 after {played}"
    winner = "Draw" if awarded_to is None else as_text(session.players[awarded_to])
    if session.was_resigned:
        row[_RESIGNATION_COLUMN] = winner
    if session.has_no_score:
        row |= {column: UNKNOWN_SCORE for column in row if column.startswith("Score")}
        row[_WINNER_COLUMN] = winner
    return row


def _csv(columns: tuple[str, ...], rows: Iterable[_Row]) -> Iterator[str]:
    # The byte-order mark is what makes Excel read the accents.
    yield f"\ufeff{','.join(columns)}\r\n"
    for row in rows:
        yield ",".join(_cell(row.get(column)) for column in columns) + "\r\n"


def _cell(value: object) -> str:
    """The cell, quoted as the csv module would, and for a semicolon too: many split there."""
    text = "" if value is None else str(value)
    return '"{}"'.format(text.replace('"', '""')) if re.search('[",;]', text) else text


def _about(path: str, session: Session) -> _Row:
    started = session.settings.started
    return {"file": as_text(path), "date": started and day_of(started), "game": session.game.key}


def _results(path: str, session: Session) -> Iterator[_Row]:
    seats = listing.seats_listed(session)
    for seat in seats:
        yield _about(path, session) | {
            "player": as_text(session.players[seat]),
            "opponents": as_text(", ".join(session.players[s] for s in seats if s != seat)),
            "total": session.score.totals[seat],
            "result": listing.result_for(session, seat),
            "ended_by": listing.ended_by(session),
        }


def _standings(matches: Matches, rank_by: RankBy) -> Iterator[_Row]:
    for game, records in stats_by_game(facts_of_each(matches)).items():
        ranks = {record.name: rank for rank, record in ranked(records, rank_by)}
        for record in sorted(records, key=lambda r: ranks.get(r.name, len(records) + 1)):
            who = {"game": game, "rank": ranks.get(record.name), "player": as_text(record.name)}
            yield who | {figure: getattr(record, figure) for figure in _FIGURES}


def _hands(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[_Row]:
    about, totals = _about(path, session), session.opening_score.totals
    for seat in sorted(session.seats_brought_forward()):
        player, total = as_text(session.players[seat]), totals[seat]
        yield about | {
            "player": player,
            "points": total,
            "total": total,
            "notes": "" if session.is_a_row else "Brought forward",
        }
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
