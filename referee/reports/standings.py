"""Statistics as tables for people."""

from collections.abc import Iterator, Sequence

from referee.games import GAMES
from referee.reports.blocks import Block, Grid, Heading
from referee.reports.stats import PlayerRecord


def standings(games: dict[str, list[PlayerRecord]]) -> Iterator[Block]:
    for key, records in games.items():
        title, hand = GAMES[key].title, GAMES[key].hand_word
        hands_won = f"{hand.capitalize()}s won"
        yield Heading(title)
        yield Grid(
            ("Player", "Matches won", hands_won, "Points", f"Best {hand}", "Streak"),
            list(map(_results, records)),
        )
        if any(record.declares for record in records):
            yield Heading(f"{title}: declares")
            headings = ("Player", "Declares right", "Slips", "Gambles won", "Expected")
            yield Grid(headings, list(map(_declares, records)))
        yield Heading(f"{title}: head to head")
        yield Grid(
            ("Players", "Matches won-lost-drawn", f"{hands_won}-lost"), list(_pairings(records))
        )


def _results(record: PlayerRecord) -> Sequence[str]:
    return (
        record.name,
        f"{record.matches_won} of {record.matches}",
        f"{record.hands_won} of {record.hands}",
        str(record.points),
        "-" if record.best_hand is None else str(record.best_hand),
        str(record.longest_streak),
    )


def _declares(record: PlayerRecord) -> Sequence[str]:
    return (
        record.name,
        f"{record.declares_right} of {record.declares}",
        str(record.slips),
        f"{record.gambles_won} of {record.gambles}",
        f"{record.gambles_expected:.1f}",
    )


def _pairings(records: list[PlayerRecord]) -> Iterator[Sequence[str]]:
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
