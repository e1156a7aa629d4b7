"""Plays with a real shuffled deck, and types what happened. It shares no code with the referee.

A card here is its written name, and `RealPack` works everything out from the pack's description.
"""

import itertools
import tomllib
from pathlib import Path

PACKS = Path(__file__).parent.parent / "referee" / "cards" / "built_in"


def description(name):
    return tomllib.loads((PACKS / f"{name}.toml").read_text(encoding="utf-8"))


class RealPack:
    def __init__(self, pack=None, by="suit", jokers=False, ace_low=True, undeclared_bonus=True):
        pack = pack or description("standard")
        self.ranks, self.undeclared_bonus = pack["ranks"], undeclared_bonus
        own = {card: colour for colour, cards in pack.get("colours", {}).items() for card in cards}
        self.rank, self.value, self.groups = {}, {}, {}
        for rank, suit in itertools.product(self.ranks, pack["suits"]):
            card = rank + suit["letter"]
            usual = 1 if rank.isdigit() else 3 if rank == "A" else 2
            self.rank[card], self.value[card] = rank, pack.get("values", {}).get(rank, usual)
            self.groups[card] = {suit["name"] if by == "suit" else own.get(card, suit["colour"])}
        for card, colours in pack["jokers"].items() if jokers else ():
            self.rank[card], self.value[card], self.groups[card] = None, 0, set(colours)
        self.cards = list(self.rank)
        self.runs = [set(self.ranks[low : low + 5]) for low in range(len(self.ranks) - 4)]
        if ace_low and self.ranks[0] == "2":
            self.runs.append({"A", *self.ranks[:4]})

    def match(self, cards):
        return bool(set.intersection(*(self.groups[card] for card in cards)))

    def score(self, cards, declared):
        """By brute force: of all matching subsets the longest, and of those the most valuable."""
        subsets = (s for size in (2, 3, 4, 5) for s in itertools.combinations(cards, size))
        worth = [(len(s), sum(self.value[card] for card in s)) for s in subsets if self.match(s)]
        size, points = max(worth, default=(0, 0))
        if size < 5:
            return points - 7 * declared
        if declared or self.undeclared_bonus:
            ranks = {self.rank[card] for card in cards}
            points += 5 + 10 * (len(ranks) == 5 and ranks in self.runs)
        return points


class StandOffHand:
    """Places 0 and 1 of each hand are face-up. Players are p1 and p2."""

    def __init__(self, pack, random, dealer):
        self.pack, self.random = pack, random
        self.pile = random.sample(pack.cards, len(pack.cards))
        self.hands = [[self.pile.pop() for _ in range(5)] for _ in range(2)]
        self.seen = set(self.face_up)
        self.turn, self.blocked = 1 - dealer, None
        self.deal = f"p{dealer + 1}: deal {' '.join(self.face_up)}"

    @property
    def face_up(self):
        return self.hands[0][:2] + self.hands[1][:2]

    def moves(self):
        theirs = self.hands[1 - self.turn]
        moves = [("flip", up, down) for up in (0, 1) for down in (2, 3, 4)]
        moves += [("swap", a, b) for a in (0, 1) for b in (0, 1) if theirs[b] != self.blocked]
        if self.pile:
            moves += [("discard", place, None) for place in range(5)] + [("drop", 2, None)]
        return moves

    def play(self, verb, place, other):
        mine, theirs = self.hands[self.turn], self.hands[1 - self.turn]
        old, self.blocked = mine[place], None
        if verb == "flip":
            mine[place], mine[other] = mine[other], old
        elif verb == "swap":
            mine[place], theirs[other] = theirs[other], old
            self.blocked = mine[place]
        else:
            mine[place] = self.pile.pop()
        if verb == "drop":
            self.seen.add(old)
            words = f"discard down was {old}"
        else:
            words = f"{verb} {old} {mine[place]}" if place < 2 else "discard down"
        self.seen.update(self.face_up)
        self.turn = 1 - self.turn
        return f"p{2 - self.turn}: {words}"

    def play_at_random(self):
        return self.play(*self.random.choice(self.moves()))

    def play_to_win(self):
        """Collects the group of which the player has seen most."""
        mine, theirs, groups = self.hands[self.turn], self.hands[1 - self.turn], self.pack.groups
        known = [group for card in mine if card in self.seen for group in sorted(groups[card])]
        wanted = max(known, key=known.count)

        def is_good(card):
            return card in self.seen and wanted in groups[card]

        def merit(move):
            verb, place, other = move
            if verb == "swap":
                return 5 * (is_good(theirs[other]) - is_good(mine[place]))
            if verb == "flip":
                return 0 if is_good(mine[other]) else 4 * is_good(mine[place])
            return -9 if is_good(mine[place]) or verb == "drop" else 2 + (place < 2)

        return self.play(*max(self.moves(), key=lambda move: merit(move) + self.random.random()))

    def has_seen_five(self, seat):
        return self.seen.issuperset(self.hands[seat]) and self.pack.match(self.hands[seat])

    def turn_over(self, seat, verb):
        cards = self.hands[seat][self.random.choice((0, 2, 2)) :]
        return f"p{seat + 1}: {verb} {' '.join(self.random.sample(cards, len(cards)))}"

    def winner(self, declarer):
        return declarer if self.pack.match(self.hands[declarer]) else 1 - declarer

    def points(self, declarer):
        return tuple(self.pack.score(self.hands[seat], seat == declarer) for seat in (0, 1))


