"""A result as people say it across the table: "Bob won", "round 3 to Lily", "Ann 12, Bob 4".

Each word, or a name of several, plays a part that has a letter. A line is a result if its letters
spell one of a few shapes. Every word must have a part, and a word may have several: `a` can be Ann.

From a pipe these lines are saved unasked, so the words and shapes are closed.
"""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from referee.base.text import fold, in_figures
from referee.core.entry import Entry, Unit
from referee.core.notation.totals import number_words
from referee.core.notation.written_form import read_score
from referee.core.players import Players, seats_meant
from referee.language import units
from referee.session.session import Session

_PLAYER, _NUMBER, _UNIT, _FILLER, _MENDING = "P", "#", "U", "_", "M"
_WORDS = {
    "W": "win wins won winner take takes took get gets got",
    "L": "lose loses lost",
    "B": "beat beats",
    "N": "nobody noone none neither",
    "T": "tie ties tied draw drawn drew level",
    "V": "void",
    _MENDING: "actually oops sorry wait no meant mean really should last previous change correct",
    _FILLER: "a give the this that it is was has be been have to for by with and again too "
    "one another whole point points pts scored against over vs we they i 's - + =",
}
_PARTS = {word: part for part, words in _WORDS.items() for word in words.split()}
_CLOSING_WORDS = frozenset(
    {"again", "too", "it", "this", "that", "one", "point", "points", "pts", "'s"}
)
_PRONOUNS = frozenset({"i", "me", "my", "he", "she", "you"})
_REWORDINGS = {
    r"\b(?:no[- ](?:one|winners?)|neutral(?: card)?|both lost)\b": "nobody",
    r"\b(?:goes|went) to\b": "to",
    r"\bminus ?(?=\d)": ", -",
    r"(?<=\d)/(?=-?\d)": " ",
    r"\b(\d+)(?:st|nd|rd|th) ({units})\b": r"\2 \1",
    r"\b({units}) one\b": r"\1 1",
}
_SHAPES = (
    r"(?P<winner>P)(?:W|[WB]P)?(?:##)?",  # Ann. Ann won. Ann beat Bob 12 4.
    r"W(?P<winner>P)(?:##)?",  # Won by Ann.
    r"##(?P<winner>P)W?",  # 12 4 to Ann.
    r"(?P<winner>P)W(?:#P#|P#P#|PL)",  # Ann won 12, Bob 4. Ann won, Bob lost.
    r"(?P<winner>P)#WP#",  # Ann 12 won, Bob 4.
    r"P#P#(?P<winner>P)W",  # Ann 12, Bob 4, Ann won.
    r"P#(?P<winner>P)W#",  # Bob 4, Ann won 12.
    r"(?P<loser>P)LP?(?:##)?",  # Bob lost to Ann.
    r"PW?#PW?#",  # Ann got 12, Bob 4.
    r"NW?|T|V",  # Nobody won. A tie. Void.
)
# Small words can turn a shape round, or make it a wish. NAME is the shape's winner or loser.
_MISREADINGS = (
    r"\b(?:against|over|vs) (?:to )?NAME(?! (?:has )?VERB)",  # A win over Tom.
    r"VERB by OTHER",  # Tom was beat by Lily.
    r"\b(?:i|we|they) VERB",  # Tom, I won.
    r"\b(?:to|should) VERB",  # Tom has to win.
    r"^\D*NAME\D*NAME\D*$",  # Tom beat Tom.
)
# All that a person may say and have it saved at once. Any other line is offered.
_PLAIN = (
    r"NAME (?:wins?|won)(?: (?:the |this |that )?UNIT(?: #)?)?(?: # #| (?:NAME )?# NAME #)?",
    r"NAME beats? NAME(?: # (?:to )?#)?",
    r"(?:point|UNIT(?: #)?) (?:to|for) NAME|UNIT # (?:NAME|nobody)",
    r"nobody(?: wins| won)?(?: (?:the |this |that )?UNIT)?|NAME",
)
_MOST_WORDS = 16


class Spoken(NamedTuple):
    """A result that was said. `winner` is None for nobody, and `shape` has the line's letters.

    `unit` and `number` are as in "round 3", if said. `scores` go by seat if they came `by_name`,
    and else are in the order said. A line that `mends` is about a result that is entered already.
    One that `is_past` says "was".
    """

    winner: int | None
    shape: str
    unit: str = ""
    number: int | None = None
    scores: tuple[int, ...] = ()
    by_name: bool = False
    mends: bool = False
    is_past: bool = False
    is_doubtful: bool = False
    is_plain: bool = False

    @property
    def is_bare_name(self) -> bool:
        return self.shape in ("P", "N") and not self.unit

    def entry(self, unit: Unit) -> Entry[StrEnum] | None:
        """The entry for this result, or None if nobody won what somebody must."""
        if self.winner is not None:
            return Entry(unit.wins, self.winner, scores=self.scores)
        return Entry(unit.tie) if unit.tie and self.shape != "V" else None


class _Token(NamedTuple):
    """A word and its `part`. `value` is a player's seat or a number."""

    part: str
    word: str
    value: int = 0
    is_doubtful: bool = False


def hear(session: Session, text: str) -> Spoken | None:
    """The result that the line says, if it says one."""
    players, present = session.players, list(session.seats)
    words = _words(players, text)
    if len(words) > _MOST_WORDS:
        return None
    readings = [_result(tokens, present) for tokens in _tokens(players, present, words)]
    results = sorted(filter(None, readings), key=lambda result: result.is_doubtful)
    if not results:
        return None
    best = results[0]
    if any(other.winner != best.winner for other in results):
        return best._replace(is_doubtful=True)
    return best


