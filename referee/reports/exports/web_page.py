"""Filling a template: one file that needs no network and no script, in which text stays text."""

from collections.abc import Iterator
from datetime import date

from referee.base.text import printable


def render(template: str, **shown: object) -> Iterator[str]:
    """A template is handed only what it shows, so it cannot reach the hand in play."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template).generate(shown)


def in_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"