def crossfire_game(random, seats, refill=True):
    """Each round of a game: the row as laid, who gave the neutral card, and who won."""
    pack = RealPack()
    deck = random.sample(pack.cards, 52)
    hands = [[deck.pop() for _ in range(5)] for _ in range(seats)]
    while all(hands) and len(deck) + sum(map(len, hands)) > seats:
        giver = None if deck else hands.index(max(hands, key=len))
        neutral = deck.pop() if deck else hands[giver].pop()
        row = [hand.pop() for hand in hands]
        row.insert(1, neutral)
        for hand in hands:
            if refill and deck:
                hand.append(deck.pop())
        yield row, giver, _round_winner(row, pack.ranks)


def crossfire_evening(random, games, gaps=0.3):
    """Games between which people come, go and change seats. Some go by their piles, and some
    rounds are typed without cards.

    Returns the entries, everybody who had a seat, and each game's rounds won by those who played.
    """
    seated, away, entries, results = ["Mia", "Max", "Ida"], set(), [], []
    order = seated.copy()
    for _ in range(games):
        for name in random.sample(["Mia", "Max", "Ida", "Gran", "Tie", "Theo"], 2):
            if name not in seated or name in away:
                order += [] if name in seated else [name]
                seated += [] if name in seated else [name]
                away.discard(name)
                entries.append(f"{name} joins")
            elif len(seated) - len(away) > 2:
                away.add(name)
                entries.append(f"{name} leaves")
        present = [name for name in order if name not in away]
        if random.random() < 0.5:
            random.shuffle(present)
            entries.append(f"seats {', '.join(present)}")
            # Whoever is away stays after the same neighbour.
            before = {name: order[n - 1] if n else None for n, name in enumerate(order)}
            order = present.copy()
            for name in filter(away.__contains__, before):
                order.insert(order.index(before[name]) + 1 if before[name] else 0, name)
        results.append(won := dict.fromkeys(present, 0))
        by_piles = random.random() < gaps
        for number, (row, _, winner) in enumerate(crossfire_game(random, len(present))):
            in_words = "tie round" if winner is None else f"{present[winner]} wins round"
            if not by_piles or number == 2:
                entries.append(in_words if random.random() < gaps else " ".join(row))
            if winner is not None:
                won[present[winner]] += 1
        entries += [f"piles {' '.join(map(str, won.values()))}"] if by_piles else []
    return entries, seated, results


def _round_winner(row, ranks):
    def arriving_at(place):
        leftwards = row[:place][::-1] + row[place:][::-1]
        return next(card for card in leftwards if card[-1] == row[place][-1])

    heights = [ranks.index(arriving_at(place)[:-1]) for place in range(len(row))]
    neutral = heights.pop(1)
    best = max(heights)
    return heights.index(best) if best > neutral and heights.count(best) == 1 else None


def fewest_keys(entry, face_up):
    """A line as a practised player types it. `face_up` are the four cards before the entry."""
    name, verb, *cards = entry.replace("10", "T").lower().split()
    seat, shown = int(name[1]) - 1, [card.replace("10", "T").lower() for card in face_up]

    def by_rank(card, owner):
        ranks = [other[:-1] for other in shown[2 * owner : 2 * owner + 2]]
        return card[:-1] if ranks.count(card[:-1]) == 1 else card

    if verb == "deal":
        return "".join(cards)
    if verb == "declare":
        return "ab"[seat] + "!" + "".join(card for card in cards if card not in shown)
    if cards[0] == "down":
        return "dd" + "".join(cards[1:])
    if verb == "swap":
        return "x" + by_rank(cards[0], seat) + by_rank(cards[1], 1 - seat)
    return verb[0] + by_rank(cards[0], seat) + cards[1]
