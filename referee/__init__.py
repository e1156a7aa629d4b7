"""A referee and scorekeeper for Stand Off and Crossfire.

The names in `__all__` are the public API. Every submodule is internal.
"""

from typing import TYPE_CHECKING

from referee.base.refusal import Refusal

__version__ = "1.0.0"
__all__ = ["Refusal", "enter", "new", "score", "settle_round", "status"]

if TYPE_CHECKING:
    from referee.api import enter, new, score, settle_round, status
else:

    def __getattr__(name: str) -> object:
        """Loads the API on first use, so that a command imports only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module 'referee' has no attribute {name!r}")
        from referee import api

        return getattr(api, name)
