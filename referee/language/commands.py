"""The commands of the prompt, such as `undo` and `fix`: their help, and how they are parsed."""

import re
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.core.match import choose_format
from referee.core.players import Players
from referee.language import fixes, units
from referee.language.meanings import Command, CommandName
from referee.language.typing_habits import QUOTED, unquoted
from referee.session.corrections import edits
from referee.session.corrections.edits import Correction
from referee.session.session import Session

_LENGTHS = {
    "hands": r"(?:hands?|games?)\s*(\d{1,9})|(\d{1,9})\s*(?:hands?|games?)?",
    "best_of": r"(?:best[\s_-]*of|bo)\s*(\d{1,9})",
    "target": r"(?:target|(?:first\s+)?to)\s*(\d{1,9})(?:\s*points?)?|(\d{1,9})\s*points?",
}


class Help(NamedTuple):
    """A command's line of help. {hand} and {unit} stand for the game's own words."""

    usage: str
    meaning: str
    takes_words: bool = False

    def worded(self, session: Session) -> "Help":
        hand, grammar = session.game.hand_word, session.game.grammar
        words = {"hand": hand, "unit": grammar.smallest_unit.word if grammar.has_rounds else hand}
        return Help(self.usage.format(**words), self.meaning.format(**words), self.takes_words)


COMMANDS = {
    CommandName.UNDO: Help("u", "take back the latest step, again and again"),
    CommandName.FIX: Help(
        "fix {hand} N NAME",
        "give it to NAME; or fix N insert NAME; or fix WRONG RIGHT, for a card",
        takes_words=True,
    ),
    CommandName.WHY: Help(
        "why [N]", "explain the latest ruling, or that of {unit} N", takes_words=True
    ),
    CommandName.REDO: Help("redo", "put back what was last taken back"),
    CommandName.ALLOW: Help("allow", "let the line just refused stand, by agreement"),
    CommandName.AMEND: Help(
        "amend N ENTRY",
        "replace entry N; or amend N insert ENTRY, amend N delete",
        takes_words=True,
    ),
    CommandName.RENAME: Help("rename OLD NEW", "change a name", takes_words=True),
    CommandName.EXTEND: Help(
        "extend", "play on: extend best of 5, extend to 100", takes_words=True
    ),
    CommandName.REMATCH: Help("rematch", "start afresh, with the same players and settings"),
    CommandName.REVIEW: Help(
        "review [N]", "say what decided each {hand}, or step through one", takes_words=True
    ),
    CommandName.STATS: Help(
        "stats [all]", "give the standings of the matches in this folder", takes_words=True
    ),
    CommandName.EXPORT: Help(
        "export [FORMAT]", "write a scoresheet: html, csv, json or text", takes_words=True
    ),
    CommandName.LOG: Help("log", "number the entries", takes_words=True),
    CommandName.RULES: Help("rules", "read the rules"),
    CommandName.STATUS: Help("status", "draw the table"),
    CommandName.HELP: Help("?", "list all that can be typed"),
    CommandName.QUIT: Help("quit", "leave; everything is saved already"),
}
_ALIASES = {
    "u": CommandName.UNDO,
    "?": CommandName.HELP,
    "q": CommandName.QUIT,
    "exit": CommandName.QUIT,
    "why?": CommandName.WHY,
}


def named_by(typed: str) -> CommandName | None:
    """Returns the command that the line starts with, or None."""
    first = fold(next(iter(typed.split()), ""))
    name = _ALIASES.get(first, first)
    return CommandName(name) if name in COMMANDS else None


def read_command(session: Session, name: CommandName, typed: str) -> Command | Correction:
    """Parses a line that starts with this command. Raises Refusal if its arguments are wrong."""
    _, *words = unquoted(typed).split()
    match name:
        case CommandName.FIX if words:
            return read_fix_command(session, " ".join(words))
        case CommandName.AMEND:
            return read_amend_command("".join(typed.split(maxsplit=1)[1:]))
        case CommandName.RENAME:
            return _rename(session.players, typed)
        case CommandName.EXTEND:
            lengths = read_length(" ".join(words), session.game.hand_word)
            choose_format(session.settings.match_format.points, **lengths)
            return Correction(edits.Extending(lengths))
        case _:
            return Command(name, tuple(words))


