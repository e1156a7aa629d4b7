"""The scoresheet as one web page that needs no network and no script."""

from collections.abc import Iterable, Iterator

from referee.base.text import printable
from referee.reports import summary
from referee.reports.exports import chart
from referee.session.hands import Hand
from referee.session.session import Session
from referee.session.settings import spelled


def to_html(path: str, session: Session, hands: Iterable[Hand]) -> Iterator[str]:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("scoresheet.html").generate(
        session=session,
        settings=session.settings,
        game=session.game,
        hands=hands,
        chart=chart.plot(session.results),
        summary=summary,
        spelled=spelled,
    )
