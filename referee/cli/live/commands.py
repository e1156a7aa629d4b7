"""The commands of the prompt: their names, and reading the words typed after them."""

from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cards.deck import Deck
from referee.cli.editor import MatchEditor, Receipt
from referee.core.notation import split_words
from referee.core.players import Players

NAMES = (
    *("undo", "redo", "fix", "amend", "rename", "extend", "rematch"),
    *("log", "rules", "status", "help", "quit"),
)
_ALIASES = {"u": "undo", "?": "help", "q": "quit", "exit": "quit"}


def named_by(typed: str) -> str | None:
    """The command that a line starts with, spelled in full."""
    first = fold(next(iter(typed.split()), ""))
    name = _ALIASES.get(first, first)
    return name if name in (*NAMES, "allow") else None


def fix(editor: MatchEditor, deck: Deck, words: list[str]) -> Receipt:
    cards = split_words(" ".join(words))
    if len(cards) == 1:
        cards = [card.name for card in deck.read(cards)]
    if len(cards) != 2:
        raise _usage("`fix WRONG RIGHT`")
    return editor.fix(*cards)


def amend(editor: MatchEditor, typed: str) -> Receipt:
    """Takes the whole line, because a note keeps its spacing."""
    _, number, rest = (*typed.split(maxsplit=2), "", "")[:3]
    how, _, entry = rest.partition(" ")
    if not (number.isdecimal() and len(number) < 10 and rest):
        raise _usage("`amend N ENTRY`, `amend N insert ENTRY` or `amend N delete`")
    match fold(how).lstrip("-"):
        case "delete" if not entry:
            return editor.delete(int(number))
        case "insert":
            return editor.insert(int(number), entry)
    return editor.replace(int(number), rest)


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
