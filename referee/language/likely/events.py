"""Reads a line that reports several events at once, such as "Tom, then Lily".

Players type those when they are catching up.
"""

import re
from collections.abc import Callable

from referee.base.text import NUMBERS, fold
from referee.core.clues import Clue, Clues, Cue
from referee.core.entry import MatchVerb
from referee.core.notation.words import not_understood, split_words, unreadable
from referee.core.players import with_figures
from referee.language import units
from referee.language.clues.picking import extract_clues
from referee.language.keys import NOBODY, is_everyday, name_keys, won_by_key
from referee.language.meanings import Entries, Meaning, Offer, PredictedRefusal
from referee.language.offers import entering, offered
from referee.session.session import Session

# Reads a text as one whole event.
Reader = Callable[[Session, str], Meaning | None]

_THEN = r"(?i)\bthen\b"
_PAUSE = r"(?i)[,.;!&]|\band\b"
_AROUND_A_PART = r"(?i)^(?:\W|\band\b|\bthen\b)+|(?:[\s,.;]|\band\b)+$"
_STARTS_AN_EVENT = (Cue.NAME, Cue.NOBODY, Cue.PLACE)
_MOST_EVENTS, _MOST_WORDS_IN_AN_EVENT = 20, 30
WINNING = (Cue.WON, Cue.GOT, Cue.BEAT, Cue.LOST, Cue.POINT)
_TIMES = {word: number for number, word in enumerate(NUMBERS) if number} | {"twice": 2, "both": 2}
_COUNT = (
    r"(?i)(?<!\S)(?:(?:the )?(?:next|last|first|other|another) |all |x ?)?"
    # Without the flag a, a Turkish dotless i would match the i of "twice".
    rf"(?P<number>(?a:[1-9]\d?|{'|'.join(_TIMES)}))\b(?: more| straight)?"
    r"(?: (?P<unit>UNITS|point|win|time)s?\b)?(?: in a row| of them)?"
)
# What follows these is a card or a total: "won with 9", "has won 3".
_NO_COUNT_FOLLOWS = r"(?i)\b(?:has|have|now)\b|\b(?:the|an?|with|at|to|on) $"
_BEFORE_A_COUNT_OF_ALL = (
    r"(?i)\b(?:missed|forgot|skipped|played|(?<!best )(?<!score )(?<!best out )of(?: the last)?) $"
)


def says_there_are_several(session: Session, clues: Clues) -> bool:
    is_counted = times_won(session, clues)[0] > 1 and len(clues.numbers) < len(session.seats)
    return is_counted or bool(re.search(_THEN, clues.text))


def leaves_some_out(session: Session, clues: Clues, offer: Offer) -> bool:
    """Returns whether the line counts the hands played, and the offer has another number of them.

    "Missed three hands, Ann won two" does not say who won the third.
    """
    entries = offer.meant.entries if isinstance(offer.meant, Entries) else ()
    results = sum(entry.verb in session.game.grammar.result_verbs for entry in entries)
    results += sum(e.after or sum(e.scores) for e in entries if e.verb is MatchVerb.SCORE)
    if not results:
        return False
    if counts := [clue.number for clue in clues.of(Cue.NUMBER) if _counts_all_played(clues, clue)]:
        return results not in counts
    return results == 1 and clues.has(Cue.MISSED) and clues.has(Cue.UNITS)


def _counts_all_played(clues: Clues, number: Clue) -> bool:
    before = clues.text[: number.start]
    if re.search(_BEFORE_A_COUNT_OF_ALL, before):
        return True
    is_of_hands = any(clue.tells(Cue.UNITS, Cue.MORE) for clue in clues.after(number)[:1])
    is_nobodys = not clues.in_clause(number.clause).has(Cue.NAME, Cue.NOBODY, *WINNING)
    return is_of_hands and is_nobodys and not re.search(r"(?i)\bafter $", before)


def several(session: Session, clues: Clues, read: Reader) -> Meaning | None:
    """Splits the line into events, and offers them together. Returns None if any part is unclear.

    Each event is the shortest stretch that `read` accepts, given the events before it. A number in
    the opening chatter, as in "missed 3 hands", must equal their count.
    """
    is_one_players = len(clues.seats) == 1 and not says_there_are_several(session, clues)
    if is_one_players and clues.has(Cue.WON) and clues.has(Cue.LOST) and not clues.has(Cue.IT):
        return None  # "Tom won, Tom lost" may be a change of mind.
    found = Entries(())
    table, start, announced = session, 0, set[int]()
    for end in [*_cuts(clues), len(clues.text)]:
        if len(clues.text[start:end].split()) > _MOST_WORDS_IN_AN_EVENT:
            break  # This runs at every key press.
        part = list(extract_clues(table, re.sub(_AROUND_A_PART, "", clues.text[start:end])))[-1]
        times, once = times_won(table, part)
        if found.entries and not part.has(*_STARTS_AN_EVENT) and part.has(Cue.WON, Cue.CLAIMED):
            once = f"{table.notation.name_in(found.entries[-1])} {once}"  # "And then won again."
        event = read(table, once) if _may_stand_alone(part, clues) else None
        is_read = isinstance(event, Offer) or (end == len(clues.text) and found.entries)
        if (
            is_read
            and isinstance(event, Offer | PredictedRefusal)
            and isinstance(event.meant, Entries)
        ):
            found = Entries(found.entries + event.meant.entries * times)
            so_far = offered(session, found)
            if isinstance(so_far, PredictedRefusal):
                return so_far
            table, start = so_far.leads_to or table, end
        elif _is_talk(part) and not clues.text[start:end].rstrip()[-1:].isalnum():
            start, announced = end, announced.union(part.numbers)
    if found.entries and re.match(_THEN, rest := clues.text[start:].strip()):
        return unreadable(f"{not_understood(rest)} Nothing is entered. Type one thing at a time.")
    is_whole = start == len(clues.text) and announced <= {len(found.entries)}
    if not (is_whole and 1 < len(found.entries) <= _MOST_EVENTS):
        return None
    return _with_new_score(session, offered(session, found))


