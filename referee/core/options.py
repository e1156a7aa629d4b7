"""Optional rules. Each is declared once, for the file reader, the API and the command line."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar, cast

from referee.base.refusal import Code, Refusal
from referee.base.text import keyword, listed, quoted

T = TypeVar("T", bound=bool | int | str)

# A value for each of a game's options, by name.
Choices = Mapping[str, bool | int | str]


class Option(NamedTuple, Generic[T]):
    """An optional rule of a game, whose value is a boolean, a word or a number.

    For a boolean, `help` describes the value that is not the default. `label` is added to the title
    of a match that does not use the default, with {} standing for the value.
    """

    name: str
    default: T
    help: str
    choices: tuple[str, ...] | range = ()
    label: str = ""

    def chosen_in(self, choices: Choices) -> T:
        return cast(T, choices[self.name])

    def checked(self, value: object) -> T:
        """Returns the value in its canonical form.

        Raises Refusal if the option does not allow it.
        """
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
    """Returns a value for every option: the given one, or else the default.

    Raises Refusal if a given option is unknown or its value is invalid.
    """
    choices = {o.name: o.checked(given.get(o.name, o.default)) for o in options}
    for name in given:
        if name not in choices:
            raise Refusal(Code.BAD_CALL, f"{game} has no option {name}.")
    return choices
