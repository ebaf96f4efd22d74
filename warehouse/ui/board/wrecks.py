"""Showing that a forklift is down, and how near it is to being back."""

from warehouse.rules import Wreck
from warehouse.ui.board.cast import Cast
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import theme

_GLOW = '<circle cx="50" cy="50" r="50" fill="{}" opacity="0.22"/>'
_BUBBLE = (
    f'<g stroke="{theme.INK}" stroke-width="6" stroke-linejoin="round">'
    '<path d="M24 6H76Q92 6 92 22V58Q92 74 76 74H63L50 94L37 74H24Q8 74 8 58V22Q8 6 24 6z" '
    'fill="{}"/><path transform="rotate({} 50 40)" fill="#ffffff" stroke-width="5" '
    'd="M44 67V42A15 15 0 0 1 44 14V28H56V14A15 15 0 0 1 56 42V67z"/></g>'
)
"""A call for help: a spanner, which is worked to and fro while the help lasts."""


def mark_wrecks(cast: Cast, marks: Marks) -> None:
    stage = cast.stage
    for wreck in (actor for actor in stage.others if isinstance(actor, Wreck)):
        at, is_helped = cast.pixel(wreck), wreck.helper(stage)
        colour = theme.GREEN if is_helped else theme.SEAT_COLOURS[wreck.seat]
        turn = 15 if is_helped and stage.tick // Wreck.TICKS_A_BLOW % 2 else 45
        marks.shape(_GLOW.format(colour), at, 1.2)
        marks.ring(at, wreck.share_mended, theme.GREEN, 1.35)
        if not is_helped:
            marks.beacon(at, colour)
        marks.shape(_BUBBLE.format(colour, turn), at - (0, 0.58 * cast.camera.unit), 0.62)
        marks.number(at, wreck.seat + 1)
