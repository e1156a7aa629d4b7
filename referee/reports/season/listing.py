"""Describes a match in one line, for lists of results."""

from collections.abc import Callable

from referee.base.text import Json, listed
from referee.core.players import with_figures
from referee.session import dates
from referee.session.match_record import EndedBy, MatchRecord

_HOW = {EndedBy.RESIGNATION: " by resignation", EndedBy.WALKOVER: " by walkover"}


def standing(match: MatchRecord) -> str:
    """Returns the game and the score, as in "Stand Off, best of 3: Ann 2, Bob 1"."""
    who = with_figures(match.players, match.totals) or listed(match.players)
    return f"{match.description}: {who}"


def who_beat_whom(match: MatchRecord, keep_whole: Callable[[str], str] = str) -> str:
    """Returns the outcome with the winner first, such as "Ann beat Bob 5-3".

    Every name and score passes through `keep_whole`, which may mark it as unbreakable or escape it.
    """
    seats, first, how = match.best_first(), match.first_place, _HOW.get(match.ended_by, "")
    names = [keep_whole(match.players[seat]) for seat in seats]
    figures = list(map(match.total, seats))
    if match.ended_by is EndedBy.ABANDONED:
        return f"{listed(names)}: abandoned"
    if not match.totals and match.winner:
        return f"{names[0]} beat {listed(names[1:])}{how}"
    if not match.totals:
        return f"{listed(names[: len(first)])} drew"
    if len(seats) != 2:
        verb = f"won{how}" if match.winner else "drew"
        outcome = f"{listed(names[: len(first)])} {verb}" if first else "Unfinished"
        scores = (keep_whole(f"{match.players[seat]} {match.total(seat)}") for seat in seats)
        return f"{outcome} ({', '.join(scores)})"
    score = keep_whole((" to " if min(figures) < 0 else "-").join(map(str, figures)))
    if match.winner:
        return f"{names[0]} beat {names[1]}{how and f'{how}, at'} {score}"
    return f"{listed(names)} {f'drew {score}' if first else f'stand at {score}, unfinished'}"


def listed_line(match: MatchRecord) -> str:
    if match.winner:
        ending = f"{match.winner} won{_HOW.get(match.ended_by, '')}"
    elif match.ended_by is EndedBy.ABANDONED:
        ending = "It was abandoned"
    else:
        ending = "Drawn" if match.ended_by else "Unfinished"
    return f"{match.day or 'undated'!s:<10}  {match.path}  {standing(match)}. {ending}."


def listed_json(match: MatchRecord) -> Json:
    return {
        "file": match.path,
        "started": match.started and dates.in_iso_form(match.started),
        "game": match.game.key,
        "players": list(match.players),
        "totals": list(map(match.total, range(len(match.players)))),
        "over": bool(match.ended_by),
        "abandoned": match.ended_by is EndedBy.ABANDONED,
        "winner": match.winner,
    }
