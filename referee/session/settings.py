"""What the players chose before the first deal."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any, NamedTuple

from referee.base.refusal import Code, Refusal
from referee.cards import packs
from referee.core.match import Format
from referee.core.players import Players, seat_players
from referee.games import Game, find_game


class Settings(NamedTuple):
    """Made by `set_up`, which checks them. `pack` is None for the standard pack."""

    game: Game
    players: Players
    format: Format
    rules: Mapping[str, Any]
    pack: packs.Pack | None
    started: date | None

    def with_players(self, names: Iterable[str]) -> "Settings":
        return set_up(self.game.key, names, self.format, self.rules, self.pack, self.started)

    def for_rematch(self) -> "Settings":
        return self._replace(started=now())

    def describe(self) -> str:
        """As in "Stand Off, best of 3"."""
        return f"{self.game.title}, {self.format.describe(self.game.hand_word)}"

    def chosen_options(self) -> list[str]:
        """The pack and the rules that are not the usual ones."""
        options = [f"pack {self.pack.name}"] if self.pack else []
        for rule, value in self.rules.items():
            if value != self.game.default_rules[rule]:
                options.append({True: rule, False: f"{rule} off"}.get(value, f"{rule} {value}"))
        return options


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def set_up(
    game_name: str,
    names: Iterable[str],
    match_format: Format,
    rules: Mapping[str, Any],
    pack: packs.Pack | None,
    started: date | None,
) -> Settings:
    kind = find_game(game_name)
    players = seat_players(names)
    if match_format.points == "cards" and not kind.has_card_values:
        raise Refusal(Code.BAD_CALL, f"{kind.title} has no card values: it counts wins.")
    for rule, value in rules.items():
        if rule not in kind.default_rules:
            raise Refusal(Code.BAD_CALL, f"{kind.title} has no option {rule}.")
        if type(value) is not type(kind.default_rules[rule]):
            raise Refusal(Code.BAD_CALL, f"The option {rule} cannot be {value!r}.")
    all_rules = {**kind.default_rules, **rules}
    game = kind(players, match_format.points, all_rules, pack)
    own_pack = None if pack is packs.standard() else pack
    return Settings(game, players, match_format, all_rules, own_pack, started)
