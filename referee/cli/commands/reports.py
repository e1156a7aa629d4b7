"""After the game: reviews and scoresheets. Neither shows a secret of the hand in play."""

import os
from collections.abc import Iterator

import click

from referee.base.paths import resolve
from referee.base.refusal import Code, Refusal
from referee.base.text import listed
from referee.cli import options, terminal
from referee.cli.commands.reading import opened
from referee.cli.progress import with_progress
from referee.cli.searching import filters, none_found, rank_by, searching
from referee.cli.showing import show_about
from referee.reports.exports import EXPORTERS, Exporter, exporter_for
from referee.reports.replies.explaining import rounds_so_far
from referee.reports.review import hands_to_review, review_json, review_page
from referee.reports.season.ranking import RankBy
from referee.session.session import Session
from referee.storage.search.search import Filter
from referee.storage.search.sources import is_sheet


@click.command()
@options.session_file
@click.option("--hand", type=int, metavar="N", help="Step through one hand or game, cards shown.")
@options.json_flag
def review(file: str, hand: int | None, as_json: bool) -> None:
    """Say what decided each finished hand or game.

    \b
    Examples:
      referee review friday.toml
      referee review friday.toml --hand 3
    """
    with opened(file, as_json=as_json) as session:
        hands = hands_to_review(session, hand)
        hands = with_progress(hands, 1 if hand else len(session.results), "Reviewing")
        if as_json:
            terminal.show_json({"hands": [review_json(session, each) for each in hands]})
        else:
            page = review_page(session, hands, step_by_step=bool(hand))
            show_about(session, terminal.held_back(page))
            show_about(session, () if hand else rounds_so_far(session))


@click.command()
@options.many_paths("paths", "PATH...")
@click.option(
    "--format",
    "kind",
    type=click.Choice(EXPORTERS, case_sensitive=False),
    help="May be left out if OUT ends in .html, .csv, .json or .txt.",
)
@click.option(
    "--table",
    type=click.Choice(EXPORTERS["csv"].tables, case_sensitive=False),
    help="What a row of csv or text is about.",
)
@click.option("--title", type=options.TEXT, metavar="TEXT", help="A heading for a page or a text.")
@click.option("-o", "--output", metavar="OUT", type=options.PATH, help="Write to this file.")
@rank_by
@filters
def export(
    paths: list[str],
    kind: str | None,
    table: str | None,
    title: str | None,
    output: str | None,
    rank_by: RankBy,
    wanted: Filter,
) -> None:
    """Make a web page, a spreadsheet, JSON, or text for a chat.

    All but JSON also take several files, folders and sheets of results.

    \b
    Examples:
      referee export friday.toml -o friday.html
      referee export matches/ results.csv --title "Friday Club" -o season.html
      referee export matches/ --table results -o all.csv
      referee export matches/ --format text --since 2026-09-01
    """
    exporter = EXPORTERS[kind] if kind else exporter_for(output or "")
    if exporter is None:
        raise click.UsageError("Give --format html, csv, json or text.")
    if table and table not in exporter.tables:
        formats = listed((name for name, each in EXPORTERS.items() if table in each.tables), "or")
        raise click.UsageError(f"The table of {table} needs --format {formats}.")
    if title and not exporter.takes_title:
        raise click.UsageError("--title needs --format html or text.")
    exporter = exporter.titled(title) if title else exporter
    sheets = list(filter(is_sheet, paths))
    if output and resolve(output) in map(resolve, sheets):
        raise Refusal(Code.BAD_CALL, f"{output} is being read, and is never overwritten.")
    if table or sheets or len(paths) > 1 or os.path.isdir(paths[0]) or wanted.goes_by_date:
        _export_season(paths, exporter, table, output, rank_by, wanted)
        return
    with opened(paths[0]) as session:
        options.deliver(_sheet(exporter, paths[0], wanted.renamed(session)), output)


def _sheet(exporter: Exporter, path: str, session: Session) -> Iterator[str]:
    ended = len(session.hand_starts) - session.in_play
    return exporter.match(path, session, with_progress(session.ended_hands(), ended, "Exporting"))


def _export_season(
    paths: list[str],
    exporter: Exporter,
    table: str | None,
    output: str | None,
    rank_by: RankBy,
    wanted: Filter,
) -> None:
    with searching(paths, lambda session: None, wanted) as search:
        found, matches = len(search.found), search.in_order()
        if found == 1 and not table:
            options.deliver(_sheet(exporter, *next(matches)), output)
        elif exporter.tables and (found or exporter.ending != ".html"):
            make = exporter.tables[table or next(iter(exporter.tables))]
            options.deliver(make(matches, rank_by), output)
            terminal.say(*([] if found else [none_found(paths)]), err=True)
        else:
            message = (
                f"That format is for one match, and {found} were found. Use html, csv or text."
            )
            raise Refusal(Code.BAD_CALL, message if found else none_found(paths))
