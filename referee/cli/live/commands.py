"""The commands of the prompt: their names, and reading the words typed after a correction."""

from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cards.deck import Deck
from referee.cli import changes
from referee.cli.changes import Correction
from referee.cli.live.setup import read_length
from referee.core.players import Players
from referee.core.written_form import split_words
from referee.session.session import Session


class Command(NamedTuple):
    """A command that was typed, by its full `name`, and the `words` after it."""

    name: str
    words: tuple[str, ...] = ()


class Help(NamedTuple):
    """A command's line of help. In `meaning`, {hand} stands for the game's word for one."""

    usage: str
    meaning: str
    takes_words: bool = False


COMMANDS = {
    "undo": Help("u", "take back the last entry, or the correction just made"),
    "redo": Help("redo", "put back the entry last undone"),
    "fix": Help(
        "fix WRONG RIGHT",
        "change a mistyped card; add `{hand} N` for an earlier {hand}",
        takes_words=True,
    ),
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
    "stats": Help("stats", "give the standings of the matches in this folder"),
    "export": Help(
        "export [FORMAT]", "write a scoresheet: html, csv, json or text", takes_words=True
    ),
    "log": Help("log", "number the entries", takes_words=True),
    "rules": Help("rules", "read the rules"),
    "status": Help("status", "draw the table"),
    "help": Help("?", "list all that can be typed"),
    "quit": Help("quit", "leave; everything is saved already"),
}
_ALIASES = {"u": "undo", "?": "help", "q": "quit", "exit": "quit"}


def named_by(typed: str) -> str | None:
    """The command that a line starts with, spelled in full."""
    first = fold(next(iter(typed.split()), ""))
    name = _ALIASES.get(first, first)
    return name if name in COMMANDS else None


def is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 10


def read_command(session: Session, name: str, typed: str) -> Command | Correction:
    """What a line that starts with this command asks for, or a Refusal."""
    _, *words = typed.split()
    match name:
        case "fix":
            return _fix(session.notation.deck, words)
        case "amend":
            return _amend(typed)
        case "rename":
            return _rename(session.players, words)
        case "extend":
            return changes.extending(**read_length(" ".join(words), session.game.hand_word))
    return Command(name, tuple(words))


def _fix(deck: Deck, words: list[str]) -> Correction:
    cards, hand = split_words(" ".join(words)), None
    if allow := fold("".join(cards[-1:])).lstrip("-") == "allow":
        cards.pop()
    match [fold(word).lstrip("-") for word in cards]:
        case [*_, "hand" | "game", number] if is_number(number):
            cards, hand = cards[:-2], int(number)
    if len(cards) == 1:
        cards = [card.name for card in deck.read(cards)]
    if len(cards) != 2:
        raise _usage("`fix WRONG RIGHT`")
    return changes.fixing_card(cards[0], cards[1], hand)._replace(allow=allow)


def _amend(typed: str) -> Correction:
    """Reads `amend` from the whole line, because a note keeps its spacing."""
    _, number, rest = (*typed.split(maxsplit=2), "", "")[:3]
    how, _, entry = rest.partition(" ")
    if not (is_number(number) and rest):
        raise _usage("`amend N ENTRY`, `amend N insert ENTRY` or `amend N delete`")
    match fold(how).lstrip("-"):
        case "delete" if not entry:
            return changes.deleting(int(number))
        case "insert":
            return changes.inserting(int(number), entry)
    return changes.replacing(int(number), rest)


def _rename(players: Players, words: list[str]) -> Correction:
    """Reads `rename`. The old name may be several words, if it is typed in full."""
    if len(words) < 2:
        raise _usage("`rename OLD NEW`")
    names = set(map(fold, players))
    splits = range(len(words) - 1, 0, -1)
    split = next((n for n in splits if fold(" ".join(words[:n])) in names), 1)
    return changes.renaming(" ".join(words[:split]), " ".join(words[split:]))


def _usage(forms: str) -> Refusal:
    return Refusal(Code.BAD_CALL, f"Type {forms}.")
