"""The commands of the prompt: their names, and reading the words typed after a correction."""

import re
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cli.live import offers
from referee.cli.live.offers import Offer
from referee.cli.live.setup import read_length
from referee.core.entry import Unit
from referee.core.players import Players
from referee.core.written_form import split_words
from referee.language import fixes
from referee.language.spoken_results import hear
from referee.session import edits, replay
from referee.session.edits import Correction
from referee.session.session import Session


class Command(NamedTuple):
    """A command that was typed, by its full `name`, and the `words` after it."""

    name: str
    words: tuple[str, ...] = ()


# Typed so, `undo` may take back a correction too.
STEP_BACK = Command("u")


class Help(NamedTuple):
    """A command's line of help. {hand} and {unit} stand for the game's own words."""

    usage: str
    meaning: str
    takes_words: bool = False

    def worded(self, session: Session) -> "Help":
        hand, units = session.game.hand_word, session.game.grammar.units
        words = {"hand": hand, "unit": units[0].word if units else hand}
        return Help(self.usage.format(**words), self.meaning.format(**words), self.takes_words)


COMMANDS = {
    "undo": Help("u", "take back the last entry or correction, again and again"),
    "fix": Help(
        "fix {hand} N NAME",
        "give that {hand} to NAME; or fix WRONG RIGHT, for a mistyped card",
        takes_words=True,
    ),
    "why": Help("why [N]", "explain the latest ruling, or that of {unit} N", takes_words=True),
    "redo": Help("redo", "put back the entry last undone"),
    "allow": Help("allow", "let the line just refused stand, by agreement"),
    "amend": Help(
        "amend N ENTRY",
        "replace entry N; or amend N insert ENTRY, amend N delete",
        takes_words=True,
    ),
    "rename": Help("rename OLD NEW", "change a name", takes_words=True),
    "revert": Help("revert", "take back the latest fix, amend, rename or extend"),
    "extend": Help("extend", "play on: extend best of 5, extend to 100", takes_words=True),
    "rematch": Help("rematch", "start afresh, with the same players and settings"),
    "review": Help(
        "review [N]", "say what decided each {hand}, or step through one", takes_words=True
    ),
    "stats": Help(
        "stats [all]", "give the standings of the matches in this folder", takes_words=True
    ),
    "export": Help(
        "export [FORMAT]", "write a scoresheet: html, csv, json or text", takes_words=True
    ),
    "log": Help("log", "number the entries", takes_words=True),
    "rules": Help("rules", "read the rules"),
    "status": Help("status", "draw the table"),
    "help": Help("?", "list all that can be typed"),
    "quit": Help("quit", "leave; everything is saved already"),
}
_QUOTED = r"""(?<!\S)(?:"[^"]+"|“[^”]+”|'[^']+'|‘[^’]+’)(?![^\s:,.!])"""
_ALIASES = {"u": "undo", "?": "help", "q": "quit", "exit": "quit", "why?": "why"}


def named_by(typed: str) -> str | None:
    """The command that a line starts with, spelled in full."""
    first = fold(next(iter(typed.split()), ""))
    name = _ALIASES.get(first, first)
    return name if name in COMMANDS else None


def unquoted(typed: str) -> str:
    """The line without the quotes that only group words."""
    return re.sub(_QUOTED, lambda found: found[0][1:-1], typed)


def is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 10


def read_command(
    session: Session, name: str, typed: str, *, person: bool
) -> Command | Correction | Offer:
    """What a line that starts with this command asks for, or a Refusal."""
    _, *words = unquoted(typed).split()
    match name:
        case "undo" if fold(typed) == STEP_BACK.name:
            return STEP_BACK
        case "fix":
            return _fix(session, " ".join(words), person=person)
        case "amend":
            return _amend(session, typed, person=person)
        case "rename":
            return _rename(session.players, typed)
        case "extend":
            hand_word = session.game.hand_word
            return Correction(edits.Extending(read_length(" ".join(words), hand_word)))
    return Command(name, tuple(words))


