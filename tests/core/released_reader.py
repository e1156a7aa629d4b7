"""How format 1's release (commit 50568cf) read a line, with its refusals left out.

It gives the written form, or None for a line that the release did not read.
"""

import re
from contextlib import suppress

from referee import Refusal
from referee.base.text import fold
from referee.cards import packs
from referee.cards.deck import Deck
from referee.core.players import find_seat

DECK = Deck(packs.standard())
NOTE = r"(?is)(.*?)(?<!\S)note(?:[\s:]|$)(.*)"
SHORT = {"f": "flip", "d": "discard", "dd": "discard down", "x": "swap", "!": "declare"}
VERBS = {
    "standoff": {"exchange": "swap"}
    | SHORT
    | {
        verb: verb
        for verb in (["deal", "flip", "discard", "swap", "declare", "show", "showdown", "sync"])
    },
    "crossfire": {"round": "round", "end": "end"},
}


def read(game, players, text):
    with suppress(Refusal, LookupError):
        return _read(game, players, text.strip())
    return None


def _read(game, players, text):
    verbs = VERBS[game] | {"wins": "wins", "void": "void", "note": "note"}
    allow, name = re.match(r"(?i)allow\s+(?![\s:])", text), ""
    text = text[allow.end() :] if allow else text
    named = re.match(r"(?s)([^:]*):(.*)", text)
    if named and (fold(named[1]) in map(fold, players) or not re.match(NOTE, named[1])):
        name, text = named[1].strip(), named[2]
    if (note := re.match(NOTE, text)) and not (name and note[1].strip()):
        name, allow, rest = name or note[1].strip(), None, ["note", note[2].strip()]
    else:
        words = text.replace(",", " ").replace("!", " ! ").split()
        places = [place for place, word in enumerate(words) if fold(word) in verbs]
        if places and not name:
            name, words = " ".join(words[: places[-1]]), words[places[-1] :]
        verb = verbs.get(fold(words[0]))
        rest = _verb_and_cards(game, verb, words[1:] if verb else words)
    if not all(rest) or (rest[0] in ("wins", "declare", "showdown", "sync") and not name):
        return None
    owner = [f"{players[find_seat(players, name)]}:"] if name else []
    return " ".join([*(["allow"] if allow else []), *owner, *rest])


def _verb_and_cards(game, verb, words):
    """Only what the rules could then accept. [None] stands for anything else."""
    if verb == "discard" and words[:1] == ["down"]:
        verb, words = "discard down", words[1:]
    if verb == "discard down" and words[:1] == ["was"]:
        verb, words = "discard down was", words[1:]
    cards = [card.name for card in DECK.read(words)]
    if verb is None:
        verb = "round" if game == "crossfire" else {3: "show", 4: "deal", 5: "show"}[len(cards)]
    sizes = {"flip": [2], "discard": [2], "swap": [2], "discard down was": [1], "note": []}
    sizes |= dict.fromkeys(["wins", "void", "end", "discard down"], (0,))
    return [verb, *cards] if len(cards) in sizes.get(verb, range(3, 12)) else [None]
