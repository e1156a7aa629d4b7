"""What people and their phones put into a line without meaning anything by it."""

import re
from collections.abc import Iterable

from referee.base.text import fold

QUOTED = r"""(?<!\S)(?:"[^"]+"|“[^”]+”|'[^']+'|‘[^’]+’)(?![^\s:,.!])"""


def unquoted(typed: str) -> str:
    """The line without the quotes that only group words."""
    return re.sub(QUOTED, lambda found: found[0][1:-1], typed)


def without_full_stop(typed: str, names: Iterable[str] = ()) -> str:
    """The line without the stop that a phone adds. A note, a name and "J.R." keep theirs."""
    ends_in_a_name = any(fold(typed).endswith(fold(name)) for name in names if name.endswith("."))
    if ends_in_a_name or re.search(r"(?i)\bnote\b.|\.\w\.$|^\.$", typed):
        return typed
    return re.sub(r"\s*[.。]$", "", typed)
