"""The types in which a game reports its analysis of a finished hand."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    """What the declarer knew: all five cards, too few of them, or a card that did not match."""

    CERTAIN = "certain"
    GAMBLE = "gamble"
    SLIP = "slip"


class Declare(NamedTuple):
    """The analysis of a declare, which is a player's claim to hold a winning hand.

    `right` is whether the claim was true, and `chance` how likely that was beforehand. `verdict`
    and `chance` are None if too little of the hand was typed to tell.
    """

    seat: int
    right: bool
    verdict: Verdict | None = None
    chance: float | None = None


class Judgement(NamedTuple):
    """A quick summary of a finished hand, which needs no search. `sentence` may be empty."""

    sentence: str = ""
    declare: Declare | None = None


class Finding(NamedTuple):
    """One remark in a review, with the number of the `entry` that it is about, if any.

    The `label`, such as "turning point", is printed beside that entry.
    """

    text: str
    entry: int | None = None
    label: str = ""


class Lesson(NamedTuple):
    """How the player in `seat` lost a hand, as a phrase such as "by playing on with five".

    Hands lost in the same way have the same phrase, so that they can be counted.
    """

    seat: int
    how: str


class Review(NamedTuple):
    """The full analysis of a finished hand, in sentences and as `json`.

    `decided` tells what decided the hand, and is also shown during play if it `is_news`. The other
    `findings` are shown only by `review --hand`. A `caveat` is printed once for the whole match.
    """

    decided: Finding = Finding("")
    is_news: bool = False
    findings: tuple[Finding, ...] = ()
    lesson: Lesson | None = None
    caveat: str = ""
    json: Mapping[str, object] = {}
