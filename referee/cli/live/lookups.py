"""The prompt's commands that only show or export something, such as `help`, `log` and `stats`."""

import os
from collections.abc import Iterable, Iterator

from referee.base import paths
from referee.base.refusal import Code, Refusal
from referee.base.text import fold
from referee.language import units
from referee.language.commands import COMMANDS
from referee.language.fixes import is_number
from referee.language.meanings import Command, CommandName
from referee.reports.blocks import Block, Heading, Term
from referee.reports.log import log
from referee.reports.replies.explaining import rounds_so_far, why
from referee.reports.review import hands_to_review, review_page
from referee.session.session import Session

# `u` and `fix` are all that most players need to mend anything, so they head the help.
_WAYS_BACK = 2


def page_for(command: Command, session: Session, path: str, *, person: bool) -> Iterable[Block]:
    words = [fold(word).lstrip("-") for word in command.words]
    match command.name, words:
        case CommandName.LOG, [] | ["spoil"]:
            return log(session, spoil=bool(words))
        case CommandName.WHY, _:
            numbers = filter(is_number, (word.rstrip("?.") for word in words))
            return why(session, next(map(int, numbers), None))
        case CommandName.REVIEW, []:
            return _review(session, None)
        case CommandName.REVIEW, [*unit, number] if is_number(number) and set(unit) <= set(
            units.all_words()
        ):
            return _review(session, int(number))
        case CommandName.STATS, [] | ["all"]:
            return _stats(path, in_full=bool(words) or not person)
        case CommandName.FIX, []:
            return _ways_to_mend(session)
        case CommandName.RULES, []:
            return session.game.rules_text().splitlines()
        case CommandName.HELP, []:
            return _help(session)
        case _:
            raise Refusal(
                Code.UNREADABLE, f"Type `{COMMANDS[command.name].worded(session).usage}`."
            )


def _help(session: Session) -> Iterator[Block]:
    """Yields the help page. Its examples name no real card, in case that one is face-down."""
    yield Heading("A card is rank and suit, T for ten. The start of a NAME is enough.")
    terms = [Term(*each.worded(session)[:2]) for each in COMMANDS.values()]
    yield from (*terms[:_WAYS_BACK], *entry_help(session), *terms[_WAYS_BACK:])
    yield "Or say it in your own words. Tab completes, and Esc clears the line."


def _ways_to_mend(session: Session) -> Iterator[Block]:
    word, name = session.game.hand_word, session.present[0]
    scores = f" won 12, {session.present[1]} 4" if session.notation.scored else ""
    yield Heading("To mend something")
    yield Term("u", "take back the last thing that was typed")
    for unit in session.game.grammar.units:
        yield Term(f"fix {unit.word} 2 {name}{scores}", f"give {unit.word} 2 to {name}")
    if session.notation.scored:
        yield Term(f"fix {word} 2 {name} 5", f"change only {name}'s score")
        yield Term(f"fix {word} 2 {name} ! CARDS", f"type {word} 2 again, by its ten cards")
    if counts := session.game.grammar.counts:
        yield Term(f"fix {word} 2 {counts} COUNTS", f"give {word} 2 other {counts}")
    yield Term(f"fix {word} 2 insert {name}{scores}", f"put in a {word} that was left out")
    yield Term("fix WRONG RIGHT", f"change a mistyped card, in the latest {word}")
    yield Term("rename OLD NEW", "change a name")
    yield "Or say what was wrong, in your own words."


def entry_help(session: Session) -> Iterator[Block]:
    yield from (Term(f.usage, f.meaning) for f in session.notation.forms.values() if f.usage)
    yield from session.game.shorthand_help


def _review(session: Session, number: int | None) -> Iterator[Block]:
    is_in_play = session.in_play and number == session.score.played + 1
    if not (is_in_play and session.view().tally):
        yield from review_page(session, hands_to_review(session, number), step_by_step=bool(number))
    if number in (None, session.score.played + 1):
        yield from rounds_so_far(session)


def _stats(path: str, *, in_full: bool) -> Iterator[Block]:
    """Yields the standings of the matches in the same folder as this one."""
    from referee.cli.searching import notices_of
    from referee.reports.season.standings import standings
    from referee.reports.season.stats import stats_by_game, with_declares
    from referee.storage.search.search import Filter, Search
    from referee.storage.search.sources import candidates

    beside = candidates([os.path.dirname(path) or os.curdir, path], deep=False)
    search = Search(beside, Filter(), with_declares)
    yield from standings(stats_by_game(search.found), in_full=in_full)
    if not in_full:
        yield "`stats all` adds bests, declares and head to head."
    yield from notices_of(search, in_a_shell=False)


def export(path: str, session: Session, choice: str) -> tuple[str, ...]:
    """Exports the match to the file or in the format named by `choice`, and says where it went."""
    from referee.reports.exports import EXPORTERS, exporter_for
    from referee.storage.export_file import write_export

    if exporter := EXPORTERS.get(fold(choice) or "html"):
        output = paths.unused_name(os.path.splitext(path)[0], exporter.ending)
    elif exporter := exporter_for(choice):
        output = paths.expand_home(choice)
    else:
        raise Refusal(Code.BAD_CALL, "Type `export` and html, csv, json, text or a file's name.")
    kept = write_export(output, exporter.match(path, session, session.ended_hands()))
    return f"The scoresheet is in {output}.", *kept
