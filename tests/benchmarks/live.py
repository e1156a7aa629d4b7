"""The live table: how fast it answers, and how few keys it needs."""

import random
import statistics
import time
from pathlib import Path

import pexpect

import referee
from referee.cli.live.table import LiveTable
from tests.benchmarks.measuring import REFEREE, report
from tests.real_deck import RealPack, StandOffHand, fewest_keys

DRAWN = "\x1b[?25h"  # The cursor is shown again once all is drawn.


def key_and_entry_seconds():
    """From a key, and from Enter, until the redrawn screen has come through a pseudo-terminal."""
    table = pexpect.spawn(REFEREE, ["play", "match.toml"], dimensions=(24, 80), encoding="utf-8")
    table.delaybeforesend = table.delayafterread = None
    table.expect_exact("?: help")

    def press(key):
        while table.expect([pexpect.TIMEOUT, ".+"], timeout=0.03):
            pass
        start = time.perf_counter()
        table.send(key)
        table.expect_exact(DRAWN)
        return time.perf_counter() - start

    keys, entries = [], []
    for line in ["fa9d", "f42s", "f9ac", "f24h"] * 15:
        keys += map(press, line)
        entries.append(press("\r"))
    table.sendeof()
    table.expect(pexpect.EOF)
    assert Path("match.toml").read_text().count('"Bob: flip 2S 4H"') >= 15
    return statistics.median(keys), statistics.median(entries)


def keys():
    """Each line is really entered, and counted with its Enter."""
    shuffler, moves, hands = random.Random(1), [], []
    for number in range(200):
        referee.new(f"keys-{number}.toml", "standoff", ["Ann", "Bob"])
        table, hand = (
            LiveTable(f"keys-{number}.toml", person=True),
            StandOffHand(RealPack(), shuffler, 1),
        )

        def count(face_up, entry, table=table):
            line = fewest_keys(entry, face_up)
            assert table.submit(line).receipt, line
            return len(line) + 1

        deal = count(hand.face_up, hand.deal)
        played = [count(hand.face_up, hand.play_to_win()) for _ in range(13)]
        hands.append(deal + sum(played) + count(hand.face_up, hand.turn_over(0, "declare")))
        moves += played
    assert table.submit("b").receipt
    report("keys for a result", len("b") + 1, "at most 2")
    report("keys for a move, mean", statistics.mean(moves), "at most 5")
    report("keys for a hand of fifteen entries, mean", statistics.mean(hands), "at most 85")
    report("keys for a hand of fifteen entries, most", max(hands))
