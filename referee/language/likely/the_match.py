"""Guesses at lines about the match itself: who plays, how long it lasts, and when it ends."""

import re

from referee.base.text import fold
from referee.core.clues import Clue, Clues, Cue
from referee.core.entry import Entry, MatchVerb
from referee.core.match import Ending
from referee.core.players import normalized_name, seat_players
from referee.language import units
from referee.language.clues.vocabulary import is_slip, vocabulary_of
from referee.language.meanings import Command, CommandName, Meaning
from referee.language.offers import entering, offered
from referee.session.corrections.edits import Correction, Extending
from referee.session.session import Session

_MOST_WORDS_IN_A_NEW_NAME = 3
_SHORTEST_NAME_THAT_A_SLIP_HIDES = 5
_FOR_NOW = r"(?i)\b(?:tonight|today|(?:the|a) (?:night|day)|for now)\b"
_NOT_YET = (
    r"(?i)\b(?:after|before|until|till|once|at \d"
    r"|in (?:an? (?:bit|min|mo|sec|while|hour)|\d|five|ten))"
)
_A_SIDE = r"(?i)\b(?:on|at|to) (?:the|my|her|\S+s) left\b|\bleft of\b"
# As in "cousin Lucy's".
_AROUND_A_NAME = r"^[a-z ]+ (?=[A-Z])|['’]s$"


def rematch(session: Session, clues: Clues) -> Meaning | None:
    is_asked = session.score.over and clues.has(Cue.REMATCH)
    return offered(session, Command(CommandName.REMATCH)) if is_asked else None


def length(session: Session, clues: Clues) -> Meaning | None:
    if short := re.fullmatch(r"(?i)bo(\d{1,6})", clues.text):
        return offered(session, Correction(Extending({Ending.BEST_OF: int(short[1])})))
    if not clues.numbers or clues.seats:
        return None
    number, is_plain = clues.numbers[-1], not clues.has(Cue.UNKNOWN)
    is_bare = clues.has_only(Cue.TO, Cue.NUMBER, Cue.POINT, Cue.WON, Cue.LONGER, Cue.IT, Cue.MATCH)
    if clues.has(Cue.BEST_OF):
        ending = Ending.BEST_OF
    elif clues.has(Cue.TARGET) or (len(clues.numbers) == 1 and clues.has(Cue.TO) and is_bare):
        ending = Ending.TARGET
    elif clues.has(Cue.UNITS, Cue.MORE) and is_plain:
        ending, number = Ending.HANDS, number + session.score.played * clues.has(Cue.MORE)
    elif clues.has(Cue.LONGER) and is_plain:
        ending = session.settings.match_format.ending or Ending.TARGET
    else:
        return None
    return offered(session, Correction(Extending({ending: number})))


def coming_and_going(session: Session, clues: Clues) -> Meaning | None:
    if not session.game.grammar.players_come_and_go:
        return None
    if clues.has(Cue.WON, Cue.POINT, Cue.LAST, Cue.PLACE):
        return None
    if re.search(_NOT_YET, clues.text) and not session.in_play:
        return None
    found: list[Entry[MatchVerb]] = []
    newcomers = new_names(session, clues) if clues.has(Cue.JOINS) else []
    for verb in clues.of(Cue.JOINS, Cue.LEAVES):
        name = clues.subject_of(verb)
        seat = name.seat if name else None
        is_about_them = name and not name.is_slip and name.clause == verb.clause
        if verb.tells(Cue.LEAVES) and seat is not None and not _is_no_leaving(clues, verb):
            found.append(Entry(MatchVerb.LEAVES, seat))
        elif verb.tells(Cue.JOINS) and seat in session.absent:
            found.append(Entry(MatchVerb.JOINS, seat))
        elif verb.tells(Cue.JOINS) and not (is_about_them and name in clues.before(verb)):
            found += (Entry(MatchVerb.JOINS, newcomer=new) for new in newcomers)
    is_one_missed = "join" in clues.text.lower() and all(e.verb is MatchVerb.LEAVES for e in found)
    if not found or is_one_missed:
        return None
    doubts = (
        f"{player} is playing already. Is {entry.newcomer} somebody else?"
        for entry in found
        for player in session.present
        if is_slip(fold(entry.newcomer), fold(player), _SHORTEST_NAME_THAT_A_SLIP_HIDES)
    )
    return entering(session, *dict.fromkeys(found), remark=next(doubts, ""))


