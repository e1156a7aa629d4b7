"""Players' records across many matches. Only settled hands count."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from itertools import chain, groupby, permutations
from typing import NamedTuple

from referee.base.text import Json, fold
from referee.core.match import MatchScore, Points, Result
from referee.core.players import Players, name_key
from referee.core.review import Declare, Verdict
from referee.games import find_game
from referee.reports.season.rating import ratings
from referee.session import dates
from referee.session.session import Session
from referee.session.settings import Settings
from referee.storage.search.search import Found

# Many matches, each after the name of its file or row.
Matches = Iterable[tuple[str, Session]]


class Facts(NamedTuple):
    """What statistics need of one match. `missed_wins` lists a seat for each.

    The `opening` score was brought forward, for those in `opening_seats`.
    """

    settings: Settings
    players: Players
    participants: set[int]
    first_place: list[int]
    opening: MatchScore
    opening_seats: set[int]
    results: list[Result]
    declares: list[Declare]
    missed_wins: list[int]

    @property
    def counts_wins(self) -> bool:
        return self.settings.match_format.points is Points.WINS

    def counts_for(self, seat: int) -> bool:
        """Whether the match is over, and this player played in it."""
        return bool(self.first_place) and seat in self.participants


def facts_of(session: Session, player: str | None = None) -> Facts:
    """The facts of one match. Missed wins are slow to find, so are sought for a `player` only."""
    game, declares, missed = session.game, [], []
    in_depth = player is not None and name_key(player) in map(name_key, session.players)
    for hand in session.counted_hands():
        if declare := game.judge(hand.record).declare:
            declares.append(declare)
        if in_depth:
            missed += game.who_missed_a_win(hand.record, hand.settled)
    return Facts(
        settings=session.settings,
        players=session.players,
        participants=session.participants(),
        first_place=session.first_place(),
        opening=session.opening_score,
        opening_seats=session.seats_brought_forward(),
        results=session.results,
        declares=declares,
        missed_wins=missed,
    )


def facts_of_each(matches: Matches) -> list[Found[Facts]]:
    return [Found(path, session.settings.started, facts_of(session)) for path, session in matches]


@dataclass
class HeadToHead:
    matches_won: int = 0
    matches_lost: int = 0
    matches_drawn: int = 0
    hands_won: int = 0
    hands_lost: int = 0

    @property
    def matches(self) -> int:
        return self.matches_won + self.matches_lost + self.matches_drawn


@dataclass
class Month:
    hands: int = 0
    hands_won: int = 0
    slips: int = 0
    missed_wins: int = 0


@dataclass
class PlayerStats:
    """One player in one game. docs/season.md defines each figure."""

    name: str
    matches: int = 0
    matches_won: int = 0
    match_streak: int = 0
    rating: float | None = None
    hands: int = 0
    hands_won: int = 0
    points: int = 0
    card_points: int = 0
    best_hand: int | None = None
    longest_streak: int = 0
    declares: int = 0
    declares_right: int = 0
    slips: int = 0
    gambles: int = 0
    gambles_won: int = 0
    gambles_expected: float = 0.0
    matches_drawn: int = 0
    matches_lost: int = 0
    head_to_head: dict[str, HeadToHead] = field(default_factory=dict)
    months: dict[str, Month] = field(default_factory=dict)

    @property
    def match_points(self) -> float:
        return self.matches_won + self.matches_drawn / 2

    def add_match(self, seat: int, match: Facts) -> None:
        started, match_format = match.settings.started, match.settings.match_format
        name = dates.day_of(started).isoformat()[:7] if started else "undated"
        month = self.months.setdefault(name, Month())
        played = [result for result in match.results if seat not in result.absent]
        wins = [result.winner == seat for result in played]
        points = match.opening.totals[seat] + sum(result.points[seat] for result in played)
        figures = [figures[seat] for figures in map(match_format.figures, played) if figures]
        self.matches += match.counts_for(seat)
        self.matches_won += match.first_place == [seat]
        if match.counts_for(seat):
            self.matches_drawn += seat in match.first_place and len(match.first_place) > 1
            self.matches_lost += seat not in match.first_place
        self.points += points
        self.card_points += 0 if match.counts_wins else points
        self.best_hand = max(
            figures if self.best_hand is None else [*figures, self.best_hand], default=None
        )
        self.longest_streak = max(self.longest_streak, _longest_run(wins))
        declares = [declare for declare in match.declares if declare.seat == seat]
        for period in self, month:
            period.hands += len(played)
            period.hands_won += sum(wins)
            if match.counts_wins and seat in match.opening_seats:
                period.hands += match.opening.played
                period.hands_won += match.opening.totals[seat]
            period.slips += sum(declare.verdict is Verdict.SLIP for declare in declares)
        month.missed_wins += match.missed_wins.count(seat)
        for declare in declares:
            self._add_declare(declare)

    def _add_declare(self, declare: Declare) -> None:
        self.declares += 1
        self.declares_right += declare.right
        if declare.verdict is Verdict.GAMBLE:
            self.gambles += 1
            self.gambles_won += declare.right
            self.gambles_expected += declare.chance or 0


StatsByGame = dict[str, list[PlayerStats]]


def stats_by_game(matches: Iterable[Found[Facts]], player: str | None = None) -> StatsByGame:
    """Each game's players, or the one `player`. Those with most matches won come first."""
    by_game: dict[str, list[Found[Facts]]] = defaultdict(list)
    for match in matches:
        by_game[match.digest.settings.kind.key].append(match)
    games = {}
    for game in sorted(by_game, reverse=True):
        records = _records(by_game[game], rated=find_game(game).is_rated)
        if wanted := [r for r in records if player is None or name_key(r.name) == name_key(player)]:
            games[game] = sorted(wanted, key=lambda r: (-r.matches_won, -r.hands_won, r.name))
    return games


