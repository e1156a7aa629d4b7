"""The numbered entries of a match, hand by hand."""

from collections.abc import Iterator

from referee.cli.render.styled import Line, line
from referee.reports.summary import result_line
from referee.session.replay import PlayedHand, Session


def log(session: Session, *, spoil: bool) -> Iterator[Line]:
    game = session.settings.game
    write, hiding = game.notation.write, bool(game.revealing_verbs) and not spoil
    if not session.entries and not session.unsound:
        yield line("No entries yet.")
    for number, note in enumerate(session.opening_notes(), 1):
        yield numbered(number, write(note))
    for played in session.played_hands():
        hide = hiding and played.result is None
        yield line(title(session, played) + " (--spoil shows its cards)" * hide, "bold")
        for step in played.steps:
            yield numbered(step.number, write(step.entry, hide=hide))
    if session.unsound:
        yield line("Not replayed" + " (--spoil shows the cards)" * hiding, "bold")
    for number, text in enumerate(session.unsound, len(session.entries) + 1):
        if hiding:
            entry = game.notation.try_read(text)
            text = write(entry, hide=True) if entry else "(cannot be read)"
        yield numbered(number, text)


def title(session: Session, played: PlayedHand) -> str:
    hand = session.settings.game.hand_word
    if played.result is None:
        return f"{hand.capitalize()} {session.standing.played + 1}: in play"
    if played.number is None:
        return f"Void {hand}"
    return f"{hand.capitalize()} {played.number}: {result_line(session, played.result)}"


def numbered(number: int, text: str) -> Line:
    return [("dim", f"{number:>5}  "), *line(text)]
