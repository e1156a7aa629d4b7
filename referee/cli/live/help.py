"""The page that `?` shows. Its examples name no card, since any card might be face-down."""

from collections.abc import Iterator

from referee.cli.render.styled import Line, line
from referee.core.notation import Notation

_WAYS_BACK = (
    ("u, redo", "take back the last entry; put it back"),
    ("fix WRONG RIGHT", "change a mistyped card throughout the latest hand"),
    ("allow", "let the line just refused stand, by agreement"),
    ("amend N ENTRY", "replace entry N; or amend N insert ENTRY, amend N delete"),
    ("rename OLD NEW", "change a name"),
    ("extend, rematch", "play on (extend best of 5, extend to 100); start afresh"),
    ("log, rules, quit", "number the entries; read the rules; leave"),
)


def help_page(notation: Notation) -> Iterator[Line]:
    yield line("A card is rank and suit, T for ten. The start of a NAME is enough.", "bold")
    entries = [(form.usage, form.meaning) for form in notation.forms.values() if form.usage]
    for form, meaning in (*entries, *_WAYS_BACK):
        yield [("bold", f"{form:<21}"), ("", meaning)]
    yield line("Tab completes. Esc clears the line. Every entry is saved at once.", "dim")
