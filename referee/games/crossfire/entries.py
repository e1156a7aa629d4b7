"""Crossfire's verbs."""

from enum import StrEnum

from referee.cards.card import Cards
from referee.cards.deck import Deck
from referee.core.entry import WINNING, Form, Grammar, Takes, Unit, bare_form


class Verb(StrEnum):
    ROUND = "round"
    WINS_ROUND = "wins round"
    TIE_ROUND = "tie round"
    PILES = "piles"
    END = "end"
    WINS = "wins"
    TIE = "tie"
    VOID = "void"


ROUND_VERBS = (Verb.ROUND, Verb.WINS_ROUND, Verb.TIE_ROUND)

_THE = "(?:(?:the|this|that|a) )?"
_TIED = f"(?:tied?|drawn?|nobody {WINNING})"
_GAME = f"(?: {_THE}(?:whole )?game)?"
_FORMS = (
    Form(
        Verb.PILES,
        "piles COUNTS",
        "end a game: the rounds that each won, as you sit or by name",
        Takes.COUNTS,
    ),
    Form(Verb.ROUND, "CARDS", "a round as laid: first player, neutral, the others"),
    bare_form(Verb.WINS_ROUND, "a round without its cards", f"{WINNING} {_THE}round", named=True),
    bare_form(
        Verb.TIE_ROUND,
        "the same, won by nobody",
        f"{_TIED} {_THE}round|round (?:tied|drawn)",
        named=False,
    ),
    Form(
        Verb.END,
        "end",
        "stop the game early, and count it as it stands",
        Takes.NOTHING,
        plain=f"end(?:s|ed)?{_GAME}",
    ),
    Form(
        Verb.WINS,
        "NAME wins the game",
        "the whole game, as a result only",
        Takes.SCORES,
        plain=WINNING + _GAME,
        needs_name=True,
    ),
    bare_form(
        Verb.TIE, "the same, drawn", f"{_TIED}{_GAME}|game (?:tied|drawn)", named=False
    )._replace(usage="tie game"),
    Form(Verb.VOID, "void", "throw the game in", Takes.NOTHING, plain="void(?:s|ed)"),
)


def _read_cards(verb: Verb | None, words: list[str], deck: Deck) -> tuple[Verb, Cards]:
    return Verb.ROUND, deck.read(words)


ROUND = Unit("round", Verb.WINS_ROUND, Verb.TIE_ROUND)
GAME = Unit("game", Verb.WINS, Verb.TIE)
GRAMMAR = Grammar(
    _FORMS, _read_cards, (ROUND, GAME), players_come_and_go=True, void=Verb.VOID, counts=Verb.PILES
)
