"""A referee and scorekeeper for Stand Off and Crossfire.

The names in `__all__` are the public API. Every submodule is internal.
"""

from typing import TYPE_CHECKING

from referee.base.refusal import Refusal

__version__ = "3.1.0"
__all__ = [
    "Refusal",
    "amend",
    "enter",
    "fix",
    "new",
    "redo",
    "score",
    "settle_round",
    "status",
    "undo",
]

if TYPE_CHECKING:
    from referee.api import amend, enter, fix, new, redo, score, settle_round, status, undo
else:

    def __getattr__(name: str) -> object:
        """Imports the API on first use, so that the command line does not pay for loading it."""
        if name not in __all__:
            raise AttributeError(f"module 'referee' has no attribute {name!r}")
        from referee import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