def read_fix_command(
    session: Session, text: str, hand: int | None = None, round_: int | None = None
) -> Correction:
    """Parses the words after `fix`, such as "hand 2 Tom" or "9C 9D", or raises Refusal.

    A shell or the API may pass the `hand` and `round_` separately from the words.
    """
    text, allowed = re.subn(r"(?i)\s-*allow$", "", text)
    wholes, word = units.words_for_a_whole(), session.game.hand_word
    if hand is None:
        text, hand = _without_number(wholes, text)
    if round_ is None:
        text, round_ = _without_number([w for w in units.all_words() if w not in wholes], text)
    if "," not in "".join(session.players):
        text = text.replace(",", " ")
    words = re.sub(r"^\s*#(?=\d)", "", text).split()
    if len(words) == 1 and len(cards := session.notation.deck.try_read(words[0])) == 2:
        words = [card.name for card in cards]
    if (
        not fixes.is_placed(session, words, hand, round_)
        and words[1:]
        and fixes.is_number(words[0])
    ):
        hand, words = int(words[0]), words[1:]
    if not (words and fixes.is_placed(session, words, hand, round_)):
        forms = f"`fix {word} N NAME`"
        if session.notation.scored:
            forms = (
                f"`fix {word} N NAME SCORE` for one score, `fix {word} N NAME won 12, NAME 4` for "
                f"both, `fix {word} N NAME ! CARDS` with all ten cards"
            )
        raise _usage(f"{forms}, or `fix WRONG RIGHT` with two cards")
    return Correction(fixes.read_fix(session, words, hand, round_), bool(allowed))


def _without_number(unit_words: list[str], text: str) -> tuple[str, int | None]:
    """Removes a phrase such as "hand 2" from the text, and returns the rest with that number.

    The number is None if there is no such phrase.
    """
    unit = "|".join(unit_words)
    found = re.search(rf"(?i)(?:\b(?:in|of) )?(?<!\S)-*(?:{unit}) ?(\d{{1,9}})\b:?", text)
    return (text.replace(found[0], " ", 1), int(found[1])) if found else (text, None)


def read_amend_command(text: str) -> Correction:
    """Reads the words after `amend`, such as "3 delete". A note keeps its spacing."""
    digits, rest = (*text.split(maxsplit=1), "", "")[:2]
    if not (fixes.is_number(digits) and rest):
        raise _usage("`amend N ENTRY`, `amend N insert ENTRY` or `amend N delete`")
    number, (first, _, entry) = int(digits), rest.partition(" ")
    how = fold(first).lstrip("-")
    if how == "delete" and not entry:
        return Correction(edits.Deleting(number))
    if how == "insert":
        return Correction(edits.Inserting(number, entry))
    return Correction(edits.Replacing(number, rest))


def _rename(players: Players, typed: str) -> Correction:
    """Reads `rename`. The old name may be several words, if it is quoted or typed in full."""
    names = set(map(fold, players))
    _, *words = re.findall(rf"{QUOTED}|\S+", typed)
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


def length_forms(hand: str) -> str:
    return f'"9 {hand}s", "best of 3" or "to 50"'


def read_length(text: str, hand: str) -> dict[str, int]:
    """Parses a match length such as "best of 3" into {"best_of": 3}, or raises Refusal.

    Empty text gives {}, which means no fixed end.
    """
    words = fold(text).strip(" -")
    if words in ("", "none", "no-end", "tally"):
        return {}
    for ending, pattern in _LENGTHS.items():
        if found := re.fullmatch(pattern, words):
            return {ending: int(next(filter(None, found.groups())))}
    raise Refusal(Code.BAD_CALL, f"Give the length as {length_forms(hand)}.")
