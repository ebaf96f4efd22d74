"""From the pointer and its clicks to moves."""

from collections.abc import Callable

from warehouse.gameplay.playthrough import Playthrough
from warehouse.rules import Cell, KeyTimer, Move
from warehouse.ui.mouse.ground import Ground
from warehouse.ui.mouse.orders import Order, Shove, order_at

_BUTTON = "mouse"
DOUBLE_CLICK = 400  # Milliseconds. A second click must come later than this to take a risk.
RISKY = "That step looks dangerous. Click it again to take it anyway."


class MouseDriver:
    """Carries out the first player's clicks, a move at a time, at the pace of a held key.

    `margin` is the ticks that a person needs to react, and so also how long a way may stay shut.
    """

    def __init__(self, game: Playthrough, margin: int, give_up: Callable[[str], None]) -> None:
        self.timer: KeyTimer = KeyTimer()
        self.order: Order | None = None
        self.preview: Order | None = None
        """What a click would do."""
        self.is_dragging = False
        self._game, self._margin, self._give_up = game, margin, give_up
        self._ground: Ground | None = None
        self._preview_of: object = None
        self._risk: tuple[Ground, Cell] | None = None  # A step that was refused, and when.
        self._refused_at = 0.0
        self._lives = self._waits_until = 0

    @property
    def ground(self) -> Ground | None:
        """The stage as it is now, or None if there is no forklift to drive."""
        stage, player, old = self._game.stage, self._game.stage.players[0], self._ground
        if self._game.is_over or player not in stage:
            return None
        if not old or (old.stage, old.tick, old.here) != (stage, stage.tick, stage.cell_of(player)):
            self._ground = Ground(stage, player, self._margin)
        return self._ground

    def can_pull(self, cell: Cell) -> bool:
        if not (ground := self.ground) or not (load := ground.stage.at(cell)):
            return False
        is_beside = ground.here.steps_to(cell) == 1
        return is_beside and ground.player.may_pull and load.yields_to(ground.player)

    def hover(self, cell: Cell | None, pulling: bool) -> None:
        """Work out what a click on a cell would do. Called on every frame."""
        if self.order or not cell or not (ground := self.ground):
            self.preview = None
            return
        subject = (cell, pulling, ground.here, bool(ground.stage.at(cell)))
        if not self.preview or subject != self._preview_of:
            self.preview, self._preview_of = order_at(cell, ground, pulling), subject
        self.preview.plan(ground)

    def start(self, cell: Cell, pulling: bool, now: float) -> None:
        """Carry out the previewed order. A second click on a refused step takes it anyway."""
        self.stop()
        self.hover(cell, pulling)
        ground = self.ground
        if ground and (ground, cell) == self._risk and now > self._refused_at + DOUBLE_CLICK:
            self.preview = Shove(cell, ground.here.direction_to(cell), pulling)
        self.order, self.preview, self.is_dragging = self.preview, None, True
        self._lives, self._waits_until = self._game.stage.players[0].lives, 0
        self.timer.press_repeating(_BUTTON, now)

    def drag_to(self, cell: Cell) -> None:
        if self.order and self.is_dragging:
            self.order.drag_to(cell)

    def stop(self) -> None:
        self.order = None
        self.timer.let_go()

    def next_move(self, now: float) -> Move | None:
        """Take the order's next move, if one is due and safe."""
        if not (order := self.order):
            return None
        ground, is_over = self.ground, order.is_done and not self.is_dragging
        if is_over or not ground or ground.player.lives < self._lives:
            self.stop()
            return None
        order.plan(ground)
        if order.way and self.timer.next_stroke(now):
            self._waits_until = ground.stage.tick + 2 * self._margin
            return order.take_move(ground)
        if order.problem and ground.stage.tick >= self._waits_until:
            self._refuse(order, ground, now)
        return None

    def _refuse(self, order: Order, ground: Ground, now: float) -> None:
        """Give up. Between turns, offer a single step all the same: a puzzle may need it."""
        is_step = ground.here.steps_to(order.cell) == 1 and not ground.stage.at(order.cell)
        self._risk = (ground, order.cell) if is_step and not self._margin else None
        self._refused_at = now
        self.stop()
        self._give_up(RISKY if self._risk else order.problem)