def _records(matches: list[Found[Facts]], *, rated: bool) -> list[PlayerStats]:
    """The players of one game. Names are matched without regard to case, and shown as usual."""
    known: dict[str, PlayerStats] = {}
    tables = [match.digest.players for match in matches]
    key_of = _keying(tables)
    for name, _ in Counter(chain(*tables)).most_common():
        known.setdefault(key_of(name), PlayerStats(name))
    outcomes: dict[str, list[bool]] = defaultdict(list)
    for _, _, match in sorted(matches, key=lambda match: match.order):
        seated = [known[key_of(name)] for name in match.players]
        _add_head_to_head(seated, match)
        for seat, record in enumerate(seated):
            record.add_match(seat, match)
            if match.counts_for(seat):
                outcomes[record.name].append(match.first_place == [seat])
    won = {r.name: {o: h.hands_won for o, h in r.head_to_head.items()} for r in known.values()}
    rating = ratings(won) if rated else {}
    for record in known.values():
        record.rating = rating.get(record.name)
        record.match_streak = _longest_run(outcomes[record.name])
    return list(known.values())


def _keying(tables: list[Players]) -> Callable[[str], str]:
    """What makes two names one player. Two who differ only in an apostrophe, but met, are two."""
    seated = (Counter(map(name_key, players)) for players in tables)
    apart = {key for table in seated for key, seats in table.items() if seats > 1}
    return lambda name: fold(name) if name_key(name) in apart else name_key(name)


def _add_head_to_head(seated: list[PlayerStats], match: Facts) -> None:
    first = match.first_place
    tables = Counter((result.winner, result.absent) for result in match.results)
    for (seat, record), (other, opponent) in permutations(enumerate(seated), 2):
        against = record.head_to_head.setdefault(opponent.name, HeadToHead())
        if not match.participants.issuperset((seat, other)):
            continue
        if match.counts_wins and match.opening_seats.issuperset((seat, other)):
            against.hands_won += match.opening.totals[seat]
            against.hands_lost += match.opening.totals[other]
        against.matches_won += seat in first and other not in first
        against.matches_lost += other in first and seat not in first
        against.matches_drawn += seat in first and other in first
        for (winner, absent), hands in tables.items():
            if absent.isdisjoint((seat, other)):
                against.hands_won += hands if winner == seat else 0
                against.hands_lost += hands if winner == other else 0


def _longest_run(wins: Iterable[bool]) -> int:
    return max((len(list(run)) for won, run in groupby(wins) if won), default=0)


def to_json(games: StatsByGame, *, with_months: bool) -> Json:
    return {
        game: [
            {key: value for key, value in asdict(record).items() if with_months or key != "months"}
            for record in records
        ]
        for game, records in games.items()
    }