def _is_no_leaving(clues: Clues, verb: Clue) -> bool:
    """Returns True for "left the door open", "on Tom's left" and "leaves next game"."""
    if any(side.start() <= verb.start < side.end() for side in re.finditer(_A_SIDE, clues.text)):
        return True
    if re.search(r"(?i)\bnext\b", clues.text[verb.end :]):
        return True
    following = next(iter(clues.after(verb)), None)
    if following is None or not following.tells(Cue.UNKNOWN):
        return False
    return bool(clues.text[verb.end : following.start].strip())


def new_names(session: Session, clues: Clues) -> list[str]:
    """Returns the words that may be a new player's name: capitalised ones, or a lone unknown."""
    known, text = vocabulary_of(type(session.game)).cues, clues.text
    spans: list[tuple[int, int]] = []
    for clue in clues:
        word = text[clue.start : clue.end]
        is_odd = (clue.tells(Cue.UNKNOWN) or clue.is_slip) and (normalized_name(word),) not in known
        is_proper = clue.start and word.istitle() and not clue.tells(Cue.NAME, Cue.JOINS)
        if is_odd or is_proper:
            goes_on = spans and text[spans[-1][1] : clue.start] in (" ", "-")
            spans.append((spans.pop()[0] if goes_on else clue.start, clue.end))
    spans = [s for s in spans if not re.search(r"(?i)\b(?:the|an?|some|of) $", text[: s[0]])]
    names = [re.sub(_AROUND_A_NAME, "", text[start:end]) for start, end in spans]
    names = [name for name in names if name[:1].isalpha()]
    names = [name for name in names if name[0].isupper()] or names * (len(names) == 1)
    short = (name for name in names if len(name.split()) <= _MOST_WORDS_IN_A_NEW_NAME)
    return [seat_players([name.title() if name.islower() else name])[0] for name in short]


def concession(session: Session, clues: Clues) -> Meaning | None:
    """Reads a line such as "Bob gives up": of the hand in play, or else of the match."""
    verb = next(iter(clues.of(Cue.CONCEDES)), None)
    name = verb and clues.subject_of(verb)
    if not name or name.seat is None:
        return None
    quitter, others = session.players[name.seat], [s for s in session.seats if s != name.seat]
    is_one_hand = (session.in_play or clues.has(Cue.UNIT)) and not clues.has(Cue.MATCH)
    if len(others) > 1:
        return entering(session, Entry(MatchVerb.LEAVES, name.seat))
    if is_one_hand and session.game.grammar.units:
        entry = Entry(units.unit_meant(session, clues).wins, others[0])
        remark = f"For the whole match, type `{quitter} resigns`."
        return entering(session, entry, remark=remark)
    remark = f"That ends the match. For one {session.game.hand_word}, type who won it."
    return entering(session, Entry(MatchVerb.RESIGNS, name.seat), remark=remark)


def stopping(session: Session, clues: Clues) -> Meaning | None:
    """Reads a line such as "we're done", and offers to finish the match or only to quit for now."""
    if not clues.has(Cue.FINISH, Cue.GOODNIGHT):
        return None
    is_for_now = clues.has(Cue.GOODNIGHT) or re.search(_FOR_NOW, clues.text)
    if session.score.over or (is_for_now and not re.search(r"(?i)\b(?:match|game)", clues.text)):
        remark = "" if session.score.over else "The match can go on later. To end it, `finish`."
        return offered(session, Command(CommandName.QUIT), remark)
    thrown_in = f"That throws this {session.game.hand_word} in." if session.in_play else ""
    return entering(session, Entry(MatchVerb.FINISH), remark=thrown_in)
