"""Strips a cell down to its words, for the other modules to match against."""

import re
from functools import lru_cache

from referee.base.text import fold

# A score such as 5-3 or "5 to 3", anywhere in a text.
TWO_TOTALS = r"(?<![\d/.:-])\d{1,3}(?: ?[-–—‒−:x×] ?| to )\d{1,3}(?![\d/:-])"


@lru_cache(maxsize=4096)
def bare(cell: str) -> str:
    """Returns the cell in lower case, without brackets or text markers as in '5-3 and ="5-3".

    Spreadsheets add those markers to keep a score from turning into a date.
    """
    return fold(cell).removeprefix("'").removeprefix('="').strip('"()* ').removesuffix(".")


def says(pattern: str, cell: str) -> bool:
    """Returns whether the whole of the bare cell matches this regular expression."""
    return bool(re.fullmatch(pattern, bare(cell)))
