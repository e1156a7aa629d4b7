"""Tables as CSV: of hands, of matches, or of the standings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import chain, starmap

from referee.base.text import printable
from referee.reports import listing, summary
from referee.reports.standings import ranked
from referee.reports.stats import PlayerStats, facts_of_each, stats_by_game
from referee.session.dates import day_of
from referee.session.hands import Hand
from referee.session.session import Session

_Row = dict[str, object]

_HAND_COLUMNS = (
    *("hand", "player", "won", "points", "total", "rounds_won", "cards"),
    *("declared", "verdict", "chance", "allowed", "notes", "file", "date", "game"),
)
_MATCH_COLUMNS = ("date", "file", "game", "player", "opponents", "total", "result", "ended_by")
_FIGURES = tuple(
    field.name
    for field in fields(PlayerStats)
    if field.name not in ("name", "head_to_head", "months")
)
# What a spreadsheet would take for a formula or an error, or turn into a number, date or time.
_MONTH = (
    r"(?:jan|feb|fév|m[aä]r|apr|avr|ma[iy]|jun|jul|jui|aug|aoû|sep|o[ck]t|nov|d[eé][cz])[^\W\d]*+"
)
_NOT_TAKEN_AS_TEXT = (
    r"""(?i)[\s"]*+(?:[-=+@#＝＋－＠].*|(?:true|false)\s*"""
    rf"|(?=.*\d)(?:[\d\s.,:/%$€£¥()+-]|{_MONTH}|[ap]m\b|(?<=\d)[et](?=[-+]?\d))++)"
)


def match_csv(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    return _csv(_HAND_COLUMNS, _hands(path, session, hands))


def hands_csv(matches: Iterable[tuple[str, Session]]) -> Iterator[str]:
    rows = (_hands(path, session, session.ended_hands()) for path, session in matches)
    return _csv(_HAND_COLUMNS, chain.from_iterable(rows))


def matches_csv(matches: Iterable[tuple[str, Session]]) -> Iterator[str]:
    return _csv(_MATCH_COLUMNS, chain.from_iterable(starmap(_results, matches)))


def standings_csv(matches: Iterable[tuple[str, Session]]) -> Iterator[str]:
    return _csv(("game", "rank", "player", *_FIGURES), _standings(matches))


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
    return {"file": _as_text(path), "date": started and day_of(started), "game": session.game.key}


def _results(path: str, session: Session) -> Iterator[_Row]:
    seats, first = listing.seats_listed(session), session.first_place()
    on_top = "won" if len(first) == 1 else "drawn"
    for seat in seats:
        yield _about(path, session) | {
            "player": _as_text(session.players[seat]),
            "opponents": _as_text(", ".join(session.players[s] for s in seats if s != seat)),
            "total": session.score.totals[seat],
            "result": on_top if seat in first else "lost" if first else "unfinished",
            "ended_by": listing.ended_by(session),
        }


def _standings(matches: Iterable[tuple[str, Session]]) -> Iterator[_Row]:
    for game, records in stats_by_game(facts_of_each(matches)).items():
        ranks = {record.name: rank for rank, record in ranked(records)}
        for record in sorted(records, key=lambda r: ranks.get(r.name, len(records) + 1)):
            who = {"game": game, "rank": ranks.get(record.name), "player": _as_text(record.name)}
            yield who | {figure: getattr(record, figure) for figure in _FIGURES}


def _hands(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[_Row]:
    about, totals = _about(path, session), session.opening_score.totals
    for seat in sorted(session.seats_brought_forward()):
        player, total = _as_text(session.players[seat]), totals[seat]
        yield about | {
            "player": player,
            "points": total,
            "total": total,
            "notes": "Brought forward",
        }
    for hand in hands:
        yield from (row | about for row in (_rows(session, hand) if hand.number else ()))


def _rows(session: Session, hand: Hand) -> Iterator[_Row]:
    result, declare = hand.settled, session.game.judge(hand.record).declare
    held = {row.seat: row.cards for row in session.game.view(hand.record.ending).cards.rows}
    notes = _as_text(" | ".join(summary.remark(session, entry) for entry in hand.remarks))
    for seat, name in enumerate(session.players):
        if seat in result.absent:
            continue
        row: _Row = {
            "hand": hand.number,
            "player": _as_text(name),
            "won": int(result.winner == seat),
            "points": result.points[seat],
            "total": hand.totals[seat],
            "rounds_won": result.known_rounds and result.known_rounds[seat],
            "cards": _as_text(" ".join(card.name for card in held.get(seat, ()) if card)),
            "declared": 0,
            "allowed": sum(entry.seat == seat for entry in hand.allowed.values()),
            "notes": notes,
        }
        if declare and declare.seat == seat:
            row |= {"declared": 1, "verdict": declare.verdict, "chance": declare.chance}
        yield row


def _as_text(cell: str) -> str:
    """The cell, guarded so that it stays text, even in a spreadsheet that splits at semicolons."""
    parts = printable(cell).split(";")
    return ";".join(f"'{p}" if re.fullmatch(_NOT_TAKEN_AS_TEXT, p) else p for p in parts)
