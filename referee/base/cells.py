"""Keeping text as text in a spreadsheet's cell, and reading it back."""

import re

from referee.base.text import printable

# What a spreadsheet would take for a formula or an error, or turn into a number, date or time.
_MONTH = (
    r"(?:jan|feb|fév|m[aä]r|apr|avr|ma[iy]|jun|jul|jui|aug|aoû|sep|o[ck]t|nov|d[eé][cz])[^\W\d]*+"
)
_NOT_TAKEN_AS_TEXT = (
    r"""(?i)[\s"]*+(?:[-=+@#＝＋－＠].*|(?:true|false)\s*"""
    rf"|(?=.*\d)(?:[\d\s.,:/%$€£¥()+-]|{_MONTH}|[ap]m\b|(?<=\d)[et](?=[-+]?\d))++)"
)


def as_text(cell: str) -> str:
    """The cell, guarded so that it stays text, even in a spreadsheet that splits at semicolons."""
    parts = printable(cell).split(";")
    return ";".join(f"'{p}" if re.fullmatch(_NOT_TAKEN_AS_TEXT, p) else p for p in parts)


def unguarded(cell: str) -> str:
    """The text that `as_text` was given."""
    parts = ((part, part.removeprefix("'")) for part in cell.split(";"))
    return ";".join(
        bare if re.fullmatch(_NOT_TAKEN_AS_TEXT, bare) else part for part, bare in parts
    )
