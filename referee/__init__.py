"""A referee and scorekeeper for Stand Off and Crossfire.

The names in `__all__` are the public API. Every submodule is internal.
"""

from referee.api import amend, enter, fix, new, revert, score, settle_round, status
from referee.base.refusal import Refusal

__version__ = "1.1.0"
__all__ = ["Refusal", "amend", "enter", "fix", "new", "revert", "score", "settle_round", "status"]
