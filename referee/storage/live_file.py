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

# An editor may be halfway through saving.
_SECOND_CHANCE_SECONDS = 0.2


class GuardedFile(SessionFile):
    """A session file that keeps a copy of whatever it loses. `alarms` await the players."""

    def __init__(self, path: FilePath) -> None:
        super().__init__(path)
        self.alarms: list[str] = []
        self._known_history = b""

    def _refresh(self) -> Version:
        known = self._known
        if known is None:
            return self._compared_with(super()._refresh())
        with suppress(Refusal):
            super()._refresh()
            return self._compared_with(known)
        time.sleep(_SECOND_CHANCE_SECONDS)
        try:
            super()._refresh()
        except Refusal as refusal:
            self._go_on_in_a_copy(known, refusal)
        return self._compared_with(known)

    def _compared_with(self, known: Version) -> Version:
        found, self._known = self._known or known, known
        lost = [] if found is known else _lost_entries(known.session, found.session)
        if lost and not self._is_by_corrections(known.session, found.session):
            copy = self._keep(known, f"{os.path.basename(self.target)}.kept-", ".bak")
            self.alarms.append(
                f"{self.path} was replaced by a version that lacks "
                f"{counted(len(lost), 'entry', 'entries')}, from entry {lost[0]} on. "
                f"The match as this table had it is kept in {copy}."
            )
        self._known = found
        self._note_the_history()
        return found

    def _is_by_corrections(self, known: Session, found: Session) -> bool:
        """Whether corrections were made or taken back elsewhere, which loses nothing."""
        from referee.storage.history import revert, steps

        with suppress(Refusal):
            made = revert.earlier_entries(self.history.back.steps(found), found)
            if any(texts[: len(known.texts)] == known.texts for texts in made):
                return True
            old_steps = steps.from_bytes(self._known_history, known)
            is_shorter = len(self.history.back.steps(found)) < len(old_steps)
            return is_shorter and found.texts in revert.earlier_entries(old_steps, known)
        return False

    def _save(self, known: Version, after: Session, data: bytes) -> Change:
        change = super()._save(known, after, data)
        self._note_the_history()
        return change

    def _note_the_history(self) -> None:
        with suppress(Refusal):
            self._known_history = self.history.back.read()

    def _go_on_in_a_copy(self, known: Version, refusal: Refusal) -> None:
        stem = os.path.splitext(os.path.basename(self.target))[0]
        what = f"is unusable. {refusal.message}" if os.path.exists(self.target) else "is gone."
        copy = self._keep(known, f"{stem}-kept-", ".toml")
        self.alarms.append(f"{self.path} {what} The match is kept in {copy}, and goes on there.")
        old_history = self.history
        self.path, self.target = copy, os.path.abspath(copy)
        with suppress(OSError, Refusal):
            self.history.back.write(old_history.back.read())
            self.history.ahead.write(old_history.ahead.read())

    def _keep(self, version: Version, before: str, after: str) -> str:
        """Writes a copy beside the match or, failing that, in any folder that takes it."""
        import tempfile

        folders = os.path.dirname(self.target), os.curdir, os.path.expanduser("~")
        for folder in *folders, tempfile.gettempdir():
            with suppress(OSError):
                start = os.path.join(os.path.abspath(folder), before)
                return shortened(disk.keep_copy(start, after, version.data, like=self.target))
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
