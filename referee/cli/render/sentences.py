"""Renders blocks as plain sentences, for a screen reader."""

import re
from collections.abc import Iterable, Iterator

from referee.base.text import counted, listed
from referee.cards.card import Cards
from referee.cards.spelled_out import in_words
from referee.core.view import CardRow, CardRows
from referee.reports.blocks import Block, Heading, IfItFits, Numbered, Term, TextTable


def said(blocks: Iterable[Block], cards: Cards, names: Iterable[str]) -> Iterator[str]:
    """Yields the blocks as sentences, with cards spelled out, except in names and `commands`."""
    spoken = {spelling: in_words(card) for card in cards for spelling in (card.name, card.face)}
    spoken |= {name: name for name in names}
    known = "|".join(map(re.escape, sorted(spoken, key=len, reverse=True)))
    pattern = re.compile(rf"`[^`]*`|(?<![\w.-])(?:{known})(?![\w-])")
    for sentence in _sentences(blocks):
        worded = pattern.sub(lambda found: spoken.get(found[0], found[0]), sentence)
        yield worded.replace("`", '"').replace(" <- ", " Marked: ")


def _sentences(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case str():
                yield block
            case Heading(text):
                yield text
            case Numbered(number, text):
                yield f"Entry {number}: {text}"
            case Term(usage, meaning):
                yield f"`{usage}`: {meaning}."
            case CardRows():
                yield from (_row(block, row) for row in block.rows)
            case TextTable(_, _, in_sentences) if in_sentences:
                yield from in_sentences
            case TextTable(headings, rows):
                for name, *cells in rows:
                    figures = zip(headings[1:], cells, strict=True)
                    known = (f"{what} {cell}" for what, cell in figures if cell != "-")
                    yield f"{name}: {', '.join(known)}."
            case IfItFits(_, otherwise):
                yield from _sentences(otherwise)


def _row(table: CardRows, row: CardRow) -> str:
    labels = [card.label + " face-down" * (card in row.face_down) for card in row.cards if card]
    if table.columns:
        labels = [
            f"{place.name} {label}" for place, label in zip(table.columns, labels, strict=True)
        ]
    if backs := row.cards.count(None):
        labels.append(counted(backs, "face-down card"))
    said = f"{row.title}: {listed(labels)}."
    if row.marked and row.mark:
        said += f" The {row.marked.label} is {row.mark}."
    if row.parts:
        worth = counted(sum(part.points for part in row.parts), "point")
        parts = listed(
            f"{points} for {label.replace('+', ' plus ')}" for label, points in row.parts
        )
        said += f" That is worth {worth}: {parts}."
    return said
