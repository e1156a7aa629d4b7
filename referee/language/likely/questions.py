"""Recognises questions, and maps each to a command that answers it without changing anything."""

from referee.core.clues import Clues, Cue
from referee.language import units
from referee.language.clues.cues import QUESTION_OPENERS
from referee.language.clues.vocabulary import phrases_in
from referee.language.meanings import HOW_THINGS_STAND, Command, CommandName, Offer
from referee.session.session import Session

_OPENERS = {word for (word,) in phrases_in(QUESTION_OPENERS)}
_TOPICS = (Cue.STANDING, Cue.TABLE, Cue.HELP, Cue.RULES, Cue.REMATCH, Cue.PRINT)
# With more cards, "has" and "what" are part of telling them.
_MOST_CARDS_IN_A_QUESTION = 2


def is_asked(clues: Clues) -> bool:
    """Returns whether the line is a question. A request, such as "can you undo that?", is not."""
    if clues.has(Cue.REQUEST) or len(clues.cards) > _MOST_CARDS_IN_A_QUESTION:
        return False
    opener = "".join(filter(str.isalpha, clues.text.lower().partition(" ")[0]))
    is_a_name = any(name.start == 0 for name in clues.of(Cue.NAME))
    is_opened = opener in _OPENERS and not is_a_name
    return is_opened or clues.text.endswith("?") or clues.has(Cue.ASKING)


def question(session: Session, clues: Clues) -> Command | Offer | None:
    is_a_topic = clues.has(*_TOPICS) and not (clues.numbers or clues.cards)
    if not (is_a_topic or is_asked(clues) or clues.has(Cue.REQUEST)):
        return None
    if clues.has(Cue.PRINT):
        return Offer(Command(CommandName.EXPORT), "`export` makes a page that you can print.")
    if clues.has(Cue.RULES):
        return Command(CommandName.RULES)
    if clues.has(Cue.HELP):
        return Command(CommandName.HELP)
    if clues.has(Cue.TABLE) or "cards" in clues.text.lower().split()[-2:]:
        return Command(CommandName.STATUS)
    return about_a_place(session, clues) or HOW_THINGS_STAND


def about_a_place(session: Session, clues: Clues) -> Command | None:
    """Returns the command that explains the hand or round named, as in "who won hand 2".

    Returns None if the line names none, or names the one that is in play.
    """
    grammar = session.game.grammar
    hand, round_ = units.places_in(session, clues) if grammar.units else (None, None)
    if hand is not None and hand != session.score.played + 1:
        return Command(CommandName.REVIEW if grammar.has_rounds else CommandName.WHY, (str(hand),))
    played = units.finished(session, grammar.smallest_unit) if grammar.units else 0
    if round_ is not None and played and round_ != played + 1:
        return Command(CommandName.WHY, (str(round_),))
    return None
