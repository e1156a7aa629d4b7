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
    """What is quick to say of a hand. The `sentence` is "" where nothing is known."""

    sentence: str = ""
    declare: Declare | None = None


class Finding(NamedTuple):
    """Something worth telling. It stands beside the `entry` that it is about, marked `label`."""

    text: str
    entry: int | None = None
    label: str = ""


class Lesson(NamedTuple):
    """`how` the player in this `seat` lost a hand, as in "by playing on with five"."""

    seat: int
    how: str


class Review(NamedTuple):
    """What a closer look at a hand finds, for people and as `json` for scripts.

    What `decided` the hand is its one story, which the table hears too if it `is_news`. The other
    `findings` are for those who step through the hand. A `caveat` holds for the whole match.
    """

    decided: Finding = Finding("")
    is_news: bool = False
    findings: tuple[Finding, ...] = ()
    lesson: Lesson | None = None
    caveat: str = ""
    json: Mapping[str, object] = {}
