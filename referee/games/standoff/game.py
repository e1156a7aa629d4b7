"""Stand Off, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.base.refusal import Code, Refusal
from referee.cards import packs
from referee.core.game import Review, Step
from referee.core.match import Result
from referee.core.notation import Entry
from referee.core.players import Players
from referee.core.view import View
from referee.games.standoff import declares, display, missed_wins
from referee.games.standoff.rules import Rules
from referee.games.standoff.scoring import Options, Scorer
from referee.games.standoff.state import Declared, InPlay, State, Waiting


class StandOff:
    key = "standoff"
    title = "Stand Off"
    hand_word = "hand"
    has_card_values = True
    default_rules: Mapping[str, Any] = Options()._asdict()
    revealing_verbs = frozenset({"deal", "declare", "showdown", "wins", "void"})
    entry_help: Sequence[tuple[str, str]] = (
        ("CARDS", "a deal: the four face-up cards, in seat order"),
        ("f DOWN UP", "flip: one card turned down, another turned up"),
        ("d OLD NEW", "discard a face-up card, and draw"),
        ("dd [was CARD]", "discard a face-down card, unseen or seen"),
        ("x GIVE TAKE", "swap face-up cards"),
        ("NAME ! CARDS", "declare; then CARDS alone show the other hand"),
        ("NAME showdown CARDS", "declare without having typed the deal or the moves"),
        ("NAME sync CARDS", "track is lost: these four are face-up, NAME to move"),
    )
    opening: State = Waiting()

    def __init__(
        self, players: Players, points: str, rules: Mapping[str, Any], pack: packs.Pack | None
    ) -> None:
        if len(players) != 2:
            raise Refusal(Code.BAD_CALL, f"Stand Off is for two players, not {len(players)}.")
        scorer = Scorer(pack or packs.standard(), Options(**rules))
        self._rules = Rules(players, scorer, card_values=points == "cards")
        self.notation = self._rules.notation
        self.rule = self._rules.rule

    def follows_up(self, state: State, entry: Entry) -> bool:
        return isinstance(state, Declared) and self._rules.answers_declare(state, entry)

    def view(self, state: State) -> View:
        return display.view(self._rules, state)

    def tell(self, step: Step, *, spoil: bool = False) -> str:
        return display.tell(self._rules, step, spoil=spoil)

    def reveal(self, state: State) -> View:
        view = self.view(state)
        if not isinstance(state, InPlay):
            return view
        rows = [
            row._replace(cards=face_up + memory.certain_cards(), to_move=False)
            for row, face_up, memory in zip(view.rows, state.face_up, state.face_down, strict=True)
        ]
        return view._replace(rows=tuple(rows))

    def review(self, steps: Sequence[Step], result: Result) -> Review:
        players, ending = self._rules.players, steps[-1].after
        missed = list(missed_wins.find(self._rules.scorer, steps, result.winner))
        findings = tuple(
            f"{players[miss.seat]} missed a win: five matching cards, all seen, after entry "
            f"{miss.number}, and {'played on' if miss.played_on else 'lost'}."
            for miss in missed
        )
        json = {"missed_wins": [{"player": players[m.seat], "entry": m.number} for m in missed]}
        if not isinstance(ending, Declared):
            return Review(
                "Only the result was entered, so no declare is known.", findings, None, json
            )
        declare, verdict = declares.judge(self._rules, ending, steps)
        return Review(verdict, findings, declare, json)