def _words(players: Players, text: str) -> list[str]:
    """The line's words, with other ways to say a thing brought to one, unless they are a name."""
    text, names = fold(text).replace("’", "'"), fold(" ".join(players))
    if in_figures(names) == names:
        text = in_figures(text)
    for pattern, instead in _REWORDINGS.items():
        pattern = pattern.replace("{units}", "|".join(units.all_words()))
        if not re.search(pattern, names):
            text = re.sub(pattern, instead, text)
    words = number_words(re.sub(r"'s\b", " 's", text).replace(":", " "))
    return list(filter(None, (word.rstrip(".。!;") for word in words)))


def _tokens(players: Players, present: list[int], words: list[str]) -> Iterator[list[_Token]]:
    """Each way to give every word a part, with at most three players among them."""

    def from_here(place: int, names_left: int) -> Iterator[list[_Token]]:
        if place == len(words):
            yield []
        for length, token in choices[place] if place < len(words) else ():
            if (left := names_left - (token.part == _PLAYER)) >= 0:
                yield from ([token, *rest] for rest in from_here(place + length, left))

    choices = [list(_parts_of(players, present, words[place:])) for place in range(len(words))]
    return from_here(0, 3) if all(choices[:1]) else iter(())


def _parts_of(
    players: Players, present: list[int], words: list[str]
) -> Iterator[tuple[int, _Token]]:
    """Each part that the first words may play, after the number of words that it takes."""
    word = words[0]
    for length in range(len(words), 0, -1):
        name = " ".join(words[:length])
        seats = seats_meant(players, name)
        if len(seats := [seat for seat in seats if seat in present] or seats) == 1:
            yield length, _Token(_PLAYER, name, seats[0], _is_everyday(name, players[seats[0]]))
    if word in _PARTS:
        yield 1, _Token(_PARTS[word], word)
    elif word in units.all_words():
        yield 1, _Token(_UNIT, word)
    elif (number := read_score(word)) is not None:
        yield 1, _Token(_NUMBER, word, number)


def _is_everyday(word: str, name: str) -> bool:
    """Whether a name's start is an everyday word too: "no" need not be Nora."""
    is_known = word in _PARTS or word in units.all_words()
    return (word in _PRONOUNS or (is_known and len(word) > 1)) and word != fold(name)


def _result(tokens: list[_Token], present: list[int]) -> Spoken | None:
    said = Spoken(
        None,
        "",
        mends=any(token.part == _MENDING for token in tokens),
        is_past=any(token.word == "was" for token in tokens),
        is_doubtful=any(token.is_doubtful for token in tokens),
        is_plain=_is_plain(tokens),
    )
    if tokens and tokens[-1].part == _FILLER and tokens[-1].word not in _CLOSING_WORDS:
        return None  # "Bob has" is not finished.
    whole_line = tokens
    tokens = [token for token in tokens if token.part not in (_FILLER, _MENDING)]
    shape = "".join(token.part for token in tokens)
    # "Round 3" has a number, but "the hand 12 4" has scores.
    if unit := re.search(r"U(#(?=(?:[^#]*#[^#]*#)*[^#]*$))?", shape):
        named, *number = tokens[unit.start() : unit.end()]
        said = said._replace(unit=named.word, number=number[0].value if number else None)
        del tokens[unit.start() : unit.end()]
        shape = shape[: unit.start()] + shape[unit.end() :]
    found = next(filter(None, (re.fullmatch(pattern, shape) for pattern in _SHAPES)), None)
    if found is None:
        return None
    if found.lastgroup:
        said = said._replace(winner=tokens[found.start(found.lastgroup)].value)
        if _is_misread(whole_line, said.winner):
            return None
    if found.lastgroup == "loser":
        others = [seat for seat in present if seat != said.winner]
        if len(others) != 1:
            return None
        said = said._replace(winner=others[0])
    if said.is_past and shape == "P" and not (said.number or said.mends):
        said = said._replace(is_doubtful=True)  # "It was Ann" may be about the last result.
    return _with_scores(said._replace(shape=shape), tokens)


def _is_plain(tokens: list[_Token]) -> bool:
    stand_ins = {_PLAYER: "NAME", _UNIT: "UNIT", _NUMBER: "#"}
    outline = " ".join(stand_ins.get(token.part, token.word) for token in tokens)
    return any(re.fullmatch(shape, outline) for shape in _PLAIN)


def _is_misread(tokens: list[_Token], seat: int | None) -> bool:
    def outline(token: _Token) -> str:
        if token.part == _PLAYER:
            return "NAME" if token.value == seat else "OTHER"
        return "VERB" if token.part in "WLB" else token.word

    return bool(re.search("|".join(_MISREADINGS), " ".join(map(outline, tokens))))


def _with_scores(said: Spoken, tokens: list[_Token]) -> Spoken | None:
    """Adds any scores. Where each follows a name they are put in seat order."""
    numbers = [token.value for token in tokens if token.part == _NUMBER]
    if numbers and said.shape.startswith("PL"):
        # People say both "lost 4-12" and "lost 12-4".
        scores = tuple(sorted(numbers, reverse=said.winner == 0))
        return said._replace(scores=scores, by_name=True, is_doubtful=True)
    if "##" in said.shape or not numbers:
        return said._replace(scores=tuple(numbers))
    by_seat, seat = {}, 0
    for token in tokens:
        if token.part == _PLAYER:
            seat = token.value
        elif token.part == _NUMBER:
            by_seat[seat] = token.value
    if len(by_seat) < len(numbers):
        return None
    if said.winner is None:
        said = said._replace(winner=max(by_seat, key=by_seat.__getitem__), is_doubtful=True)
    return said._replace(scores=tuple(by_seat[seat] for seat in sorted(by_seat)), by_name=True)
