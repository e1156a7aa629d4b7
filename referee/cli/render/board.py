"""The pieces of a drawn match, which `status` and the live table put together."""

from referee.cli.render import card_rows
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import Line, clip, flow, line, width_of
from referee.core.view import View
from referee.reports import summary
from referee.session.replay import Session

_BETWEEN = ("dim", " · ")
_MOST_PLAYERS_WITHOUT_SEATS = 4
_SCORE_LINES = 3


def heading(session: Session, width: int) -> list[Line]:
    settings = session.settings
    items = [line(settings.describe(), "bold"), *map(line, settings.chosen_options())]
    if session.in_play:
        items.append(line(f"{settings.game.hand_word} {session.standing.played + 1}"))
    return flow(items, width, _BETWEEN) + _scores(session, width)


def _scores(session: Session, width: int) -> list[Line]:
    players = session.settings.players
    numbered = len(players) > _MOST_PLAYERS_WITHOUT_SEATS
    on_a_line = -(-len(players) // _SCORE_LINES)
    room = max(4, width // on_a_line - 10)
    items = [
        [("dim", f"p{seat} " * numbered), ("", f"{clip(name, room)} "), ("bold", str(total))]
        for seat, (name, total) in enumerate(zip(players, session.standing.totals, strict=True), 1)
    ]
    return flow(items, width, _BETWEEN)


def fitted_cards(view: View, width: int, largest: Size = Size.TALL) -> list[Line]:
    """The cards at the largest size that is not too wide."""
    for size in Size:
        if size.value <= largest.value:
            lines = card_rows.draw(view, size, width)
            if all(width_of(spans) <= width for spans in lines):
                break
    return lines


def story(session: Session, view: View) -> list[Line]:
    """Why the last hand or round went as it did, and the verdict on a hand just settled."""
    sentences = list(view.story)
    if view.rows and not session.in_play:
        played = session.latest_hand()
        if played.number and played.result:
            sentences.append(session.settings.game.review(played.play, played.result).verdict)
    return list(map(line, sentences))


def what_next(session: Session, view: View) -> list[Line]:
    sentences = summary.outcome(session), "" if session.standing.over else view.waiting
    return [line(sentence, "bold") for sentence in sentences if sentence]


def hints(items: tuple[str, ...], width: int) -> list[Line]:
    return flow((line(hint, "dim") for hint in items), width, _BETWEEN)


def status(session: Session, width: int) -> list[Line]:
    view = session.view()
    after_the_end = ("referee extend: play on", "referee new --like: a rematch")
    return [
        *heading(session, width),
        *([[], *fitted_cards(view, width)] if view.rows else []),
        [],
        *story(session, view),
        *what_next(session, view),
        *hints(after_the_end if session.standing.over else view.hints, width),
    ]
