"""Seeded inputs for the benchmark."""

import random
import tomllib
from datetime import date, datetime, timedelta

import tomli_w

from referee.session import undo
from referee.session.corrections import edits
from referee.storage import file_format
from tests.real_deck import RealPack, StandOffHand, crossfire_game, description

PLAYERS = ["Ann", "Bob"]


def session_text(entries, **keys):
    written = [entry.replace("p1:", "Ann:").replace("p2:", "Bob:") for entry in entries]
    session = {"format": 1, "game": "standoff", "players": PLAYERS} | keys
    return tomli_w.dumps({**session, "log": {"entries": written}})


def many_hands(length):
    """Hands of twenty random moves, each declared and shown, scored by card values."""
    shuffler, pack, entries, dealer = random.Random(1), RealPack(), [], 1
    while len(entries) < length:
        hand = StandOffHand(pack, shuffler, dealer)
        entries += [hand.deal, *(hand.play_at_random() for _ in range(20))]
        entries += [hand.turn_over(0, "declare"), hand.turn_over(1, "show")]
        dealer = hand.winner(0)
    return session_text(entries[:length], match={"points": "cards"})


def crossfire_games(length):
    shuffler, entries = random.Random(1), []
    while len(entries) < length:
        entries += [f"round {' '.join(row)}" for row, _, _ in crossfire_game(shuffler, 2)]
    return session_text(entries[:length], game="crossfire")


def one_long_hand(length):
    hand = StandOffHand(RealPack(), random.Random(1), 1)
    return session_text([hand.deal, *(hand.play_at_random() for _ in range(length - 1))])


def unseen_discards(length):
    """The worst case for memory: with 500 cards, turn one down, discard unseen, and again."""
    pack = five_hundred_cards()
    shuffler, cards, entries = random.Random(1), RealPack(pack), []
    while len(entries) < length:
        hand = StandOffHand(cards, shuffler, 1)
        entries.append(hand.deal)
        while hand.pile:
            entries += [hand.play(verb, *places) for verb, *places in _FLIP_THEN_DISCARD]
        entries.append("void")
    return session_text(entries[:length], pack=pack)


_FLIP_THEN_DISCARD = [("flip", 0, 2)] * 2 + [("discard", 2, None)] * 2


def five_hundred_cards():
    return {**description("sixty"), "ranks": [str(rank) for rank in range(1, 126)]}


def endless_flips(length):
    """One hand in which most of a large pack is seen, and then cards go to and fro."""
    hand = StandOffHand(RealPack(five_hundred_cards()), random.Random(1), 1)
    entries = [hand.deal, *(hand.play("discard", 0, None) for _ in range(480))]
    flips = [move for move in hand.moves() if move[0] == "flip"]
    entries += [hand.play(*hand.random.choice(flips)) for _ in range(length - 482)]
    return session_text([*entries, hand.turn_over(0, "declare")], pack=five_hundred_cards())


def wide_notes(length):
    """One emoji makes Python spend four bytes on each character of a text."""
    return session_text([f"note 😀{number:066}" for number in range(length)])


def ten_players(length):
    return session_text(["p1: wins"] * length, game="crossfire", players=[*PLAYERS, *"CDEFGHIJ"])


def results_only(length):
    shuffler = random.Random(1)
    scores = (f"{shuffler.randint(2, 25)} {shuffler.randint(-5, 9)}" for _ in range(length))
    return session_text([f"p1: wins {points}" for points in scores], match={"points": "cards"})


def shortest_hands(length):
    shuffler, pack, entries, dealer = random.Random(1), RealPack(), [], 1
    while len(entries) < length:
        hand = StandOffHand(pack, shuffler, dealer)
        entries += [hand.deal, hand.turn_over(0, "declare")]
        dealer = hand.winner(0)
    return session_text(entries)


def uncertain_hands(length):
    """Whole hands in which Ann turns down 240 cards, each perhaps then thrown unseen."""
    pack, shuffler, entries = RealPack(five_hundred_cards(), by="colour"), random.Random(1), []
    while not entries or len(entries) + 1200 < length:
        hand = StandOffHand(pack, shuffler, 1)
        # Red cards come first, so that Ann's hand keeps looking as if it might match.
        hand.pile.sort(key=lambda card: "red" in pack.groups[card])
        entries.append(f"allow {hand.deal}")
        for move in [("flip", 0, 2), ("discard", 2, None)] * 240 + [("flip", 1, 2)] * 100:
            entries += [hand.play(*move), hand.play("flip", 0, 2)]
        entries.append(hand.turn_over(0, "declare"))
    return session_text(entries, pack=five_hundred_cards(), rules={"by": "colour"})


def chess_games(length):
    """Random legal games of up to eighty moves, as PGN, and the number of moves in them."""
    import chess
    import chess.pgn

    chooser, games, moves = random.Random(1), [], 0
    while moves < length:
        board = chess.Board()
        while len(board.move_stack) < 80 and (legal := list(board.legal_moves)):
            board.push(chooser.choice(legal))
        games.append(str(chess.pgn.Game.from_board(board)))
        moves += len(board.move_stack)
    return "\n\n".join(games), moves


def sheet_of_results(rows, more_columns=0):
    """A club of forty, which plays ten matches of nine hands a day."""
    chooser, lines = random.Random(1), ["Date,Player 1,Score 1,Player 2,Score 2"]
    for row in range(rows):
        if row % 10 == 0:
            members = chooser.sample(range(40), 20)
        day, won = date(2020, 1, 1) + timedelta(days=row // 10), chooser.randint(0, 9)
        first, second = members.pop(), members.pop()
        lines.append(f"{day:%d/%m/%Y},Member {first},{won},Member {second},{9 - won}")
    more = (f",Rating {n}" for n in range(more_columns))
    return "\n".join(
        [lines[0] + "".join(more), *(row + ",1500" * more_columns for row in lines[1:])]
    )


def save_as_workbook(sheet, path):
    import openpyxl

    book = openpyxl.Workbook()
    for row in sheet.splitlines():
        book.active.append([int(cell) if cell.isdecimal() else cell for cell in row.split(",")])
    book.save(path)


def corrected_match(hands, corrections, seed=1):
    """Results only. Each tenth correction renames a player, and the others change a winner."""
    chooser, started = random.Random(seed), datetime(2026, 3, 14, 19, 30)
    text = session_text(["p1: wins", "p2: wins"] * (hands // 2), started=started)
    session = file_format.from_document(tomllib.loads(text))
    for number in range(corrections):
        place = chooser.randrange(hands)
        edit = edits.Replacing(place + 1, f"p{2 - session.entries[place].seat}: wins")
        edit = edit if number % 10 else edits.Renaming("p1", f"Ann{number}")
        session = undo.correct(session, edits.Correction(edit))
    return file_format.to_bytes(session)
