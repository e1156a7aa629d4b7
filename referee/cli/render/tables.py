"""Statistics as tables for people."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from referee.games import GAMES
from referee.reports.stats import PlayerRecord


def print_statistics(games: dict[str, list[PlayerRecord]]) -> None:
    console = Console(highlight=False)
    for key, records in games.items():
        title, hand = GAMES[key].title, GAMES[key].hand_word
        hands_won = f"{hand.capitalize()}s won"
        console.print(
            _table(
                title,
                ("Player", "Matches won", hands_won, "Points", f"Best {hand}", "Streak"),
                map(_results, records),
            )
        )
        if any(record.declares for record in records):
            headings = ("Player", "Declares right", "Slips", "Gambles won", "Expected")
            console.print(_table(f"{title}: declares", headings, map(_declares, records)))
        records_against = ("Players", "Matches won-lost-drawn", f"{hands_won}-lost")
        console.print(_table(f"{title}: head to head", records_against, _pairings(records)))


def _results(record: PlayerRecord) -> Sequence[object]:
    return (
        record.name,
        f"{record.matches_won} of {record.matches}",
        f"{record.hands_won} of {record.hands}",
        record.points,
        "-" if record.best_hand is None else record.best_hand,
        record.longest_streak,
    )


def _declares(record: PlayerRecord) -> Sequence[object]:
    return (
        record.name,
        f"{record.declares_right} of {record.declares}",
        record.slips,
        f"{record.gambles_won} of {record.gambles}",
        f"{record.gambles_expected:.1f}",
    )


def _pairings(records: list[PlayerRecord]) -> Iterable[Sequence[object]]:
    """Each pair once."""
    listed = set()
    for record in records:
        listed.add(record.name)
        for opponent, against in record.head_to_head.items():
            if opponent not in listed:
                yield (
                    f"{record.name} v {opponent}",
                    f"{against.matches_won}-{against.matches_lost}-{against.matches_drawn}",
                    f"{against.hands_won}-{against.hands_lost}",
                )


def _table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    table = Table(title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        # Text keeps rich from reading [bold] in a name as markup.
        table.add_row(*(Text(str(cell)) for cell in row))
    return table
