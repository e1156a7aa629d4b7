"""The commands of the prompt: their names, and reading the words typed after them."""

from referee.cli.desk import Desk, Reply
from referee.notation import split_words
from referee.packs import Deck
from referee.players import Players
from referee.refusal import Code, Refusal
from referee.text import fold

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


def fix(desk: Desk, deck: Deck, words: list[str]) -> Reply:
    cards = split_words(" ".join(words))
    if len(cards) == 1:
        cards = [card.name for card in deck.read(cards)]
    if len(cards) != 2:
        raise _usage("`fix WRONG RIGHT`")
    return desk.fix(*cards)


def amend(desk: Desk, typed: str) -> Reply:
    """Takes the whole line, because a note keeps its spacing."""
    _, number, rest = (*typed.split(maxsplit=2), "", "")[:3]
    how, _, entry = rest.partition(" ")
    if not (number.isdecimal() and len(number) < 10 and rest):
        raise _usage("`amend N ENTRY`, `amend N insert ENTRY` or `amend N delete`")
    match fold(how).lstrip("-"):
        case "delete" if not entry:
            return desk.delete(int(number))
        case "insert":
            return desk.insert(int(number), entry)
    return desk.replace(int(number), rest)


def rename(desk: Desk, players: Players, words: list[str]) -> Reply:
    """The old name may be several words, if it is typed in full."""
    if len(words) < 2:
        raise _usage("`rename OLD NEW`")
    names = set(map(fold, players))
    splits = range(len(words) - 1, 0, -1)
    split = next((n for n in splits if fold(" ".join(words[:n])) in names), 1)
    return desk.rename(" ".join(words[:split]), " ".join(words[split:]))


def _usage(forms: str) -> Refusal:
    return Refusal(Code.BAD_CALL, f"Type {forms}.")
