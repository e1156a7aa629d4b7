"""The pages and the export that can be asked for at the prompt."""

import os
from collections.abc import Iterable, Iterator

from referee.base import paths
from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.cli.live.commands import COMMANDS, Command, is_number
from referee.reports.blocks import Block, Heading, Term
from referee.reports.log import log
from referee.session.session import Session


def page_for(command: Command, session: Session, path: str) -> Iterable[Block]:
    words = [fold(word).lstrip("-") for word in command.words]
    match command.name, words:
        case "log", [] | ["spoil"]:
            return log(session, spoil=bool(words))
        case "review", []:
            return _review(session, None)
        case "review", [number] | ["hand" | "game", number] if is_number(number):
            return _review(session, int(number))
        case "stats", []:
            return _stats(path)
        case "rules", []:
            return session.game.rules_text().splitlines()
        case "help", []:
            return _help(session)
    raise Refusal(Code.UNREADABLE, f"Type `{COMMANDS[command.name].usage}`.")


def _help(session: Session) -> Iterator[Block]:
    """All that can be typed. Its examples name no card, since any card might be face-down."""
    yield Heading("A card is rank and suit, T for ten. The start of a NAME is enough.")
    yield from entry_help(session)
    for usage, meaning, _ in COMMANDS.values():
        yield Term(usage, meaning.format(hand=session.game.hand_word))
    yield "Plain words work too. Tab completes, and Esc clears the line."


def entry_help(session: Session) -> Iterator[Block]:
    yield from (Term(f.usage, f.meaning) for f in session.notation.forms.values() if f.usage)
    yield from session.game.shorthand_help


def _review(session: Session, number: int | None) -> Iterator[Block]:
    from referee.reports.review import hands_to_review, review_page

    return review_page(session, hands_to_review(session, number), step_by_step=bool(number))


def _stats(path: str) -> Iterator[Block]:
    """The standings of the matches beside this one."""
    from referee.cli.searching import left_out
    from referee.reports.standings import standings
    from referee.reports.stats import facts_of, stats_by_game
    from referee.storage.search import Filter, Search, candidates

    beside = candidates([os.path.dirname(path) or os.curdir, path], deep=False)
    search = Search(beside, facts_of, Filter())
    yield from standings(stats_by_game(search.found))
    yield from left_out(search)


def export(path: str, session: Session, choice: str) -> str:
    """Writes the file chosen, or a new one in the format chosen, and returns its name."""
    from referee.reports.exports import EXPORTERS, exporter_for
    from referee.storage.output import write_export

    if exporter := EXPORTERS.get(fold(choice) or "html"):
        output = paths.free_name(os.path.splitext(path)[0], exporter.ending)
    elif exporter := exporter_for(choice):
        output = paths.with_home(choice)
    else:
        raise Refusal(Code.BAD_CALL, "Type `export` and html, csv, json, text or a file's name.")
    write_export(output, exporter.match(path, session, session.ended_hands()))
    return output
