"""How to play: the rules, the controls, every monster, and the score."""

from collections.abc import Sequence
from inspect import cleandoc
from itertools import islice
from math import ceil

from pygame import Rect

from warehouse.levels import read_level
from warehouse.levels.level import monster_kinds
from warehouse.rules import Monster, Piece
from warehouse.rules.bindings import Bindings
from warehouse.ui.board.playback import Playback
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.help_text import GAMEPAD, LESSONS, SCORING, SHORTCUTS
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.page import BODY, TabbedPage

MONSTERS_A_PAGE = 15
FEWEST_KEY_ROWS = 4
PARTS = ("Rules", "Controls", "Score", "Monsters")
MONSTERS_TAB = PARTS.index("Monsters")
LESSON_GAP = 1.5  # Seconds before a lesson plays again.


def description(kind: type[Piece]) -> str:
    """Return what players are told about a kind: the first paragraph of its docstring."""
    paragraph, _, _ = cleandoc(kind.__doc__ or "").partition("\n\n")
    return " ".join(paragraph.split())


def diagonal_keys(hand: Bindings) -> list[str]:
    """Return the keys of a hand that each name a whole diagonal."""
    return [key for key, way in hand.direct.items() if way.dx and way.dy]


class HelpScene(TabbedPage):
    """The player's reference, in four parts, and more if there are many monsters."""

    title = "How to play"

    def __init__(self, app: App) -> None:
        self._lessons = [Playback(read_level(level), app.settings) for _, _, level in LESSONS]
        pages = ceil(len(monster_kinds()) / MONSTERS_A_PAGE)
        super().__init__(app, [*PARTS, *("More" for _ in range(1, pages))])

    @property
    def is_still(self) -> bool:
        return self.tab > 0 or self.app.settings.reduced_motion

    def update(self, seconds: float) -> None:
        if self.is_still:
            return
        for lesson in self._lessons:
            lesson.update(seconds)
            if lesson.ended_for > LESSON_GAP:
                lesson.restart()

    def draw_body(self, canvas: Canvas) -> None:
        parts = (self._draw_rules, self._draw_controls, self._draw_scoring, self._draw_monsters)
        parts[min(self.tab, MONSTERS_TAB)](canvas)

    def _draw_rules(self, canvas: Canvas) -> None:
        cards = grid(Rect(BODY.topleft, (386, 262)), 3, 11)
        for (name, text, _), lesson, card in zip(LESSONS, self._lessons, cards, strict=False):
            canvas.panel(card)
            lesson.view.draw(canvas, Rect(card.left + 10, card.top + 10, card.width - 20, 150))
            canvas.text(
                name, (card.centerx, card.top + 182), theme.BUTTON.tinted(theme.YELLOW), "center"
            )
            box = Rect(card.left + 10, card.top + 200, card.width - 20, 50)
            canvas.paragraph(text, box, theme.NOTE.tinted(theme.WHITE), centred=True)

    def _draw_controls(self, canvas: Canvas) -> None:
        cards = grid(Rect(BODY.topleft, (585, 262)), 2, 10)
        for seat, whose in enumerate(("Left hand, or player 1", "Right hand, or player 2")):
            hand = self.app.controls.hand(seat)
            entries: list[legend.Entry] = [
                (list(hand.arrows), "Drive. Press two together for a diagonal."),
                (diagonal_keys(hand), "Drive diagonally."),
                (list(hand.teleport), "Teleport to a safe cell, a few times a stage."),
                (list(hand.pull), "Hold and drive to pull a box, where a level allows it."),
            ]
            _draw_keys(canvas, next(cards), whose, entries)
        _draw_keys(canvas, next(cards), "The game", SHORTCUTS)
        _draw_keys(canvas, next(cards), "Gamepad", [([key], job) for key, job in GAMEPAD.items()])

    def _draw_scoring(self, canvas: Canvas) -> None:
        for (icon, name, text), card in zip(
            SCORING, grid(Rect(BODY.topleft, (BODY.width, 98))), strict=False
        ):
            canvas.panel(card)
            canvas.icon(icon, (card.left + 60, card.centery), 68)
            canvas.text(name, (card.left + 120, card.top + 32), theme.HEADING.tinted(theme.YELLOW))
            canvas.text(text, (card.left + 120, card.top + 68), theme.BODY)

    def _draw_monsters(self, canvas: Canvas) -> None:
        first = (self.tab - MONSTERS_TAB) * MONSTERS_A_PAGE
        kinds = islice(monster_kinds().values(), first, first + MONSTERS_A_PAGE)
        for kind, card in zip(kinds, grid(Rect(BODY.topleft, (388, 101)), 3, 8), strict=False):
            _draw_monster(canvas, card, kind)


def _draw_keys(canvas: Canvas, card: Rect, title: str, entries: Sequence[legend.Entry]) -> None:
    canvas.panel(card)
    canvas.text(title, (card.left + 24, card.top + 36), theme.HEADING.tinted(theme.YELLOW))
    rows = max(FEWEST_KEY_ROWS, ceil(len(entries) / 2))
    for index, (keys, text) in enumerate(entries):
        column, row = divmod(index, rows)
        legend.entry(
            canvas,
            keys,
            text,
            (card.left + 24 + 280 * column, card.top + 84 + 144 // (rows - 1) * row),
        )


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
