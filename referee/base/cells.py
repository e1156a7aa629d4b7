"""Escapes text so that a spreadsheet does not read it as a formula, a number or a date."""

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
    """Returns the text, with an apostrophe in front if a spreadsheet would otherwise convert it.

    Each part after a semicolon gets the same care, since some spreadsheets split cells there.
    """
    parts = printable(cell).split(";")
    return ";".join(f"'{p}" if re.fullmatch(_NOT_TAKEN_AS_TEXT, p) else p for p in parts)


def unguarded(cell: str) -> str:
    """Removes the apostrophes that `as_text` added."""
    parts = ((part, part.removeprefix("'")) for part in cell.split(";"))
    return ";".join(
        bare if re.fullmatch(_NOT_TAKEN_AS_TEXT, bare) else part for part, bare in parts
    )