def by_keys(session: Session, typed: str) -> Meaning | None:
    """Reads several wins typed as shortcut keys, such as "b b a", or returns None."""
    words, keys = split_words(fold(typed)), [*name_keys(session), NOBODY]
    if any(len(word) > 1 and is_everyday(session, word) for word in words):
        return None  # "no no" is not two wins for Nora.
    are_counts = len(words) == len(session.seats) and all(map(str.isdecimal, words))
    if are_counts or not 1 < len(words) <= _MOST_EVENTS:
        return None
    results = [won_by_key(session, w) if w in keys or not w.isdecimal() else [] for w in words]
    if any(len(each) != 1 for each in results):
        return None
    return _with_new_score(session, entering(session, *(result for (result,) in results)))


def _with_new_score(session: Session, offer: Offer | PredictedRefusal) -> Offer | PredictedRefusal:
    if isinstance(offer, Offer) and offer.leads_to:
        return offer._replace(remark=_new_score(session, offer.leads_to))
    return offer


def _cuts(clues: Clues) -> list[int]:
    """Returns the offsets at which an event may start: "then", a comma, or a name with a verb."""
    things = clues.of(*_STARTS_AN_EVENT, Cue.CARD)
    pauses = (found.end() for found in re.finditer(_PAUSE, clues.text))
    cuts = {pause for pause in pauses if things and pause <= things[-1].start}
    cuts |= {found.start() for found in re.finditer(_THEN, clues.text)}
    cuts |= {clue.start for clue in clues.of(*_STARTS_AN_EVENT) if _opens_an_event(clues, clue)}
    return sorted(cuts - {0})


def _opens_an_event(clues: Clues, clue: Clue) -> bool:
    """Returns whether the clue starts an event of its own, as Lily in "Tom beat Lily" does not."""
    for following in clues.after(clue)[:1]:
        if clue.tells(Cue.PLACE):
            return following.tells(Cue.NAME, Cue.NOBODY, Cue.TO)
        return following.tells(*WINNING) or following.is_a_move or _is_a_list(clues)
    return _is_a_list(clues)


def _is_a_list(clues: Clues) -> bool:
    return clues.has_only(Cue.NAME, Cue.NOBODY) and (
        "," in clues.text or len(clues.of(Cue.NAME)) > 2
    )


def _may_stand_alone(part: Clues, line: Clues) -> bool:
    """Returns whether this part can be a whole event. "Lily" in "Lily and Tom won" cannot."""
    if part.has(Cue.CLAIMED) and not (part.cards or part.has(*WINNING, Cue.FAILED)):
        return False
    is_bare = part.has_only(Cue.NAME, Cue.NOBODY)
    return not is_bare or _is_a_list(line) or bool(re.search(_THEN, line.text))


def _is_talk(part: Clues) -> bool:
    """Returns whether this part of the line is only chatter, such as "catching up".

    Chatter may be skipped.
    """
    is_taking_back = any(not clue.is_weak for clue in part.of(Cue.UNDO))
    return not (is_taking_back or part.denied or part.has(*_STARTS_AN_EVENT, Cue.CARD))


def _new_score(before: Session, after: Session) -> str:
    if after.in_play and (tally := after.view().tally):
        counts = with_figures(after.present, (tally.counts[seat] for seat in after.seats))
        return f"That makes it {counts} in {tally.unit}s."
    is_new = after.score.totals != before.score.totals
    return f"That makes it {with_figures(after.players, after.score.totals)}." if is_new else ""


def times_won(session: Session, clues: Clues) -> tuple[int, str]:
    """Returns how many wins the line reports, and the line reworded as a single win.

    "Ann won twice" gives (2, "Ann won one").
    """
    is_of_play = session.notation.scored or clues.has(Cue.CARD, Cue.SUIT, Cue.CLAIMED, Cue.PLACE)
    pattern = _COUNT.replace("UNITS", "|".join(units.all_words()))
    for found in () if is_of_play else re.finditer(pattern, clues.text):
        if _is_a_count(clues, found):
            number, unit = found["number"].lower(), (found["unit"] or "").lower()
            once = f"the {unit}" if unit in units.all_words() else "one"
            text = clues.text[: found.start()] + once + clues.text[found.end() :]
            return _TIMES.get(number) or int(number), text
    return 1, clues.text


def _is_a_count(clues: Clues, found: re.Match[str]) -> bool:
    leading = [clue for clue in clues if clue.start < found.start()]
    if re.search(_NO_COUNT_FOLLOWS, clues.text[: found.start()]):
        return False
    if leading and leading[-1].tells(Cue.MISSED):
        return False
    if found[0] == found["number"] and found[0].lower() != "twice":
        is_a_score = re.match(r"\s*(?:[-–:/]|to\b)?\s*\d", clues.text[found.end() :])
        return bool(leading and leading[-1].tells(*WINNING) and not is_a_score)
    is_of_the_record = clues.has(Cue.MEND, Cue.WAS, Cue.STANDING, Cue.TARGET, Cue.LONGER)
    return any(clue.tells(*WINNING) for clue in leading) or not is_of_the_record
