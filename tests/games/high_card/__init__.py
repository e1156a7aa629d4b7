"""A toy game, which proves what docs/reference/architecture.md says a new game takes."""

from enum import StrEnum

from referee.base.refusal import Code, Refusal
from referee.core.entry import Form, Grammar, Takes, Unit
from referee.core.game import Game
from referee.core.match import Result, point_for
from referee.core.options import Option
from referee.core.record import Ruling
from referee.core.review import Judgement
from referee.core.view import CardRow, CardRows, View

STAKE = Option("stake", 1, "Points for winning a cut.", range(1, 10))


class Verb(StrEnum):
    CUT = "cut"
    WINS = "wins"


class HighCard(Game):
    key = "highcard"
    title = "High Card"
    hand_word = "trick"
    seats = range(2, 5)
    grammar = Grammar(
        (
            Form(Verb.CUT, "CARDS", "one card for each player"),
            Form(Verb.WINS, "NAME wins", "a result only", Takes.SCORES, needs_name=True),
        ),
        lambda verb, words, deck: (Verb.CUT, deck.read(words)),
        (Unit("trick", Verb.WINS),),
    )
    options = (STAKE,)

    def __init__(self, setup):
        super().__init__(setup)
        self.stake = STAKE.chosen_in(setup.choices)

    def opening(self, seats):
        return ()

    def rule(self, state, entry):
        if entry.verb is Verb.WINS:
            return Ruling(entry, (), Result(entry.seat, point_for(entry.seat, len(self.players))))
        if len(entry.cards) != len(self.players):
            raise Refusal(Code.CARD_NEEDED, "Each player cuts one card.")
        best = max(entry.cards, key=lambda card: card.height)
        points = tuple(self.stake if card is best else 0 for card in entry.cards)
        return Ruling(entry, entry.cards, Result(entry.cards.index(best), points))

    def view(self, state):
        rows = (CardRow("Cut", state),) if state else ()
        return View("Cut the cards.", json={"table": None}, cards=CardRows(rows))

    def tell(self, step, *, spoil=False):
        return "The cards are cut."

    def judge(self, record):
        return Judgement("It was all luck.")
