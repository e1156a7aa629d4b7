"""Shares the middle of the screen between the cards and the pads."""

from itertools import zip_longest

from referee.cli.render import card_rows, pad
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import Line, padded, widest, wrap
from referee.core.view import CardRows
from referee.reports.blocks import Board, Pad

_GUTTER = 3
_PAD_LINES_WORTH_HAVING = 3


def least_height(board: Board, width: int) -> int:
    if board.cards.rows:
        return len(_bare_cards(board.cards, width))
    return len(_pads(board.pads, width, _PAD_LINES_WORTH_HAVING))


def draw(board: Board, width: int, height: int, largest: Size = Size.HUGE) -> list[Line]:
    """The pads may cost the cards a size. Between hands they may also go below smaller ones."""
    table, pads = board.cards, board.pads
    sizes = [size for size in Size if size.value <= largest.value and table.rows]
    # No size is drawn whose boxes alone are too high.
    drawn = {s: _cards(table, s, width) for s in sizes if s.value * len(table.rows) < height}
    fitting = {size: cards for size, cards in drawn.items() if 0 < len(cards) <= height}
    if not fitting:
        bare = _bare_cards(table, width)
        return bare if 0 < len(bare) <= height else _pads(pads, width, height)

    for size in list(fitting)[:2] if pads else ():
        for left in _widths_for_cards(pads, width):
            cards = _cards(table, size, left)
            # Remarks may move below their cards, but no row may be split for the pad's sake.
            is_whole = 0 < len(cards) <= min(height, len(fitting[size]) + len(table.rows))
            if is_whole and (beside := _pads(pads, width - left - _GUTTER, height)):
                return _side_by_side(cards, beside, width - widest(beside))
    for cards in fitting.values() if pads and not board.in_play else ():
        room = height - len(cards) - 1
        if room >= _PAD_LINES_WORTH_HAVING and (below := _pads(pads, width, room)):
            return [*cards, [], *below]
    return next(iter(fitting.values()))


def _widths_for_cards(pads: tuple[Pad, ...], width: int) -> list[int]:
    """What is left beside all the pads, and beside the widest alone."""
    needs = [pad.natural_width(each) + _GUTTER for each in pads]
    return [width - need for need in dict.fromkeys([sum(needs), max(needs)]) if width > 2 * need]


def _cards(table: CardRows, size: Size, width: int) -> list[Line]:
    """Nothing, if cards of this size would not fit."""
    lines = card_rows.draw(table, size, width)
    return lines if widest(lines) <= width else []


def _bare_cards(table: CardRows, width: int) -> list[Line]:
    rows = tuple(row._replace(parts=()) for row in table.rows)
    return wrap(card_rows.draw(table._replace(rows=rows), Size.FLAT, width), width)


def _pads(pads: tuple[Pad, ...], width: int, height: int) -> list[Line]:
    """Side by side as far as they fit, and then one below the other."""
    drawn: list[Line] = []
    for each in pads:
        margin = widest(drawn) + _GUTTER
        if not drawn:
            drawn = pad.draw(each, width, height)
        elif margin + pad.natural_width(each) <= width:
            drawn = _side_by_side(drawn, pad.draw(each, width - margin, height), margin)
        elif below := pad.draw(each, width, height - len(drawn) - 1):
            drawn = [*drawn, [], *below]
    return drawn


def _side_by_side(left: list[Line], right: list[Line], margin: int) -> list[Line]:
    return [padded(one or [], margin) + (other or []) for one, other in zip_longest(left, right)]
