"""Guesses a Crossfire round from free text, such as "Ann 5c, Bob kh, neutral ac".

The cards may be named in any order.
"""

from collections.abc import Mapping
from enum import Enum

from referee.base.text import counted, listed
from referee.core.clues import Clues, Cue, Guess
from referee.core.entry import Entry
from referee.games.crossfire import row, views
from referee.games.crossfire.entries import GAME, Verb
from referee.games.crossfire.rules import Rules, State

CUE_WORDS: Mapping[Enum, str] = {
    Cue.NOBODY: "neutral/s, middle/s, mid, n, centre, center, table, house, deck",
    Cue.PILES: "pile/s, count/s/ed, stack/s",
    Cue.SEATS: "seat/s/ed/ing, sit/s/ting, sat, order, places, chairs",
}


def guess(rules: Rules, state: State, clues: Clues) -> Guess[Verb] | None:
    owners = (*state.seats[: row.NEUTRAL], None, *state.seats[row.NEUTRAL :])
    if len(clues.cards) == len(owners):
        cards = [next(clue for clue in clues if clue.card is card) for card in clues.cards]
        laid = tuple(clue.card for (clue,) in clues.shared_out(cards, owners) if clue.card)
        return Guess((Entry(Verb.ROUND, cards=laid),))
    is_the_game = GAME.word in clues.text.lower()
    if state.in_play and clues.has(Cue.FINISH) and is_the_game and not clues.seats:
        return Guess((Entry(Verb.END),), views.ways_to_stop(rules, state))
    return None


def how_to_type(rules: Rules, state: State, clues: Clues) -> str:
    if not clues.cards:
        piles = f"To end a game, type `piles COUNTS`, for {listed(rules.present(state))}."
        return piles if len(clues.numbers) > 1 else ""
    owners = row.owners(rules.present(state))
    return (
        f"A round is {len(owners)} cards ({', '.join(owners)}), and this has "
        f"{counted(len(clues.cards), 'card')}. Or type only who won it."
    )
