"""What a game says about a finished hand."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    CERTAIN = "certain"
    GAMBLE = "gamble"
    SLIP = "slip"


class Declare(NamedTuple):
    """A declare, judged. `verdict` and `chance` are None where the record cannot tell."""

    seat: int
    right: bool
    verdict: Verdict | None = None
    chance: float | None = None


class Judgement(NamedTuple):
    """What decided a hand, in one sentence. It is quick to reach."""

    sentence: str
    declare: Declare | None = None


class Finding(NamedTuple):
    """Something worth telling. The `entries` that it is about are marked with the `label`."""

    text: str
    entries: tuple[int, ...] = ()
    label: str = ""


class Review(NamedTuple):
    """What a closer look at a hand finds, for people and as `json` for scripts.

    The `lesson` is the one finding to tell at the table as soon as the hand ends.
    """

    findings: tuple[Finding, ...] = ()
    json: Mapping[str, object] = {}
    lesson: str = ""
