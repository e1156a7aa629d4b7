"""Renders a Jinja template into one self-contained page, with users' text escaped."""

from collections.abc import Iterator

from referee.base.text import printable


def render(template: str, **shown: object) -> Iterator[str]:
    """Yields the page in pieces.

    The template gets only the values in `shown`, and never a session, so it cannot leak a hidden
    card.
    """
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
