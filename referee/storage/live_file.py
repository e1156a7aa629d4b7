"""The file under a live table: whatever befalls it, what the table knew is kept in some file."""

import os
import time
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress

from referee.base import disk
from referee.base.paths import FilePath, shortened
from referee.base.refusal import Refusal, bad_file
from referee.base.text import alike_at_the_ends, counted
from referee.session.session import Session
from referee.storage.file import Change, SessionFile, Version
from referee.storage.history import revert, steps

# An editor may be halfway through saving.
_SECOND_CHANCE_SECONDS = 0.2


class LiveFile:
    """Watches a session `file`, and keeps a copy of what it loses. `alarms` await the players."""

    def __init__(self, path: FilePath) -> None:
        self.file = SessionFile(path)
        self.alarms: list[str] = []
        self._known = self.file.version()
        self._known_history = b""

    def catch_up(self) -> Session:
        """The match as it is now. If its file is unusable, this waits, and then moves to a copy."""
        with suppress(Refusal):
            return self._follow(self.file.version())
        time.sleep(_SECOND_CHANCE_SECONDS)
        try:
            found = self.file.version()
        except Refusal as refusal:
            self._go_on_in_a_copy(refusal)
            found = self.file.known = self._known
        return self._follow(found)

    def note(self, change: Change) -> None:
        """Follows a change that was saved here. Another program may have got in just before it."""
        self._follow(self.file.known or self._known, by_way_of=change.before)

    def _follow(self, found: Version, by_way_of: Session | None = None) -> Session:
        known, outside = self._known.session, by_way_of or found.session
        lost = [] if outside is known else _lost_entries(known, outside)
        if lost and not self._is_by_corrections(known, outside):
            copy = self._keep(f"{os.path.basename(self.file.target)}.kept-", ".bak")
            self.alarms.append(
                f"{self.file.path} was replaced by a version that lacks "
                f"{counted(len(lost), 'entry', 'entries')}, from entry {lost[0]} on. "
                f"The match as this table had it is kept in {copy}."
            )
        self._known = found
        with suppress(Refusal):
            self._known_history = self.file.side_files.back.read()
        return found.session

    def _is_by_corrections(self, known: Session, found: Session) -> bool:
        """Whether corrections were made or taken back elsewhere, which loses nothing."""
        with suppress(Refusal):
            made = revert.earlier_entries(self.file.side_files.back.steps(found), found)
            if any(texts[: len(known.texts)] == known.texts for texts in made):
                return True
            old_steps = steps.from_bytes(self._known_history, known)
            is_shorter = len(self.file.side_files.back.steps(found)) < len(old_steps)
            return is_shorter and found.texts in revert.earlier_entries(old_steps, known)
        return False

    def _go_on_in_a_copy(self, refusal: Refusal) -> None:
        old = self.file
        what = f"is unusable. {refusal.message}" if os.path.exists(old.target) else "is gone."
        copy = self._keep(f"{os.path.splitext(os.path.basename(old.target))[0]}-kept-", ".toml")
        self.alarms.append(f"{old.path} {what} The match is kept in {copy}, and goes on there.")
        self.file = SessionFile(copy)
        with suppress(OSError, Refusal):
            self.file.side_files.back.write(old.side_files.back.read())
            self.file.side_files.ahead.write(old.side_files.ahead.read())

    def _keep(self, before: str, after: str) -> str:
        """Writes a copy beside the match or, failing that, in any folder that takes it."""
        import tempfile

        data, target = self._known.data, self.file.target
        folders = os.path.dirname(target), os.curdir, os.path.expanduser("~")
        for folder in *folders, tempfile.gettempdir():
            with suppress(OSError):
                start = os.path.join(os.path.abspath(folder), before)
                return shortened(disk.keep_copy(start, after, data, like=target))
        raise bad_file(
            "The file has lost entries, and no folder takes a copy of them. Only this table has "
            "them now: make room on the disk before you leave."
        )


def _lost_entries(known: Session, found: Session) -> list[int]:
    """The numbers of the entries that are neither in the new version nor on its redo list."""
    kept = found.timeline()
    lost = _missing(known.texts, kept)
    same_match = known.settings.started == found.settings.started
    if lost and same_match and len(known.players) <= len(found.players):
        renamed = [*map(found.notation.write, known.entries), *known.texts[len(known.entries) :]]
        return min(lost, _missing(renamed, kept), key=len)
    return lost


def _missing(texts: Sequence[str], kept: Sequence[str]) -> list[int]:
    """The texts, by number, that cannot be found in the same order among those kept."""
    start, end = alike_at_the_ends(texts, kept)
    places: dict[str, list[int]] = {}
    for place, text in enumerate(kept[start : len(kept) - end]):
        places.setdefault(text, []).append(place)
    missing, reached = [], 0
    for number, text in enumerate(texts[start : len(texts) - end], start + 1):
        candidates = places.get(text, [])
        if (index := bisect_left(candidates, reached)) < len(candidates):
            reached = candidates[index] + 1
        else:
            missing.append(number)
    return missing
