"""The match as it was before the latest correction.

It is kept beside the session file, not in it, so that a correction needs no newer file format.
"""

import os

from referee.base import disk
from referee.base.refusal import Code, Refusal
from referee.session.session import Session
from referee.storage import document


def remembered(before: bytes, after: Session) -> bytes:
    return _mark(after) + before


def recall(path: str, session: Session) -> Session:
    mark, kept = _mark(session), disk.read_bytes(path) if os.path.isfile(path) else b""
    if not kept.startswith(mark):
        raise Refusal(
            Code.NOTHING_TO_CHANGE,
            "`revert` takes back a fix, amend, rename or extend, if nothing was entered since. "
            "There is none to take back.",
        )
    return document.from_bytes(kept.removeprefix(mark))._replace(meta=session.meta)


def _mark(session: Session) -> bytes:
    """A first line that fits this match alone. Undo and redo leave it the same."""
    import hashlib

    settings = repr((session.settings.players, session.settings.match_format))
    digest = hashlib.sha256(settings.replace("), MatchFormat(", "), Format(").encode())
    digest.update(str(session.settings.started).encode())
    for text in session.timeline():
        digest.update(repr(text).encode())
    return f"# For `referee revert`, from {digest.hexdigest()}\n".encode()
