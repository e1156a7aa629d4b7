"""Shares the middle of the screen between the cards and the pads."""

from itertools import zip_longest

from referee.cli.render import card_rows, pad
from referee.cli.render.card_rows import Size
from referee.cli.render.styled import Line, padded, widest, wrap
from referee.core.view import CardRows
from referee.reports.blocks import Board, Pad

_BySize = dict[Size, list[Line]]

_GUTTER = 3
_PAD_LINES_WORTH_HAVING = 3


def least_height(board: Board, width: int) -> int:
    if board.cards.rows:
        return len(_bare_cards(board.cards, width))
    return len(_pads(board.pads, width, _PAD_LINES_WORTH_HAVING))


def draw(board: Board, width: int, height: int, largest: Size = Size.HUGE) -> list[Line]:
    """The largest cards that fit, with the pads beside or below them if there is room."""
    fitting = _fitting_cards(board.cards, width, height, largest)
    if not fitting:
        bare = _bare_cards(board.cards, width)
        return bare if 0 < len(bare) <= height else _pads(board.pads, width, height)
    return (
        _with_pads_beside(board, fitting, width, height)
        or _with_pads_below(board, fitting, width, height)
        or next(iter(fitting.values()))
    )


def _fitting_cards(table: CardRows, width: int, height: int, largest: Size) -> _BySize:
    """The cards at each size that fits, the largest first."""
    fitting = {}
    for size in Size if table.rows else ():
        boxes_fit = size.value <= largest.value and size.value * len(table.rows) < height
        if boxes_fit and 0 < len(cards := _cards(table, size, width)) <= height:
            fitting[size] = cards
    return fitting


def _with_pads_beside(board: Board, fitting: _BySize, width: int, height: int) -> list[Line]:
    """The pads to the right of the cards, which may cost the cards one size. Else nothing."""
    for size in list(fitting)[:2] if board.pads else ():
        # Remarks may move below their cards, but no row may be split for the pad's sake.
        most_lines = min(height, len(fitting[size]) + len(board.cards.rows))
        for left in _widths_for_cards(board.pads, width):
            cards = _cards(board.cards, size, left)
            if 0 < len(cards) <= most_lines:
                beside = _pads(board.pads, width - left - _GUTTER, height)
                if beside:
                    return _side_by_side(cards, beside, width - widest(beside))
    return []


def _with_pads_below(board: Board, fitting: _BySize, width: int, height: int) -> list[Line]:
    """Between hands, the pads below cards that are small enough to leave room. Else nothing."""
    for cards in () if board.in_play else fitting.values():
        room = height - len(cards) - 1
        if room >= _PAD_LINES_WORTH_HAVING and (below := _pads(board.pads, width, room)):
            return [*cards, [], *below]
    return []


def _widths_for_cards(pads: tuple[Pad, ...], width: int) -> list[int]:
    """What is left beside all the pads, and beside the widest alone."""
    needs = [pad.natural_width(each) + _GUTTER for each in pads]
    return [width - need for need in dict.fromkeys([sum(needs), max(needs)]) if width > 2 * need]


def _cards(table: CardRows, size: Size, width: int) -> list[Line]:
    """The cards at this size, or nothing if they would be too wide."""
    lines = card_rows.draw(table, size, width)
    return lines if widest(lines) <= width else []


def _bare_cards(table: CardRows, width: int) -> list[Line]:
    rows = tuple(row._replace(parts=()) for row in table.rows)
    return wrap(card_rows.draw(table._replace(rows=rows, footer=""), Size.FLAT, width), width)


def _pads(pads: tuple[Pad, ...], width: int, height: int) -> list[Line]:
    """The pads, side by side as far as they fit, and then one below the other."""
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
