"""Each kind of correction, ready to be made, with what is said before and after it."""

from collections.abc import Callable
from typing import NamedTuple

from referee.core.match import Points, choose_format
from referee.core.spoken_results import hear
from referee.reports import summary
from referee.reports.telling import tell_again
from referee.session import corrections
from referee.session.fixing import names_two_cards
from referee.session.session import Session


class Correction(NamedTuple):
    """A correction that is ready to be made.

    `asked` says what it will do. `make` is given the session and `allow`, and `told` the session
    afterwards.
    """

    asked: str
    make: Callable[[Session, bool], Session]
    told: Callable[[Session], str]
    allow: bool = False


def fixing(session: Session, words: list[str], hand: int | None, round_: int | None) -> Correction:
    word, what = session.game.hand_word, " ".join(words)
    where = f"the latest {word}" if hand is None else f"{word} {hand}"
    is_card = round_ is None and names_two_cards(session, words)

    def told(after: Session) -> str:
        if round_ is not None:
            return f"Round {round_} of {where} is changed."
        if is_card and words[1].strip() == "?":
            return f"In {where}, that entry keeps its result and loses its cards."
        if is_card or hand is None:
            return f"The card is changed wherever {where} mentions it."
        return _new_result(after, hand, words)

    if is_card:
        asked = f"Change {words[0].upper()} to {words[1].upper()} in {where}"
    else:
        asked = f"Change {where if round_ is None else f'round {round_}'} to: {what}"
    return Correction(
        asked,
        lambda s, allow: corrections.fix(s, words, hand=hand, round_=round_, allow=allow),
        told,
    )


def _new_result(session: Session, number: int, words: list[str]) -> str:
    word, said = session.game.hand_word.capitalize(), hear(session.players, (), " ".join(words))
    if said and not said.entry(session.game.grammar.units[-1]):
        return f"{word} {number} is thrown in, and any later ones move up."
    hand = session.finished_hand(number)
    doubt = session.game.doubt_about_scores(hand.record.steps[-1].entry)
    warning = f" Warning: {doubt}" if doubt else ""
    return f"{word} {number} is now: {summary.result_line(session, hand.settled)}.{warning}"


def replacing(number: int, text: str) -> Correction:
    return Correction(
        f"Replace entry {number} with `{text}`",
        lambda s, allow: corrections.replace(s, number, text, allow=allow),
        lambda s: f"Entry {number} is replaced. {tell_again(s, number)}",
    )


def inserting(number: int, text: str) -> Correction:
    return Correction(
        f"Insert `{text}` before entry {number}",
        lambda s, allow: corrections.insert(s, number, text, allow=allow),
        lambda s: f"Inserted as entry {number}. {tell_again(s, number)}",
    )


def deleting(number: int) -> Correction:
    return Correction(
        f"Delete entry {number}",
        lambda s, allow: corrections.delete(s, number, allow=allow),
        lambda s: f"Entry {number} is deleted.",
    )


def renaming(old: str, new: str) -> Correction:
    return Correction(
        f"Call {old} {new} from now on",
        lambda s, allow: corrections.rename(s, old, new),
        lambda s: f"Renamed: {summary.score_line(s)}.",
    )


def extending(hand_word: str, **lengths: int | None) -> Correction:
    length = choose_format(Points.WINS, **lengths)
    return Correction(
        f"Make the match: {length.describe(hand_word)}",
        lambda s, allow: corrections.extend(s, **lengths),
        lambda s: f"The match is now: {s.settings.describe()}.",
    )
