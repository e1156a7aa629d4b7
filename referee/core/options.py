"""Rule options. Each is declared once, and the file reader, the API and the flags follow that."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar, cast

from referee.base.refusal import Code, Refusal
from referee.base.text import keyword, listed, quoted

T = TypeVar("T", bound=bool | int | str)

# A value for each of a game's options, by name.
Choices = Mapping[str, bool | int | str]


class Option(NamedTuple, Generic[T]):
    """A switch, a word or a number. A switch's `help` tells what leaving its default does.

    `label` is what players call a match that leaves the default. {} stands for the value.
    """

    name: str
    default: T
    help: str
    choices: tuple[str, ...] | range = ()
    label: str = ""

    def chosen_in(self, choices: Choices) -> T:
        return cast(T, choices[self.name])

    def checked(self, value: object) -> T:
        if isinstance(self.default, bool):
            if value in (True, False):
                return cast(T, bool(value))
            wanted = "true or false, without quotes"
        else:
            value = keyword(value) if isinstance(value, str) else value
            if type(value) is type(self.default) and value in self.choices:
                return value
            wanted = _describe(self.choices)
        raise Refusal(Code.BAD_CALL, f"The option {self.name} must be {wanted}, not {value!r:.60}.")


def _describe(choices: tuple[str, ...] | range) -> str:
    if isinstance(choices, range):
        return f"a whole number from {choices[0]} to {choices[-1]}"
    return listed(map(quoted, choices), "or")


def choose(options: Iterable[Option[Any]], given: Mapping[str, object], game: str) -> Choices:
    """The checked values that are given, and the defaults of the others."""
    choices = {o.name: o.checked(given.get(o.name, o.default)) for o in options}
    for name in given:
        if name not in choices:
            raise Refusal(Code.BAD_CALL, f"{game} has no option {name}.")
    return choices
