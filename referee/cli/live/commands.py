"""The commands of the prompt: their names, and reading the words typed after a correction."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cards.deck import Deck
from referee.cli.editor import MatchEditor, Receipt
from referee.core.notation import split_words
from referee.core.players import Players


class Command(NamedTuple):
    """In `meaning`, {hand} stands for the game's word for one."""

    usage: str
    meaning: str
    takes_words: bool = False


COMMANDS = {
    "undo": Command("u", "take back the last entry, or the correction just made"),
    "redo": Command("redo", "put back the entry last undone"),
    "fix": Command(
        "fix WRONG RIGHT",
        "change a mistyped card; add `{hand} N` for an earlier {hand}",
        takes_words=True,
    ),
    "allow": Command("allow", "let the line just refused stand, by agreement"),
    "amend": Command(
        "amend N ENTRY",
        "replace entry N; or amend N insert ENTRY, amend N delete",
        takes_words=True,
    ),
    "rename": Command("rename OLD NEW", "change a name", takes_words=True),
    "revert": Command("revert", "take back the latest fix, amend, rename or extend"),
    "extend": Command("extend", "play on: extend best of 5, extend to 100", takes_words=True),
    "rematch": Command("rematch", "start afresh, with the same players and settings"),
    "review": Command(
        "review [N]", "say what decided each {hand}, or step through one", takes_words=True
    ),
    "stats": Command("stats", "give the standings of the matches in this folder"),
    "export": Command(
        "export [FORMAT]", "write a scoresheet: html, csv, json or text", takes_words=True
    ),
    "log": Command("log", "number the entries", takes_words=True),
    "rules": Command("rules", "read the rules"),
    "status": Command("status", "draw the table"),
    "help": Command("?", "list all that can be typed"),
    "quit": Command("quit", "leave; everything is saved already"),
}
_ALIASES = {"u": "undo", "?": "help", "q": "quit", "exit": "quit"}

# A correction that is ready to be made, and takes `allow`.
Correction = Callable[..., Receipt]


def named_by(typed: str) -> str | None:
    """The command that a line starts with, spelled in full."""
    first = fold(next(iter(typed.split()), ""))
    name = _ALIASES.get(first, first)
    return name if name in COMMANDS else None


def is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 10


def fix(editor: MatchEditor, deck: Deck, words: list[str]) -> Correction:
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
    return partial(editor.fix, *cards, hand=hand, allow=allow)


def amend(editor: MatchEditor, typed: str) -> Correction:
    """Takes the whole line, because a note keeps its spacing."""
    _, number, rest = (*typed.split(maxsplit=2), "", "")[:3]
    how, _, entry = rest.partition(" ")
    if not (is_number(number) and rest):
        raise _usage("`amend N ENTRY`, `amend N insert ENTRY` or `amend N delete`")
    match fold(how).lstrip("-"):
        case "delete" if not entry:
            return partial(editor.delete, int(number))
        case "insert":
            return partial(editor.insert, int(number), entry)
    return partial(editor.replace, int(number), rest)


def rename(editor: MatchEditor, players: Players, words: list[str]) -> Receipt:
    """The old name may be several words, if it is typed in full."""
    if len(words) < 2:
        raise _usage("`rename OLD NEW`")
    names = set(map(fold, players))
    splits = range(len(words) - 1, 0, -1)
    split = next((n for n in splits if fold(" ".join(words[:n])) in names), 1)
    return editor.rename(" ".join(words[:split]), " ".join(words[split:]))


def _usage(forms: str) -> Refusal:
    return Refusal(Code.BAD_CALL, f"Type {forms}.")
