"""The `review` and `export` commands. Neither reveals a card of the hand in play."""

import os

import click

from referee.base.paths import resolve
from referee.base.refusal import Code, Refusal
from referee.base.text import listed
from referee.cli import options, terminal
from referee.cli.commands.reading import opened
from referee.cli.printing import show_about, with_progress
from referee.cli.searching import (
    Request,
    choosing,
    has_unusable_sheet,
    none_found,
    ranking,
    searching,
)
from referee.reports.exports import EXPORTERS, Exporter, exporter_for
from referee.reports.replies.explaining import rounds_so_far
from referee.reports.review import hands_to_review, review_json, review_page
from referee.reports.season.league import League
from referee.reports.season.stats import with_declares
from referee.session.match_record import record_of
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
            show_about(session, terminal.buffered(page))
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
    help="The table to export, as csv or text. csv gives hands by default, and text the standings.",
)
@click.option("-o", "--output", metavar="OUT", type=options.PATH, help="Write to this file.")
@ranking
@choosing
def export(request: Request, kind: str | None, table: str | None, output: str | None) -> None:
    """Make a web page, a spreadsheet, JSON, or text for a chat.

    One match gives its scoresheet. Several matches, a folder or a sheet of results give a season's
    results and standings. JSON is for one match only.

    \b
    Examples:
      referee export friday.toml -o friday.html
      referee export matches/ results.csv --title "Card Club" -o season.html
      referee export matches/ --table results -o all.csv
      referee export matches/ --format text --since 2026-09-01
    """
    exporter = EXPORTERS[kind] if kind else exporter_for(output or "")
    if exporter is None:
        raise click.UsageError("Give --format html, csv, json or text.")
    if table and table not in exporter.tables:
        formats = listed((name for name, each in EXPORTERS.items() if table in each.tables), "or")
        raise click.UsageError(f"The table of {table} needs --format {formats}.")
    (paths, title, *_), wanted = request.season, request.wanted
    is_typed = click.get_current_context().params["title"] and not request.save
    if is_typed and not exporter.is_for_people:
        raise click.UsageError("--title needs --format html or text.")
    exporter = exporter.titled(title or "")
    sheets = list(filter(is_sheet, paths))
    if output and resolve(output) in map(resolve, sheets):
        raise Refusal(Code.BAD_CALL, f"{output} is being read, and is never overwritten.")
    if output and request.save and resolve(output) == resolve(request.save):
        raise Refusal(Code.BAD_CALL, f"-o and --save both name {output}. Give each its own file.")
    is_one_file = len(paths) == 1 and not (sheets or os.path.isdir(paths[0]))
    if table or request.save or wanted.goes_by_date or not is_one_file:
        _export_season(request, exporter, table, output)
    else:
        _export_match(paths[0], request, exporter, output)


def _export_match(path: str, request: Request, exporter: Exporter, output: str | None) -> None:
    with opened(path) as session:
        session = session.with_names(request.wanted.names_for(session.players))
        ended = len(session.hand_starts) - session.in_play
        hands = with_progress(session.ended_hands(), ended, "Exporting")
        options.deliver(exporter.match(path, session, hands), output)


def _export_season(
    request: Request, exporter: Exporter, table: str | None, output: str | None
) -> None:
    with searching(request, with_declares if table == "standings" else record_of) as search:
        matches = list(search.in_order())
        if has_unusable_sheet(search):
            raise Refusal(Code.BAD_FILE, "A sheet could not be read, so nothing is exported.")
        league = League(
            matches, request.rank_by, request.season.title or "", search.bad_rows, search.bad_files
        )
        # One good file among bad ones is still a season, whose page must say what it lacks.
        is_one_match = len(matches) == 1 and not (league.skipped_note and exporter.is_for_people)
        if is_one_match and matches[0].at_the_table and not table:
            _export_match(matches[0].path, request, exporter, output)
        elif exporter.tables and (matches or exporter.ending != ".html"):
            make = exporter.tables[table or next(iter(exporter.tables))]
            options.deliver(make(league), output)
            terminal.say(*([] if matches else [none_found()]), err=True)
        else:
            message = "That format is for one match's file. Use html, csv or text."
            raise Refusal(Code.BAD_CALL, message if matches else none_found())
