"""The scoresheet as one web page that needs no network and no script."""

import jinja2

from referee.base.text import printable
from referee.reports import chart, summary
from referee.reports.scoresheet import ended_hands, note_text
from referee.session.replay import Session


def to_html(session: Session) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("referee.reports", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    hands = list(ended_hands(session))
    totals = [hand.totals for hand in hands if hand.number]
    page = environment.get_template("scoresheet.html").render(
        session=session,
        settings=session.settings,
        game=session.settings.game,
        hands=hands,
        chart=chart.plot(totals) if totals else None,
        outcome=summary.outcome(session),
        result_line=summary.result_line,
        note_text=note_text,
    )
    return page.encode()
