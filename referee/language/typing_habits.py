"""Strips quotes and full stops that people, or their keyboards, add without meaning to."""

import re
from collections.abc import Iterable

from referee.base.text import fold

QUOTED = r"""(?<!\S)(?:"[^"]+"|“[^”]+”|'[^']+'|‘[^’]+’)(?![^\s:,.!])"""


def unquoted(typed: str) -> str:
    """Returns the line without quotation marks around words, as in `rename "Mary Ann" Mo`."""
    return re.sub(QUOTED, lambda found: found[0][1:-1], typed)


def without_full_stop(typed: str, names: Iterable[str] = ()) -> str:
    """Returns the line without a final full stop, unless that ends a note, a name or "J.R.".

    `names` are the players' names.
    """
    ends_in_a_name = any(fold(typed).endswith(fold(name)) for name in names if name.endswith("."))
    if ends_in_a_name or re.search(r"(?i)\bnote\b.|\.\w\.$|^\.$", typed):
        return typed
    return re.sub(r"\s*[.。]$", "", typed)
