"""The commands of the prompt: their names, and reading the words typed after a correction."""

from collections.abc import Callable
from functools import partial

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cards.deck import Deck
from referee.cli.editor import MatchEditor, Receipt
from referee.core.notation import split_words
from referee.core.players import Players

# How each is typed, and what it does. {hand} is the game's word for one.
COMMANDS = {
    "undo": ("u", "take back the last entry, or the correction just made"),
    "redo": ("redo", "put back the entry last undone"),
    "fix": ("fix WRONG RIGHT", "change a mistyped card; add `{hand} N` for an earlier {hand}"),
    "allow": ("allow", "let the line just refused stand, by agreement"),
    "amend": ("amend N ENTRY", "replace entry N; or amend N insert ENTRY, amend N delete"),
    "rename": ("rename OLD NEW", "change a name"),
    "revert": ("revert", "take back the latest fix, amend, rename or extend"),
    "extend": ("extend", "play on: extend best of 5, extend to 100"),
    "rematch": ("rematch", "start afresh, with the same players and settings"),
    "review": ("review [N]", "say what decided each {hand}, or step through one"),
    "stats": ("stats", "give the standings of the matches in this folder"),
    "export": ("export [FORMAT]", "write a scoresheet: html, csv, json or text"),
    "log": ("log", "number the entries"),
    "rules": ("rules", "read the rules"),
    "status": ("status", "draw the table"),
    "help": ("?", "list all that can be typed"),
    "quit": ("quit", "leave; everything is saved already"),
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
    match [fold(word).lstrip("-") for word in cards]:
        case [*_, "hand" | "game", number] if is_number(number):
            cards, hand = cards[:-2], int(number)
    if len(cards) == 1:
        cards = [card.name for card in deck.read(cards)]
    if len(cards) != 2:
        raise _usage("`fix WRONG RIGHT`")
    return partial(editor.fix, *cards, hand=hand)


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
