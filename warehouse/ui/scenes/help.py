"""How to play: the rules, the controls, every monster, and the score."""

from inspect import cleandoc
from itertools import islice

from pygame import Rect

from ...levels import scoring
from ...levels.level import monster_kinds
from ...rules import Actor, Monster
from .. import art, legend, theme
from ..app import App
from ..board.thumbnail import thumbnail
from ..canvas import Canvas
from ..controls import Shortcut
from ..menu import grid
from .page import BODY, TabbedPage

MONSTERS_A_PAGE = 15
RULES = (
    (
        "Push",
        (".......", ".@$$$..", "......."),
        "Drive into a box to push its whole row, column or diagonal. Walls and edges jam it.",
    ),
    (
        "Trap",
        ("..$$$..", "..$M$@.", "..$$$.."),
        "Close all eight sides of a monster for a second, and it dies. Kill them all to win.",
    ),
    (
        "Mind the corners",
        ("..$$...", "..$M$@.", "..$$$.."),
        "Monsters slip out through diagonal gaps, and so can you. Open exits are marked.",
    ),
    (
        "Use the walls",
        ("M$.....", "$$@....", "......."),
        "Walls, edges and other monsters close a side too. A corner needs only three boxes.",
    ),
    (
        "Glue",
        (".......", ".@%C...", "......."),
        "A monster that hits a sticky box, or is hit by one, stays put until the box is moved.",
    ),
    (
        "Keep your distance",
        (".......", "..@C...", "......."),
        "A bite or a blast costs a life. You come back with a short shield, so drive clear.",
    ),
)
SCORING = (
    (
        "monster",
        "Each monster",
        "Scores the points on its card. A bomb that blows itself up scores nothing.",
    ),
    (
        "box",
        "Several in one trap",
        f"{scoring.GROUP_BONUS} more for each extra monster that dies in the same moment.",
    ),
    (
        "clock",
        "Time",
        f"A win scores {scoring.POINTS_A_SECOND} for each second that is left of "
        f"{scoring.BONUS_SECONDS // 60} minutes.",
    ),
    ("star", "Stars", "One for winning, one for losing no life, and one for making par."),
    (
        "rewind",
        "Assisted",
        "Rewind, hints, a slower speed or turn-based play mark a score as assisted.",
    ),
)


def description(kind: type[Actor]) -> str:
    """Return what players are told about a kind: the first paragraph of its docstring."""
    return " ".join(cleandoc(kind.__doc__ or "").partition("\n\n")[0].split())


class HelpScene(TabbedPage):
    """The player's reference, in four parts, and more if there are many monsters."""

    title = "How to play"

    def __init__(self, app: App) -> None:
        pages = -(-len(monster_kinds()) // MONSTERS_A_PAGE)
        super().__init__(app, ["Rules", "Controls", "Score", "Monsters", *["More"] * (pages - 1)])

    def draw_body(self, canvas: Canvas) -> None:
        parts = (self._draw_rules, self._draw_controls, self._draw_scoring, self._draw_monsters)
        parts[min(self.tab, len(parts) - 1)](canvas)

    def _draw_rules(self, canvas: Canvas) -> None:
        for (name, rows, text), card in zip(
            RULES, grid(Rect(BODY.topleft, (386, 262)), 3, 11), strict=False
        ):
            canvas.panel(card)
            picture = thumbnail(rows, canvas.length(294), canvas.length(126))
            art.stamp(canvas.surface, picture, canvas.to_pixel((card.centerx, card.top + 78)))
            canvas.text(
                name, (card.centerx, card.top + 164), theme.BUTTON.tinted(theme.YELLOW), "center"
            )
            box = Rect(card.left + 16, card.top + 182, card.width - 32, 74)
            canvas.paragraph(text, box, theme.NOTE.tinted(theme.WHITE), centred=True)

    def _draw_controls(self, canvas: Canvas) -> None:
        cards = grid(Rect(BODY.topleft, (585, 262)), 2, 10)
        for seat, whose in enumerate(("Left hand, or player 1", "Right hand, or player 2")):
            hand = self.app.controls.hand(seat)
            entries: list[legend.Entry] = [
                (list(hand.arrows), "Drive. Press two together for a diagonal."),
                (list(hand.direct)[:4], "Drive diagonally."),
                (list(hand.teleport), "Teleport to a safe cell, a few times a stage."),
                (list(hand.pull), "Hold and drive to pull a box, where a level allows it."),
            ]
            _draw_keys(canvas, next(cards), whose, entries)
        shortcuts: list[legend.Entry] = [
            ([Shortcut.UNDO.key, "backspace"], "Hold to rewind. In a puzzle, undo."),
            (
                [Shortcut.WAIT.key, Shortcut.REDO.key, Shortcut.HINT.key],
                "In a puzzle: wait, redo, hint.",
            ),
            (
                [Shortcut.PAUSE.key, Shortcut.RESTART.key, Shortcut.HELP.key],
                "Pause, restart, help.",
            ),
            ([Shortcut.MUTE.key, Shortcut.FULL_SCREEN.key], "Mute, full screen."),
        ]
        _draw_keys(canvas, next(cards), "The game", shortcuts)
        pad: list[legend.Entry] = [
            (["stick", "d-pad"], "Drive."),
            (["pad_a", "pad_x"], "Hold to pull, teleport."),
            (["pad_b", "pad_y", "shoulder"], "Rewind or undo, hint, wait."),
            (["start"], "Pause."),
        ]
        _draw_keys(canvas, next(cards), "Gamepad", pad)

    def _draw_scoring(self, canvas: Canvas) -> None:
        for (icon, name, text), card in zip(
            SCORING, grid(Rect(BODY.topleft, (BODY.width, 98))), strict=False
        ):
            canvas.panel(card)
            canvas.icon(icon, (card.left + 60, card.centery), 68)
            canvas.text(name, (card.left + 120, card.top + 32), theme.HEADING.tinted(theme.YELLOW))
            canvas.text(text, (card.left + 120, card.top + 68), theme.BODY)

    def _draw_monsters(self, canvas: Canvas) -> None:
        first = (self.tab - 3) * MONSTERS_A_PAGE
        kinds = islice(monster_kinds().values(), first, first + MONSTERS_A_PAGE)
        for kind, card in zip(kinds, grid(Rect(BODY.topleft, (388, 101)), 3, 8), strict=False):
            _draw_monster(canvas, card, kind)


def _draw_keys(canvas: Canvas, card: Rect, title: str, entries: list[legend.Entry]) -> None:
    canvas.panel(card)
    canvas.text(title, (card.left + 24, card.top + 36), theme.HEADING.tinted(theme.YELLOW))
    for index, (keys, text) in enumerate(entries):
        legend.entry(canvas, keys, text, (card.left + 24, card.top + 88 + 45 * index))


def _draw_monster(canvas: Canvas, card: Rect, kind: type[Monster]) -> None:
    canvas.panel(card)
    canvas.panel(Rect(card.left + 8, card.top + 12, 76, 76), theme.CONCRETE, 10)
    canvas.icon(art.icon_of(kind), (card.left + 46, card.top + 50), 68)
    left = card.left + 96
    canvas.text(
        kind.name, (left, card.top + 18), theme.BUTTON.sized(22).tinted(theme.YELLOW), room=190
    )
    canvas.text(
        f"{kind.points} points", (card.right - 12, card.top + 18), theme.LABEL.sized(14), "midright"
    )
    canvas.paragraph(description(kind), Rect(left, card.top + 32, 284, 66), theme.BODY.sized(16))
