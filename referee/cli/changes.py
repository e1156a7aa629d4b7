"""Changing a match and wording what changed, for the prompt and the commands alike."""

import os
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from referee.base.refusal import Refusal
from referee.base.text import counted
from referee.cli import refusals, terminal
from referee.core.match import Points, choose_format
from referee.core.spoken_results import hear
from referee.reports import board, summary
from referee.reports.blocks import Block, Heading
from referee.reports.telling import last_ruling, tell_again
from referee.session import corrections, replay
from referee.session.consequences import newly_allowed
from referee.session.fixing import names_two_cards
from referee.session.session import Session
from referee.storage.file import Change, SessionFile


class Receipt(NamedTuple):
    """A change, and what is `said` of it. That names no card that the change leaves face-down."""

    change: Change
    said: list[str]

    def notices(self, describe: Callable[[Refusal], str] = refusals.describe) -> list[str]:
        """What the players should know about the file itself."""
        notices = []
        if self.change.copy:
            copy = os.path.basename(self.change.copy)
            notices.append(f"The file had been edited by hand. That version is kept as {copy}.")
        if fault := self.change.after.fault:
            notices.append(f"Still to mend: {describe(fault)}")
        return notices


class Correction(NamedTuple):
    """A correction that is ready to be made.

    `asked` says what it will do. `make` is given the session and `allow`, and `told` the session
    afterwards.
    """

    asked: str
    make: Callable[[Session, bool], Session]
    told: Callable[[Session], str]
    allow: bool = False


def enter(file: SessionFile, *texts: str) -> Receipt:
    return entered(file.change(lambda session: replay.enter(session, *texts)))


def entered(change: Change) -> Receipt:
    return Receipt(change, last_ruling(change.after) if not change.after.uncounted else ["Noted."])


def redo(file: SessionFile) -> Receipt:
    change = file.change(corrections.redo)
    return Receipt(change, [f"Redid entry {change.after.length}.", *last_ruling(change.after)])


def undo(file: SessionFile) -> Receipt:
    before, after, _ = change = file.change(corrections.undo)
    entry = before.notation.try_read(after.undone[-1])
    text = f" ({before.notation.write(entry, hide=after.game.has_secrets)})" if entry else ""
    return Receipt(
        change, [f"Undid entry {len(before.texts)}{text}.", *_score_change(before, after)]
    )


def revert(file: SessionFile, *, keep_undone: bool = False) -> Receipt:
    change = file.revert(keep_undone=keep_undone)
    return _with_score(change, f"Took back {_correction_between(change.after, change.before)}.")


def _correction_between(earlier: Session, corrected: Session) -> str:
    """What a correction changed, in words that name no card."""
    if earlier.settings.match_format != corrected.settings.match_format:
        return f"the change of length, so it is again {earlier.settings.describe()}"
    names = zip(earlier.players, corrected.players, strict=False)
    renamed = next(((old, new) for old, new in names if old != new), None)
    if renamed and len(earlier.players) == len(corrected.players):
        return "the renaming of {} to {}".format(*renamed)
    pairs = enumerate(zip_longest(earlier.texts, corrected.texts), 1)
    number = next((n for n, (was, now) in pairs if was != now), 0)
    hand = next((each for each in earlier.hands() if number in each.entries), None)
    rounds = list(earlier.game.rounds(hand.record)) if hand else []
    places = [f"{earlier.game.hand_word} {hand.number}"] if hand and hand.number else []
    places += [f"round {rounds.index(number) + 1}"] if number in rounds else []
    return f"the correction of {', '.join([*places, f'entry {number}'])}"


def correct(file: SessionFile, correction: Correction) -> Receipt:
    change = file.change(lambda s: correction.make(s, correction.allow), revertible=True)
    return _with_score(change, correction.told(change.after))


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


def _with_score(change: Change, what: str) -> Receipt:
    said = [what.strip()]
    if (marked := newly_allowed(change.before, change.after)) > 0:
        said.append(f"Newly marked `allow`: {counted(marked, 'entry', 'entries')}.")
    unchanged = f"The score is unchanged: {summary.score_line(change.after)}."
    said += _score_change(change.before, change.after) or [unchanged]
    return Receipt(change, [" ".join(said)])


def _score_change(before: Session, after: Session) -> list[str]:
    if before.score.totals != after.score.totals:
        return [f"The score was {summary.score_line(before)}; now {summary.score_line(after)}."]
    was, now = before.view().tally, after.view().tally
    same_hand = len(before.hand_starts) == len(after.hand_starts)
    if was and now and same_hand and was.counts != now.counts:
        counts = [summary.by_name(s, t.counts, s.absent) for s, t in ((before, was), (after, now))]
        return [f"{now.unit.capitalize()}s won were {counts[0]}; now {counts[1]}."]
    return []


def reply(receipt: Receipt, lesson: str = "", more: Iterable[Block] = ()) -> list[Block]:
    """The answer in a few lines. A hand in play is not drawn: scrollback would remember it."""
    before, session, _ = receipt.change
    view = session.view()
    blocks: list[Block] = [*receipt.said, *more]
    is_news = bool(view.story) and view != before.view()
    if is_news:
        blocks += [view.cards, *view.story]
    blocks += board.with_lesson(board.footnotes(session, view) if is_news else (), lesson)
    if session.score.played > before.score.played:
        blocks.append(f"Score: {summary.score_line(session)}.")
    return [*blocks, *map(Heading, board.what_next(session, view))]


def print_receipt(receipt: Receipt) -> None:
    _print(reply(receipt), receipt)


@terminal.after_saving()
def _print(blocks: Iterable[Block], receipt: Receipt) -> None:
    terminal.show_page(blocks, suits=receipt.change.after.suits)
    terminal.say(*receipt.notices(), err=True)


def enter_and_print(file: SessionFile, texts: Sequence[str]) -> None:
    """Enters the texts as far as the first refusal, in few saves. Each is answered once saved."""
    replies: list[Block] = []

    def enter_each(session: Session) -> Session:
        for text in texts:
            before, session = session, replay.enter(session, text)
            replies.extend(reply(entered(Change(before, session))))
        return session

    try:
        change = file.change(enter_each)
    except Refusal:
        if len(texts) == 1:
            raise
        for half in texts[: len(texts) // 2], texts[len(texts) // 2 :]:
            enter_and_print(file, half)
    else:
        _print(replies, entered(change))
