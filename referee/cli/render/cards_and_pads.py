"""Fits the cards and the score pads together into the middle of the screen."""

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
    """Draws the largest cards that fit, with the pads beside or below them if there is room."""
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
    """Returns the drawing of the cards at each size that fits, the largest first."""
    fitting = {}
    for size in Size if table.rows else ():
        boxes_fit = size.value <= largest.value and size.value * len(table.rows) < height
        if boxes_fit and 0 < len(cards := _cards(table, size, width)) <= height:
            fitting[size] = cards
    return fitting


def _with_pads_beside(board: Board, fitting: _BySize, width: int, height: int) -> list[Line]:
    """Draws the pads to the right of the cards, which may shrink one size, or returns []."""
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
    """Draws the pads below the cards, if no hand is in play and they fit, or returns []."""
    for cards in () if board.in_play else fitting.values():
        room = height - len(cards) - 1
        if room >= _PAD_LINES_WORTH_HAVING and (below := _pads(board.pads, width, room)):
            return [*cards, [], *below]
    return []


def _widths_for_cards(pads: tuple[Pad, ...], width: int) -> list[int]:
    """Returns the widths left for cards beside all the pads, and beside only the widest."""
    needs = [pad.natural_width(each) + _GUTTER for each in pads]
    return [width - need for need in dict.fromkeys([sum(needs), max(needs)]) if width > 2 * need]


def _cards(table: CardRows, size: Size, width: int) -> list[Line]:
    """Draws the cards at this size, or returns [] if they would be too wide."""
    lines = card_rows.draw(table, size, width)
    return lines if widest(lines) <= width else []


def _bare_cards(table: CardRows, width: int) -> list[Line]:
    rows = tuple(row._replace(parts=()) for row in table.rows)
    return wrap(card_rows.draw(table._replace(rows=rows, footer=""), Size.FLAT, width), width)


def _pads(pads: tuple[Pad, ...], width: int, height: int) -> list[Line]:
    """Draws the pads side by side while they fit, and then one below another."""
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
