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
    """Something worth telling. The `entries` that it is about are marked with the `label`.

    `more` is told only to those who step through the hand.
    """

    text: str
    entries: tuple[int, ...] = ()
    label: str = ""
    more: str = ""


class Habit(NamedTuple):
    """A kind of mistake, and what to do `instead`."""

    what: str
    instead: str


class Review(NamedTuple):
    """What a closer look at a hand finds, for people and as `json` for scripts.

    It opens with what `decided` the hand, which the table hears too if it `is_news`. The other
    `findings` come most important first. `mistakes` has each one's seat and kind, and is None if
    the play was not judged. A `caveat` holds for the whole match.
    """

    decided: Finding = Finding("")
    is_news: bool = False
    findings: tuple[Finding, ...] = ()
    mistakes: tuple[tuple[int, Habit], ...] | None = None
    caveat: str = ""
    json: Mapping[str, object] = {}
