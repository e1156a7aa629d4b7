"""Extra checks for a newly typed entry: it must be unambiguous, and its score possible.

Stored entries are exempt, so that files from older releases still open.
"""

import re
from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.base.text import fold, listed, quoted, tidy
from referee.core.entry import Entry, MatchVerb
from referee.core.notation.names_and_scores import are_unnamed
from referee.core.notation.words import unreadable
from referee.core.players import name_key, with_figures
from referee.session.session import Session

_WRITTEN_WIN = r"(?i)[:：]\s*wins\b"
_NO_NAMES = r"(?:no|some|any|every)(?:body|one)?|none|not|never|just|also|who|i|you|s?he|we|they"


def read_new(table: Session, text: str, now: Session | None = None) -> Entry[StrEnum]:
    """Parses a new entry, and raises Refusal if it is unreadable or ambiguous.

    `table` is the session at the point where the entry goes. In a correction that is in the past,
    and `now` is the current session.
    """
    entry = table.notation.read(text, table.absent)
    if entry.verb is MatchVerb.NOTE and not entry.text:
        raise unreadable("A note needs its text: `note TEXT`.")
    known = list(map(name_key, table.players)) if entry.newcomer else []
    if name_key(entry.newcomer) in known:  # It differs only in an apostrophe.
        return entry._replace(seat=known.index(name_key(entry.newcomer)), newcomer="")
    _check_round_or_game(table, text, entry)
    _check_verb_is_given(table, text, entry)
    _check_newcomer(text, entry)
    check_whose_figures(table, text, entry, now or table)
    return entry


def _check_round_or_game(table: Session, text: str, entry: Entry[StrEnum]) -> None:
    grammar = table.game.grammar
    if (
        not grammar.has_rounds
        or entry.verb not in grammar.hand_unit
        or re.search(_WRITTEN_WIN, text)
    ):
        return
    if not re.search(rf"\b{grammar.hand_unit.word}(?: tied| drawn)?\W*$", fold(text)):
        result = f"{table.notation.name_in(entry)} wins" if entry.seat is not None else "tie"
        raise _two_meanings(*(f"{result} {unit.word}" for unit in grammar.units))


def _check_verb_is_given(table: Session, text: str, entry: Entry[StrEnum]) -> None:
    """Raises Refusal for a line such as "Ann 12 Bob 4", if it could mean totals or one hand."""
    if entry.verb is not MatchVerb.SCORE or re.search(r"\b(?:score|after)\b", fold(text)):
        return
    named, counts = with_figures(table.players, entry.scores), table.game.grammar.counts
    if counts:
        raise _two_meanings(f"{counts} {named}", f"score {named}")
    if table.notation.scored:
        winner = entry.scores.index(max(entry.scores))
        raise _two_meanings(_win(table, winner, entry.scores), f"score {named}")


def _check_newcomer(text: str, entry: Entry[StrEnum]) -> None:
    """Raises Refusal if the words before `joins` may be chatter, and not a new player's name."""
    name = entry.newcomer
    if not name or re.search("[:：]", text):
        return
    is_talk = any(word[0].islower() or re.fullmatch(_NO_NAMES, fold(word)) for word in name.split())
    if is_talk or name not in tidy(text):
        raise unreadable(f"{quoted(name)} may be no name. If it is one, type `{name}: joins`.")


def check_whose_figures(table: Session, text: str, entry: Entry[StrEnum], now: Session) -> None:
    """Raises Refusal for scores without names, if it is unclear which belongs to whom."""
    if len(entry.scores) < 2 or entry.seats or not are_unnamed(text):
        return
    is_counts = entry.verb is table.game.grammar.counts
    order = table.seats if is_counts else tuple(range(len(table.players)))
    names = [table.players[seat] for seat in order]
    if names != [now.players[seat] for seat in now.seating.order if now.players[seat] in names]:
        named = ", ".join(f"{name} N" for name in names)
        raise unreadable(f"The seats have changed, so give the names: `{entry.verb} {named}`.")
    winner_first = entry._replace(scores=entry.scores[::-1])
    is_in_doubt = entry.seat and winner_first != entry and not re.search("[:：]", text)
    if is_in_doubt and len(entry.scores) == 2 and not table.game.doubt_about_scores(winner_first):
        possible = (e for e in (winner_first, entry) if not table.game.doubt_about_scores(e))
        forms = listed((f"`{_win(table, entry.named, e.scores)}`" for e in possible), "or")
        raise unreadable(f"Whose score is which? Give the names: {forms}.")


def check_possible(session: Session, entry: Entry[StrEnum], waiver: str = "") -> None:
    """Raises Refusal if no real hand could have the entry's scores, unless it has `allow`."""
    if entry.scores and not entry.allow and (doubt := session.game.doubt_about_scores(entry)):
        raise Refusal(
            Code.IMPOSSIBLE_SCORE,
            f"{doubt} If you agree that it stands, `allow` it.",
            waiver=waiver or session.notation.write(entry._replace(allow=True)),
            in_a_shell="The option for that is --allow." if waiver else "",
        )


def check_drops_no_game(session: Session, entry: Entry[StrEnum]) -> None:
    """Raises Refusal for a `finish` that would throw away the rounds of a game in play."""
    is_finishing = entry.verb is MatchVerb.FINISH and session.in_play
    if is_finishing and (ways := session.game.ways_to_stop(session.state)):
        word = session.game.hand_word
        raise Refusal(Code.OUT_OF_ORDER, f"A match is finished between {word}s. {ways}")


def _win(table: Session, winner: int, scores: tuple[int, ...]) -> str:
    names, loser = table.players, 1 - winner
    return f"{names[winner]} won {scores[winner]}, {names[loser]} {scores[loser]}"


def _two_meanings(*forms: str) -> Refusal:
    return unreadable(f"That has two meanings. Type {listed((f'`{f}`' for f in forms), 'or')}.")
