"""The Python API. Each function returns what the matching command prints with `--json`."""

from collections.abc import Iterable
from typing import TypeVar

from referee.base.paths import FilePath
from referee.base.refusal import Code, Refusal
from referee.base.text import Json
from referee.cards import packs
from referee.core.match import choose_format
from referee.games.crossfire.row import round_json, settle_row
from referee.games.standoff.scoring import score_hand, score_json
from referee.language.commands import read_fix_command
from referee.reports.status_json import status_json
from referee.session.corrections import edits
from referee.session.corrections.edits import Correction
from referee.session.dates import now
from referee.session.session import begin
from referee.session.settings import set_up
from referee.storage.file import SessionFile

T = TypeVar("T")


def new(
    path: FilePath,
    game: str,
    players: Iterable[str],
    *,
    points: str = "wins",
    hands: int | None = None,
    best_of: int | None = None,
    target: int | None = None,
    pack: FilePath | None = None,
    **rules: bool | int | str,
) -> Json:
    """Creates a session file for a new match. `rules` are the keys of its `[rules]` table.

    Raises Refusal if the file exists or a setting is invalid.
    """
    if isinstance(players, str):
        raise Refusal(Code.BAD_CALL, 'Give the players as a list of names: ["Ann", "Bob"].')
    names = [_checked(name, str, "A name") for name in players]
    match_format = choose_format(
        _checked(points, str, "points"), hands=hands, best_of=best_of, target=target
    )
    file = SessionFile(path)
    settings = set_up(
        _checked(game, str, "game"), names, match_format, rules, packs.find(pack), now()
    )
    return status_json(file.path, file.create(begin(settings)))


def enter(path: FilePath, entry: str) -> Json:
    """Checks one entry against the rules and saves it. If it is refused, raises Refusal."""
    text, file = _checked(entry, str, "An entry"), SessionFile(path)
    return status_json(file.path, file.enter(text).after)


def fix(
    path: FilePath,
    wrong: str,
    right: str | None = None,
    *,
    hand: int | None = None,
    round: int | None = None,
    allow: bool = False,
) -> Json:
    """Corrects a result or a card, and saves the match. Raises Refusal if that is impossible.

    `fix(path, "Tom won", hand=2)` changes the result of a hand, and `round=` that of a round.
    `fix(path, "9C", "9D")` replaces a card throughout one hand, by default the latest. `fix(path,
    "insert Tom won", hand=2)` adds a hand that was left out.
    """
    words = [_checked(wrong, str, "A card or result")]
    words += [] if right is None else [_checked(right, str, "A card")]
    hand = None if hand is None else _checked(hand, int, "hand")
    round = None if round is None else _checked(round, int, "round")
    allow, file = _checked(allow, bool, "allow"), SessionFile(path)
    edit, is_allowed = read_fix_command(file.read(), " ".join(words), hand, round)
    return status_json(file.path, file.correct(Correction(edit, allow or is_allowed)).after)


def amend(
    path: FilePath, number: int, entry: str | None, *, insert: bool = False, allow: bool = False
) -> Json:
    """Replaces the entry with this number, or deletes it if `entry` is None.

    With `insert`, puts the new entry before it instead. Raises Refusal if the match would become
    impossible.
    """
    number, allow = _checked(number, int, "number"), _checked(allow, bool, "allow")
    put = edits.Inserting if _checked(insert, bool, "insert") else edits.Replacing
    if entry is None and not insert:
        edit: edits.Edit = edits.Deleting(number)
    else:
        edit = put(number, _checked(entry, str, "An entry"))
    file = SessionFile(path)
    return status_json(file.path, file.correct(Correction(edit, allow)).after)


def undo(path: FilePath) -> Json:
    """Takes back the latest entry or correction. Raises Refusal if there is none."""
    file = SessionFile(path)
    return status_json(file.path, file.undo().after)


def redo(path: FilePath) -> Json:
    """Restores what `undo` took back. Raises Refusal if there is nothing to restore."""
    file = SessionFile(path)
    return status_json(file.path, file.redo().after)


def status(path: FilePath) -> Json:
    """Returns the current state of the match. An impossible entry is reported under "error".

    Raises Refusal if the file cannot be read.
    """
    file = SessionFile(path)
    return status_json(file.path, file.read())


def score(
    cards: str, *, declared: bool = False, pack: FilePath | None = None, **rules: bool | str
) -> Json:
    """Returns the points of a Stand Off hand, such as "10H JH QH KH AH", part by part.

    `rules` are as for `new`.
    """
    cards, declared = _checked(cards, str, "cards"), _checked(declared, bool, "declared")
    _, worth = score_hand(cards, packs.find(pack), rules, declared=declared)
    return score_json(worth)


def settle_round(cards: str) -> Json:
    """Works out who wins a Crossfire round, given its cards as they were laid: "5C AC KH".

    Nothing is saved.
    """
    return round_json(settle_row(_checked(cards, str, "cards")))


def _checked(value: object, kind: type[T], what: str) -> T:
    """Returns the value if it has this type, and otherwise raises Refusal."""
    if not isinstance(value, kind):
        raise Refusal(Code.BAD_CALL, f"{what} must be {kind.__name__}, not {value!r:.60}.")
    return value
