"""Adds up each player's record over many matches. Only finished hands count."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import chain, groupby, permutations

from referee.base.text import Json, fold
from referee.core.players import Players, name_key
from referee.core.review import Declare, Verdict
from referee.games import find_game
from referee.reports.season.rating import ratings
from referee.session.match_record import EndedBy, MatchRecord, record_of
from referee.session.session import Session

Matches = Sequence[MatchRecord]
# The fields of PlayerStats that are in no JSON or table.
FOR_DISPLAY_ONLY = ("outcomes", "has_totals_without_a_unit")


def is_counted(match: MatchRecord) -> bool:
    return bool(match.participants) and match.ended_by is not EndedBy.ABANDONED


def with_declares(path: str, session: Session, player: str | None = None) -> MatchRecord:
    """Returns the match's record, including the analysis of each declare.

    Missed wins are slow to find, so they are included only for matches of the given `player`.
    """
    game, declares, missed = session.game, [], []
    in_depth = player is not None and name_key(player) in map(name_key, session.players)
    for hand in session.counted_hands():
        if declare := game.judge(hand.record).declare:
            declares.append(declare)
        if in_depth:
            missed += game.who_missed_a_win(hand.record, hand.settled)
    return record_of(path, session)._replace(declares=declares, missed_wins=missed)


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
    """One player's record in one game. docs/reference/json.md defines each figure."""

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
    outcomes: list[str] = field(default_factory=list)
    # A sheet's totals for a game of rounds may count games, rounds or cards.
    has_totals_without_a_unit: bool = False

    @property
    def match_points(self) -> float:
        return self.matches_won + self.matches_drawn / 2

    @property
    def head_to_head_adds_up(self) -> bool:
        """Whether the matches against each opponent add up to the matches played.

        They do not for a player who came first among three or more, and so "beat" several at once.
        """
        return sum(against.matches for against in self.head_to_head.values()) == self.matches

    def add_match(self, seat: int, match: MatchRecord) -> None:
        """Adds a match in which this player had the given seat."""
        name = f"{day.year:04}-{day.month:02}" if (day := match.day) else "undated"
        month = self.months.setdefault(name, Month())
        if match.first_place and seat in match.participants:
            self._add_outcome(match.result_for(seat))
        opening = match.opening
        self._add_points(opening.totals[seat], match)
        if match.counts_wins and seat in match.opening_seats:
            self._add_hands(month, played=opening.played, won=opening.totals[seat])
            self.has_totals_without_a_unit |= (
                bool(match.row_order) and match.game.grammar.has_rounds
            )
        if match.results:  # A row of a sheet has only its totals.
            self._add_results(seat, match, month)
        for declare in match.declares:
            if declare.seat == seat:
                self._add_declare(declare, month)
        month.missed_wins += match.missed_wins.count(seat)

    def _add_results(self, seat: int, match: MatchRecord, month: Month) -> None:
        played = [result for result in match.results if seat not in result.absent]
        wins = [result.winner == seat for result in played]
        figures = [figures[seat] for figures in map(match.match_format.figures, played) if figures]
        self._add_points(sum(result.points[seat] for result in played), match)
        self._add_hands(month, played=len(played), won=sum(wins))
        self.best_hand = max(
            figures if self.best_hand is None else [*figures, self.best_hand], default=None
        )
        self.longest_streak = max(self.longest_streak, _longest_run(wins))

    def _add_points(self, points: int, match: MatchRecord) -> None:
        self.points += points
        self.card_points += 0 if match.counts_wins else points

    def _add_hands(self, month: Month, *, played: int, won: int) -> None:
        for period in self, month:
            period.hands += played
            period.hands_won += won

    def _add_outcome(self, result: str) -> None:
        self.outcomes.append(result)
        self.matches += 1
        self.matches_won += result == "won"
        self.matches_drawn += result == "drawn"
        self.matches_lost += result == "lost"

    def _add_declare(self, declare: Declare, month: Month) -> None:
        for period in self, month:
            period.slips += declare.verdict is Verdict.SLIP
        self.declares += 1
        self.declares_right += declare.right
        if declare.verdict is Verdict.GAMBLE:
            self.gambles += 1
            self.gambles_won += declare.right
            self.gambles_expected += declare.chance or 0


StatsByGame = dict[str, list[PlayerStats]]


def stats_by_game(matches: Iterable[MatchRecord], player: str | None = None) -> StatsByGame:
    """Returns each game's player records, most wins first, or only the given `player`'s."""
    by_game: dict[str, list[MatchRecord]] = defaultdict(list)
    for match in matches:
        if match.ended_by is not EndedBy.ABANDONED:
            by_game[match.game.key].append(match)
    games = {}
    for game in sorted(by_game, reverse=True):
        records = _records(by_game[game], rated=find_game(game).is_rated)
        if wanted := [r for r in records if player is None or name_key(r.name) == name_key(player)]:
            games[game] = sorted(wanted, key=lambda r: (-r.matches_won, -r.hands_won, r.name))
    return games


def _records(matches: list[MatchRecord], *, rated: bool) -> list[PlayerStats]:
    """Returns a record for each player of one game, under their most frequent spelling."""
    known: dict[str, PlayerStats] = {}
    tables = [match.players for match in matches]
    key_of = _keying(tables)
    for name, _ in Counter(chain(*tables)).most_common():
        known.setdefault(key_of(name), PlayerStats(name))
    for match in sorted(matches, key=lambda match: match.order):
        seated = [known[key_of(name)] for name in match.players]
        _add_head_to_head(seated, match)
        for seat, record in enumerate(seated):
            record.add_match(seat, match)
    won = {r.name: {o: h.hands_won for o, h in r.head_to_head.items()} for r in known.values()}
    rating = ratings(won) if rated else {}
    for record in known.values():
        record.rating = rating.get(record.name)
        record.match_streak = _longest_run(result == "won" for result in record.outcomes)
    return list(known.values())


def _keying(tables: list[Players]) -> Callable[[str], str]:
    """Returns a function that maps spellings of one player's name to the same key.

    Names that differ only in the style of apostrophe are one player, unless they played each other.
    """
    seated = (Counter(map(name_key, players)) for players in tables)
    apart = {key for table in seated for key, seats in table.items() if seats > 1}
    return lambda name: fold(name) if name_key(name) in apart else name_key(name)


def _add_head_to_head(seated: list[PlayerStats], match: MatchRecord) -> None:
    first = match.first_place
    tables = Counter((result.winner, result.absent) for result in match.results)
    for (seat, record), (other, opponent) in permutations(enumerate(seated), 2):
        against = record.head_to_head.setdefault(opponent.name, HeadToHead())
        if seat not in match.participants or other not in match.participants:
            continue
        if match.counts_wins and seat in match.opening_seats and other in match.opening_seats:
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
    left_out = FOR_DISPLAY_ONLY if with_months else (*FOR_DISPLAY_ONLY, "months")
    return {
        game: [
            {key: value for key, value in asdict(record).items() if key not in left_out}
            for record in records
        ]
        for game, records in games.items()
    }
