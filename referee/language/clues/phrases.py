"""Combines neighbouring clues, as in "round 3", "the 5 and 9 of spades" and "not Tom".

It runs after `picking` has read the single words.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from referee.cards.deck import Deck
from referee.core.clues import Clue, Cue

# With fewer, the 7 in "discards the 7 and the 4 of spades comes up" would be a spade.
_FEWEST_CARDS_THAT_SHARE_A_SUIT = 3


def joined_up(text: str, clues: list[Clue], deck: Deck) -> list[Clue]:
    telling = [clue for clue in clues if clue.cues]
    return _with_denials(
        _with_cards(text, list(_with_places(text, _with_ones(text, telling))), deck)
    )


def _with_ones(text: str, clues: list[Clue]) -> list[Clue]:
    """Reads "one" as a number where it is a score, as in "12 to one", and not a pronoun."""
    return clues[:1] + [
        clue._replace(cues=frozenset([Cue.NUMBER]), number=1)
        if text[clue.start : clue.end].lower() == "one"
        and before.tells(Cue.NAME, Cue.TO)
        and any(earlier.tells(Cue.NUMBER) for earlier in clues[:place])
        else clue
        for place, (before, clue) in enumerate(pairwise(clues))
    ]


def _with_places(text: str, clues: list[Clue]) -> Iterator[Clue]:
    """Combines "hand 2" or "second hand" into one clue, unless the number starts a score."""
    taken = None
    for clue, following in zip(clues, [*clues[1:], None], strict=False):
        place = following and _place(text, clue, following)
        if clue is not taken and place:
            taken = following
            yield place
        elif clue is not taken and not clue.tells(Cue.PLACE):
            yield clue


def _place(text: str, first: Clue, second: Clue) -> Clue | None:
    if not re.fullmatch(r"(?i)[ #]*(?:number )?", text[first.end : second.start]):
        return None
    place = first._replace(end=second.end, cues=frozenset([Cue.PLACE]))
    is_one = text[second.start : second.end].lower() == "one"
    if first.tells(Cue.PLACE) and (second.unit or is_one):
        return place._replace(unit=second.unit)
    has_article = re.search(r"(?i)\b(?:the|this|that|last|next|new|his|her) $", text[: first.start])
    is_a_score = re.match(r"(?: ?[-–/] ?| to | )-?\d+\b(?! ?[-–/ ]-?\d| of)", text[second.end :])
    if first.unit and (is_one or second.tells(Cue.NUMBER)) and not (has_article or is_a_score):
        return place._replace(number=1 if is_one else second.number)
    return None


def _with_cards(text: str, clues: list[Clue], deck: Deck) -> list[Clue]:
    """Combines ranks with suits into cards. In a list, one suit may serve several ranks."""
    is_a_list = sum(c.tells(Cue.RANK, Cue.CARD) for c in clues) >= _FEWEST_CARDS_THAT_SHARE_A_SUIT
    runs = [list(run) for _, run in groupby(clues, lambda clue: clue.tells(Cue.RANK))]
    cards: dict[Clue, Clue | None] = {}
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if not run[0].rank:
            continue
        between = text[run[-1].end : after[0].start] if after else ""
        if after and after[0].suit and re.fullmatch(r"(?i)\s*(?:of|,? ?all)?\s*", between):
            named, run = after[0], run if is_a_list else run[-1:]
        elif is_a_list and before and before[-1].suit and (len(run) > 1 or before[-1] not in cards):
            named = before[-1]
        else:
            continue
        for clue in run:
            if named.suit and (card := deck.find_rank_first(clue.rank + named.suit.letter)):
                cards[clue] = clue._replace(cues=frozenset([Cue.CARD]), card=card)
                cards[named] = None
    return list(filter(None, (cards.get(clue, clue) for clue in clues)))


def _with_denials(clues: list[Clue]) -> list[Clue]:
    """Marks the clue after a "not" as denied. In "Ann did not win", Ann is marked too."""
    denied = set()
    for place, denial in enumerate(clues):
        if denial.tells(Cue.NOT):
            rest = (clue for clue in clues[place + 1 :] if clue.clause == denial.clause)
            if first := next((c for c in rest if not c.tells(Cue.IT, Cue.WAS, Cue.TO)), None):
                denied.add(first)
                if place and first.tells(Cue.WON, Cue.GOT) and clues[place - 1].tells(Cue.NAME):
                    denied.add(clues[place - 1])
    return [clue._replace(denied=clue in denied) for clue in clues]
