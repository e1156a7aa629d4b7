"""Plays hands with a real deck and one mistyped card, and answers "Which card" truthfully.

The typist goes by the real cards, the screen and the words of the question, and does nothing else.
For the counts of a large run: python -m tests.mistyping HANDS
"""

import os
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import referee
from referee.cli.live.table import LiveTable
from tests.real_deck import RealPack, StandOffHand, description, fewest_keys

NAMES = ["Ann", "Bob"]
STYLES = ["in full", "by the screen", "fewest keys"]
MOST_MOVES = 40
RIGHT, WRONG, STUCK, UNNOTICED = "right winner", "wrong winner", "still refused", "never refused"


def played(chooser, pack):
    """A hand's lines, each with the real cards before it, and its winner."""
    hand = StandOffHand(pack, chooser, dealer=1)

    def table():
        return [cards.copy() for cards in hand.hands]

    lines = [(table(), hand.deal)]
    # One player in four gambles early, and mostly loses.
    moves = chooser.randrange(2, MOST_MOVES) if chooser.random() < 0.25 else MOST_MOVES
    while len(lines) < moves and not any(map(hand.has_seen_five, (0, 1))):
        lines.append((table(), hand.play_to_win()))
    declarer = int(hand.has_seen_five(1))
    lines.append((table(), hand.turn_over(declarer, "declare")))
    lines.append((table(), hand.turn_over(1 - declarer, "show")))
    return lines, hand.winner(declarer)


def cards_in(line):
    return [word for word in line.split()[2:] if word not in ("down", "was")]


def slip_of(chooser, pack, card):
    """The card with a wrong suit, or with a neighbouring rank."""
    rank, suit = card[:-1], card[-1]
    place = pack.ranks.index(rank)
    others = [other for other in pack.cards if other[:-1] == rank and other != card]
    beside = [pack.ranks[n] + suit for n in (place - 1, place + 1) if 0 <= n < len(pack.ranks)]
    return chooser.choice(chooser.choice([others, beside]))


class Typist:
    def __init__(self, table, style):
        self.table, self.style = table, style
        self.was_refused, self.questions = False, []

    def on_screen(self):
        """The cards that the screen shows for each player."""
        rows = self.table.session.view().cards.rows
        return [[card.name for card in row.cards if card] for row in rows] or [[], []]

    def type(self, hands, real, typed):
        """Types a line and answers what is asked. Returns whether it was entered."""
        text, face_up = typed, hands[0][:2] + hands[1][:2]
        if self.style == "fewest keys" and (verb := re.search("declare|show", typed)):
            pairs = zip(cards_in(real), cards_in(typed), strict=True)
            typed = " ".join([*typed.split()[:2], *(t for r, t in pairs if r not in face_up)])
            text = f"{typed[1]}!" * (verb[0] == "declare") + "".join(cards_in(typed))
        elif self.style == "fewest keys":
            text = fewest_keys(typed, face_up)
        response = self.table.submit(text)
        self.was_refused |= not response.receipt
        while response.proposal.startswith("Which card") and not response.refusal:
            self.questions.append(response.proposal)
            length = self.table.session.length
            assert self.table.submit("").proposal == response.proposal
            assert self.table.session.length == length
            response = self.table.submit(self.answer(response.proposal, hands, real, typed))
        if response.prompt_state.offer:
            response = self.table.submit("")
        return bool(response.receipt)

    def answer(self, question, hands, real, typed):
        seat = NAMES.index(re.search("Ann|Bob", question)[0])
        letters = question.translate(str.maketrans("♠♥♦♣", "SHDC"))
        named = next(iter(re.findall(r"\b(?:\d+|[JQKA])[A-Z]\b", letters)), None)
        hand, face_up = hands[seat], hands[seat][:2]
        if re.search("giving|turning down|discarding", question):
            return cards_in(real)[0]
        if re.search("taking|turning up|drawing", question):
            return cards_in(real)[1]
        if "beside" in question:
            return next(card for card in face_up if card != named)
        if "face-up card" in question:
            unknown = [card for card in face_up if card not in self.on_screen()[seat][:2]]
            return named if named in face_up else unknown[0]
        is_own_line = typed.startswith(f"p{seat + 1}")
        known = cards_in(typed) if is_own_line else self.on_screen()[seat]
        known += self.on_screen()[seat][:2] if len(known) == 3 else []
        is_there = "turn over" in question and named in hand
        return named if is_there else next(card for card in hand if card not in known)


def hand_with_a_typo(seed, folder, pack_name="standard"):
    """Plays one hand. Returns how it came out, the typist, and the lines as they were typed."""
    chooser, pack = random.Random(seed), RealPack(description(pack_name))
    lines, winner = played(chooser, pack)
    mentions = [(number, card) for number, (_, line) in enumerate(lines) for card in cards_in(line)]
    place, right = chooser.choice(mentions)
    wrong, style = slip_of(chooser, pack, right), STYLES[seed % len(STYLES)]
    path = Path(folder, f"{pack_name}-{seed}.toml")
    referee.new(path, "standoff", NAMES, pack=pack_name)
    typist, all_typed = Typist(LiveTable(str(path), person=True), style), []
    for number, (hands, real) in enumerate(lines):
        shown = [card for cards in typist.on_screen() for card in cards]
        is_copied = style == "by the screen" and number > place and right not in shown
        is_copied = is_copied and wrong in shown and right in hands[0][:2] + hands[1][:2]
        typed = re.sub(rf"\b{right}\b", wrong, real) if number == place or is_copied else real
        all_typed.append(typed)
        if not typist.type(hands, real, typed):
            is_counted = typist.table.session.score.played
            break
    else:
        is_counted = True
    if not typist.was_refused:
        return UNNOTICED, typist, all_typed
    is_right = typist.table.session.score.totals[winner] == 1
    return (RIGHT if is_right else WRONG) if is_counted else STUCK, typist, all_typed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HOME"] = os.environ["XDG_CONFIG_HOME"] = scratch
        outcomes = Counter(hand_with_a_typo(seed, scratch)[0] for seed in range(int(sys.argv[1])))
    print(*(f"{count} {outcome}" for outcome, count in outcomes.most_common()), sep="\n")
