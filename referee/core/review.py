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
    """Something worth telling, and the number of the entry that it is about, if it is about one."""

    text: str
    entry: int | None = None


class Review(NamedTuple):
    """What a closer look at a hand finds, for people and as `json` for scripts."""

    findings: tuple[Finding, ...] = ()
    json: Mapping[str, object] = {}
