"""The settings of a match: its game, players, length and optional rules."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from referee.base.refusal import Code, Refusal
from referee.cards import packs
from referee.cards.pack import Pack
from referee.core.game import AnyGame, Setup
from referee.core.match import MatchFormat, Points
from referee.core.options import Choices, choose
from referee.core.players import Players, seat_players
from referee.games import find_game


class Settings(NamedTuple):
    """A match's settings, which `set_up` validates. `pack` is None for the standard pack."""

    kind: type[AnyGame]
    players: Players
    match_format: MatchFormat
    choices: Choices
    pack: Pack | None
    started: date | None

    def make_game(self, players: Players) -> AnyGame:
        card_values = self.match_format.points is Points.CARDS
        return self.kind(Setup(players, card_values, self.choices, self.pack or packs.standard()))

    def describe(self) -> str:
        """Returns the game and its length, as in "Stand Off, best of 3"."""
        return f"{self.kind.title}, {self.match_format.describe(self.kind.hand_word)}"

    def chosen_options(self) -> list[str]:
        """Returns a label for the pack and for each optional rule that is not at its default."""
        chosen = [
            (option.label or f"{option.name} {{}}").format(value)
            for option in self.kind.options
            if (value := option.chosen_in(self.choices)) != option.default
        ]
        return [f"pack {self.pack.name}", *chosen] if self.pack else chosen


def set_up(
    game: str,
    names: Iterable[str],
    match_format: MatchFormat,
    options: Mapping[str, object],
    pack: Pack | None,
    started: date | None,
) -> Settings:
    kind, players = find_game(game), seat_players(names)
    if match_format.points is Points.CARDS and not kind.has_card_values:
        raise Refusal(Code.BAD_CALL, f"{kind.title} has no card values: it counts wins.")
    choices = choose(kind.options, options, kind.title)
    if len(players) not in kind.seats:
        fewest, most = kind.seats[0], kind.seats[-1]
        seats = f"{fewest} to {most}" if fewest < most else most
        raise Refusal(Code.BAD_CALL, f"{kind.title} is for {seats} players, not {len(players)}.")
    if pack and not kind.takes_pack:
        raise Refusal(Code.BAD_CALL, f"{kind.title} takes no pack: it uses the standard 52 cards.")
    own_pack = None if pack is packs.standard() else pack
    return Settings(kind, players, match_format, choices, own_pack, started)