def _fix(session: Session, text: str, *, person: bool) -> Correction | Offer:
    """Reads `fix`: first what is to be mended, and then the two cards or the result."""
    text, allow = re.subn(r"(?i)\s-*allow$", "", text)
    text, hand = _without_number("hand|game", text)
    text, round_ = _without_number("round", text)
    words = split_words(re.sub(r"^#(?=\d)", "", text))
    if not words:
        return _fix_of_the_latest(session, "")
    if len(words) == 1 and len(cards := _cards_in(session, words[0])) == 2:
        words = cards
    if hand is round_ is None and not fixes.names_two_cards(session, words):
        if not (len(words) > 1 and is_number(words[0])):
            return _fix_of_the_latest(session, text)
        hand, words = int(words[0]), words[1:]
        tally = session.view().tally
        if tally and hand <= len(tally.winners) and (person or hand > session.score.played):
            line, word = f"{hand} {' '.join(words)}", session.game.hand_word
            why = f"The {tally.unit}? For the whole {word}, type `fix {word} {line}`."
            return Offer(f"fix {tally.unit} {line}", why)
    said = hear(session, " ".join(words))
    if person and said and hand and not round_ and session.notation.scored:
        said = offers.scores_in_order(session, said, session.game.grammar.units[-1])
        if said.doubt:
            result = offers.result_in_words(session, said)
            return Offer(f"fix {session.game.hand_word} {hand} {result}", said.doubt)
    return Correction(fixes.read_fix(session, words, hand, round_), bool(allow))


def _without_number(unit: str, text: str) -> tuple[str, int | None]:
    """Takes words such as "hand 2" out of the text, and gives their number."""
    found = re.search(rf"(?i)(?:\b(?:in|of) )?(?<!\S)-*(?:{unit}) ?(\d{{1,9}})\b:?", text)
    return (text.replace(found[0], " ", 1), int(found[1])) if found else (text, None)


def _cards_in(session: Session, word: str) -> list[str]:
    try:
        return [card.name for card in session.notation.deck.read([word])]
    except Refusal:
        return []


def _fix_of_the_latest(session: Session, text: str) -> Offer:
    offer = offers.result_meant(session, f"last {text}") or offers.command_meant(session, text)
    if isinstance(offer, Offer) and offer.line.startswith("fix"):
        return offer
    raise _usage(f"`fix {session.game.hand_word} N NAME`, or `fix WRONG RIGHT` with two cards")


def _amend(session: Session, typed: str, *, person: bool) -> Correction | Offer:
    """Reads `amend` from the whole line, because a note keeps its spacing."""
    _, digits, rest = (*typed.split(maxsplit=2), "", "")[:3]
    if not (is_number(digits) and rest):
        raise _usage("`amend N ENTRY`, `amend N insert ENTRY` or `amend N delete`")
    number, (first, _, entry) = int(digits), rest.partition(" ")
    how = fold(first).lstrip("-")
    if how == "delete" and not entry:
        return Correction(edits.Deleting(number))
    put, text = (edits.Inserting, entry) if how == "insert" else (edits.Replacing, rest)
    if person:
        then = replay.before_entry(session, number)
        result = offers.result_meant(then, text, _unit_of_entry(session, number))
        if isinstance(result, Offer):
            return result._replace(line=typed.removesuffix(text) + result.line)
        text = then.notation.write(result) if result else text
    return Correction(put(number, text))


def _unit_of_entry(session: Session, number: int) -> Unit | None:
    """What a result in the place of this entry is of: the entry's own unit, else the smallest."""
    units, verbs = (
        session.game.grammar.units,
        [e.verb for e in session.entries[number - 1 : number]],
    )
    own = [unit for unit in units for verb in verbs if verb in unit]
    return next(iter([*own, *units]), None) if verbs else None


def _rename(players: Players, typed: str) -> Correction:
    """Reads `rename`. The old name may be several words, if it is quoted or typed in full."""
    names = set(map(fold, players))
    _, *words = re.findall(rf"{_QUOTED}|\S+", typed)
    words = [word if fold(word) in names else unquoted(word) for word in words]
    if len(words) < 2:
        raise _usage("`rename OLD NEW`")
    splits = range(len(words) - 1, 0, -1)
    split = next((n for n in splits if fold(" ".join(words[:n])) in names), 1)
    old, new = words[:split], words[split:]
    if len(new) > 1 and new[0] == "to":
        new = new[1:]
    return Correction(edits.Renaming(" ".join(old), " ".join(new)))


def _usage(forms: str) -> Refusal:
    return Refusal(Code.BAD_CALL, f"Type {forms}.")
