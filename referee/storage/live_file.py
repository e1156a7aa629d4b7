"""Guards a match during `referee play`, in case its file is deleted, damaged or overwritten."""

import os
import time
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate

from referee.base import disk
from referee.base.paths import FilePath, shortened
from referee.base.refusal import Refusal, bad_file
from referee.base.text import common_prefix_suffix, counted
from referee.session.session import Session
from referee.storage.file import Change, SessionFile, Version

# An editor may be halfway through saving.
_SECOND_CHANCE_SECONDS = 0.2


class LiveFile:
    """Watches a session file, and saves a copy if another program removes entries from it.

    Messages about that collect in `alarms`, for the caller to show.
    """

    def __init__(self, path: FilePath, spare_folder: str) -> None:
        self._spare_folder = spare_folder
        self.file = SessionFile(path)
        self.alarms: list[str] = []
        self._known = self.file.version()

    def catch_up(self) -> Session:
        """Rereads the file and returns its session.

        If the file is gone or unreadable, the last good version is saved as a copy, and play goes
        on in that.
        """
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
        """Records a change that this program saved, and checks for an outside edit before it."""
        self._follow(self.file.known or self._known, by_way_of=change.before)

    def _follow(self, found: Version, by_way_of: Session | None = None) -> Session:
        known, outside = self._known.session, by_way_of or found.session
        lost = [] if outside is known else _lost_entries(known, outside)
        if lost:
            copy = self._keep(f"{os.path.basename(self.file.target)}.kept-", ".bak")
            self.alarms.append(
                f"{self.file.path} was replaced by a version that lacks "
                f"{counted(len(lost), 'entry', 'entries')}, from entry {lost[0]} on. "
                f"The match as this table had it is kept in {copy}."
            )
        self._known = found
        return found.session

    def _go_on_in_a_copy(self, refusal: Refusal) -> None:
        old = self.file
        what = f"is unusable. {refusal.message}" if os.path.exists(old.target) else "is gone."
        copy = self._keep(f"{os.path.splitext(os.path.basename(old.target))[0]}-kept-", ".toml")
        self.alarms.append(f"{old.path} {what} The match is kept in {copy}, and goes on there.")
        self.file = SessionFile(copy)

    def _keep(self, before: str, after: str) -> str:
        """Copies the last known version beside the match, or else to the spare folder.

        Returns the copy's path. Raises Refusal if neither can be written.
        """
        data, target = self._known.data, self.file.target
        for folder in os.path.dirname(target), self._spare_folder:
            with suppress(OSError):
                if folder == self._spare_folder:
                    os.makedirs(folder, exist_ok=True)
                start = os.path.join(folder, before)
                return shortened(disk.keep_copy(start, after, data, like=target))
        raise bad_file(
            "The file has lost entries, and no folder takes a copy of them. Only this table has "
            "them now: make room on the disk before you leave."
        )


def _lost_entries(known: Session, found: Session) -> list[int]:
    """Returns the numbers of the `known` entries that `found` lacks and cannot undo or redo to."""
    spellings = [known.texts]
    if known.settings.started == found.settings.started and len(known.players) <= len(
        found.players
    ):
        spellings.append(
            [*map(found.notation.write, known.entries), *known.texts[len(known.entries) :]]
        )
    for steps in found.history.undo, found.history.redo:
        reached = accumulate(
            reversed(steps), lambda texts, step: step.spliced(texts), initial=found.texts
        )
        if any(texts[: known.written] in spellings for texts in reached):
            return []
    return min((_missing(texts, found.texts) for texts in spellings), key=len)


def _missing(texts: Sequence[str], kept: Sequence[str]) -> list[int]:
    """Returns the numbers (from 1) of the texts that do not appear, in order, in `kept`."""
    start, end = common_prefix_suffix(texts, kept)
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
