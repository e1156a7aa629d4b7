"""Players' records across many matches. Only settled hands count."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field

from referee.base.text import fold
from referee.base.tomlfile import Document
from referee.core.match import Format, Result
from referee.core.review import Declare, Verdict
from referee.session.session import Session


@dataclass
class HeadToHead:
    matches_won: int = 0
    matches_lost: int = 0
    matches_drawn: int = 0
    hands_won: int = 0
    hands_lost: int = 0


@dataclass
class PlayerRecord:
    """One player in one game. docs/after-the-game.md defines each figure."""

    name: str
    matches: int = 0
    matches_won: int = 0
    hands: int = 0
    hands_won: int = 0
    points: int = 0
    best_hand: int | None = None
    longest_streak: int = 0
    declares: int = 0
    declares_right: int = 0
    slips: int = 0
    gambles: int = 0
    gambles_won: int = 0
    gambles_expected: float = 0.0
    head_to_head: dict[str, HeadToHead] = field(default_factory=dict)

    def add_hands(self, seat: int, results: list[Result], match_format: Format) -> None:
        streak = 0
        for result in results:
            if seat in result.absent:
                continue
            won = result.winner == seat
            streak = streak + 1 if won else 0
            self.hands += 1
            self.hands_won += won
            self.points += result.points[seat]
            self.longest_streak = max(self.longest_streak, streak)
            figures = match_format.figures(result)
            if figures and (self.best_hand is None or figures[seat] > self.best_hand):
                self.best_hand = figures[seat]

    def add_declare(self, declare: Declare) -> None:
        self.declares += 1
        self.declares_right += declare.right
        self.slips += declare.verdict is Verdict.SLIP
        if declare.verdict is Verdict.GAMBLE:
            self.gambles += 1
            self.gambles_won += declare.right
            self.gambles_expected += declare.chance or 0


class Statistics:
    """Names are matched without regard to case, and shown as first met."""

    def __init__(self) -> None:
        self._games: dict[str, dict[str, PlayerRecord]] = defaultdict(dict)

    def add(self, session: Session) -> None:
        known, standing = self._games[session.game.key], session.standing
        records = [known.setdefault(fold(n), PlayerRecord(n)) for n in session.players]
        results = session.results
        first = standing.first_place
        tables = Counter((result.winner, result.absent) for result in results)
        for seat, record in enumerate(records):
            record.matches += standing.over
            record.matches_won += standing.winner == seat
            record.add_hands(seat, results, session.settings.format)
            for other, opponent in enumerate(records):
                if other != seat:
                    against = record.head_to_head.setdefault(opponent.name, HeadToHead())
                    against.matches_won += seat in first and other not in first
                    against.matches_lost += other in first and seat not in first
                    against.matches_drawn += seat in first and other in first
                    for (winner, absent), hands in tables.items():
                        if seat not in absent and other not in absent:
                            against.hands_won += hands if winner == seat else 0
                            against.hands_lost += hands if winner == other else 0
        for hand in session.counted_hands():
            if declare := session.game.judge(hand.record).declare:
                records[declare.seat].add_declare(declare)

    def by_game(self, player: str | None = None) -> dict[str, list[PlayerRecord]]:
        """The records of each game, best first, or only those of one `player`."""
        games = {}
        for game, known in sorted(self._games.items(), reverse=True):
            records = [
                r for name, r in known.items() if player is None or name == fold(player.strip())
            ]
            if records:
                games[game] = sorted(records, key=lambda r: (-r.matches_won, -r.hands_won, r.name))
        return games


def to_json(games: dict[str, list[PlayerRecord]]) -> Document:
    return {game: [asdict(record) for record in records] for game, records in games.items()}
