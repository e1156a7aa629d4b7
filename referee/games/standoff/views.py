"""Builds what is shown of a Stand Off table, without its hidden cards."""

from referee.cards.card import Card
from referee.core.view import CardRow, CardRows, Part, QuickResult, Revealed, View
from referee.games.standoff.entries import HAND
from referee.games.standoff.rules import Rules, dealer_if_unnamed, next_dealer
from referee.games.standoff.state import Declared, InPlay, State, Waiting

_BACKS = (None, None, None)
_MOVE_HINTS = (
    "f DOWN UP: flip",
    "d OLD NEW: discard",
    "dd: discard face-down",
    "x GIVE TAKE: swap",
    "NAME ! CARDS: declare",
)


def view(rules: Rules, state: State) -> View:
    if isinstance(state, InPlay):
        return _in_play(rules, state)
    if isinstance(state, Waiting):
        return _before_deal(rules, state)
    table = CardRows(_declared_rows(rules, state))
    ruling, *footnotes = _declared_story(rules, state)
    other = rules.players[1 - state.declarer]
    show = f"CARDS: {other}'s {'three face-down' if state.table else 'five'} cards"
    if rules.is_show_owed(state):
        json = {"table": None, "owed": other}
        shown = View(
            f"{other} to show.", (show, f"NUMBER: or {other}'s points"), json, example="show CARDS"
        )
    else:
        shown = _before_deal(rules, state)
        if not state.is_answered:
            shown = shown._replace(hints=(shown.hints[0], f"{show} (optional)"))
    return shown._replace(cards=table, story=(ruling,), footnotes=tuple(footnotes))


def reveal(rules: Rules, state: State, *, final: bool) -> Revealed:
    public = view(rules, state)
    if not isinstance(state, InPlay):
        return Revealed(public.cards, public.whole_story if final else ())
    rows = tuple(
        row._replace(cards=up + down.certain_cards(), face_down=down.certain_cards(), to_move=False)
        for row, up, down in zip(public.cards.rows, state.face_up, state.face_down, strict=True)
    )
    return Revealed(CardRows(rows))


def _before_deal(rules: Rules, state: Waiting | Declared) -> View:
    due, (first, second) = next_dealer(state), rules.players
    hints = [f"CARDS: the four face-up, {first}'s first"]
    if due is None:
        hints.append(f"{first} deals CARDS: if it is {first}'s deal")
    shown = View(f"{rules.players[dealer_if_unnamed(due)]} to deal.", json={"table": None})
    if rules.card_values:
        return shown._replace(
            prompt_hints=("NAME ! CARDS: the declarer's final five",),
            hints=(*hints, "NAME wins SCORES: a result only"),
            example=f"{first} wins 12, {second} 4",
        )
    result = "NAME wins: a result only"
    return shown._replace(
        hints=(*hints, result), example=f"{first} wins", quick_result=QuickResult(HAND, (result,))
    )


def _in_play(rules: Rules, table: InPlay) -> View:
    rows = tuple(
        CardRow(
            title=rules.players[seat],
            cards=cards + _BACKS,
            seat=seat,
            to_move=seat == table.to_move,
            marked=table.blocked if table.blocked in cards else None,
            mark="blocked",
        )
        for seat, cards in enumerate(table.face_up)
    )
    to_move = rules.players[table.to_move]
    json = {
        "to_move": to_move,
        "face_up": [[card.name for card in cards] for cards in table.face_up],
        "blocked": table.blocked.name if table.blocked else None,
        "draw_pile": table.draw_pile,
    }
    taken = next(card for card in table.face_up[1 - table.to_move] if card is not table.blocked)
    example = f"swap {table.face_up[table.to_move][0]} {taken}"
    pile = table.draw_pile or "empty, so no more discards"
    return View(
        f"{to_move} to move. Draw pile: {pile}.",
        _MOVE_HINTS,
        {"table": json},
        CardRows(rows),
        example=example,
    )


def _declared_rows(rules: Rules, state: Declared) -> tuple[CardRow, ...]:
    rows = []
    for seat, name in enumerate(rules.players):
        declared = seat == state.declarer
        title = f"{name} (declared)" if declared else name
        if cards := state.cards_of(seat):
            parts = rules.scorer.score(cards, declared=declared).parts if rules.card_values else ()
            rows.append(CardRow(title, cards, seat, parts=parts))
        else:
            in_sight = state.table.face_up[seat] if state.table else (None, None)
            backs = (*(_unless_held(card, state) for card in in_sight), *_BACKS)
            parts = () if state.added_up is None else (Part("added up", state.added_up),)
            rows.append(CardRow(title, backs, seat, parts=parts))
    return tuple(rows)


def _unless_held(card: Card | None, state: Declared) -> Card | None:
    """Returns the card, or None if the declarer turned out to hold it, so it is not drawn twice."""
    return None if card in state.cards else card


def _declared_story(rules: Rules, state: Declared) -> tuple[str, ...]:
    scorer, players = rules.scorer, rules.players
    declarer, winner = players[state.declarer], players[state.winner]
    if state.right:
        five = scorer.plural(min(scorer.shared_groups(state.cards)))
        story = [f"{declarer} declared with five {five} and wins the hand."]
    else:
        by = scorer.by
        story = [f"{declarer} declared without five of a {by}, so {winner} wins the hand."]
    if rules.card_values and state.shown:
        for name, score in zip(players, rules.scores(state), strict=True):
            if score.remarks:
                story.append(f"In {name}'s hand, {', and '.join(score.remarks)}.")
    elif state.right and any(card.suit is None for card in state.cards):
        story.append("A joker belongs to both its colours.")
    return tuple(story)


def primer(rules: Rules) -> tuple[str, ...]:
    game = (
        "Deal five cards each: two face-up, three face-down. Nobody peeks.",
        f"The aim: five of one {rules.scorer.by}. Declare when you think you have them.",
    )
    who_won = "Typing only who won is enough: {keys}, and Enter."
    final_hands = (
        "Just type the two final hands: NAME ! and the declarer's five, then the other five."
    )
    return (
        *((final_hands, *game) if rules.card_values else (*game, who_won)),
        "Or type the four face-up cards, and then each move, to have it refereed.",
        "On your turn, flip one card down and another up, or discard and draw, or swap a face-up "
        "card with the other player. `rules` has more.",
    )
