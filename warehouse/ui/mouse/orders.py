"""What one click asks of a forklift."""

from warehouse.rules import Cell, Direction, Move, Push, is_disguised
from warehouse.ui.mouse.ground import Ground

SPARE_STEPS = 20  # A drive gives up after twice its first length, and these.
NO_WAY = "There is no safe way there."
TAKEN = "That cell is taken."


class Order:
    """Some moves to do with one cell. They are shown while the pointer is on it."""

    def __init__(self, cell: Cell) -> None:
        self.cell: Cell = cell
        self.way: list[Cell] = []
        """The cells that the forklift is to drive through."""
        self.problem = ""
        """Why it cannot go on just now."""
        self.moves_made = 0
        self.is_done = False

    def plan(self, ground: Ground) -> None:
        """Bring the `way` and the `problem` up to date."""
        raise NotImplementedError

    def drag_to(self, cell: Cell) -> None:
        """Follow a pointer whose button is still down."""

    def take_move(self, ground: Ground) -> Move:
        """Give the first step of the way."""
        self.moves_made += 1
        return Move(ground.here.direction_to(self.way.pop(0)), seat=ground.player.seat)


class Drive(Order):
    """Drives to a cell by a safe way, pushing nothing, and finds another if that one closes.

    With a `gap` of 1 it stops beside the cell, ready to push what is on it.
    """

    def __init__(self, cell: Cell, gap: int = 0) -> None:
        super().__init__(cell)
        self._gap = gap
        self._planned_on: Ground | None = None
        self._most_moves = 0

    def plan(self, ground: Ground) -> None:
        if ground is self._planned_on:
            return
        self._planned_on = ground
        is_there = ground.here.steps_to(self.cell) <= self._gap
        if is_there and not (self._gap and ground.is_clear(self.way)):
            self.way, self.problem, self.is_done = [], "", True
        elif not self._gap and ground.stage.at(self.cell):
            self.way, self.problem = [], TAKEN if ground.stage.is_not_wall(self.cell) else NO_WAY
        elif self.moves_made > self._most_moves:
            self.way, self.problem = [], NO_WAY
        elif not ground.is_clear(self.way):
            self.way = ground.way_to(self.cell, self._gap)
            self.problem = "" if self.way else NO_WAY

    def take_move(self, ground: Ground) -> Move:
        self._most_moves = self._most_moves or 2 * len(self.way) + SPARE_STEPS
        self._planned_on = None
        self.is_done = len(self.way) == 1  # Even if a belt then carries it off.
        return super().take_move(ground)


class Shove(Order):
    """Pushes or pulls what is beside the forklift, as a key would. A drag goes on while safe."""

    def __init__(self, cell: Cell, direction: Direction, pulling: bool) -> None:
        super().__init__(cell)
        self._direction, self._pulling = direction, pulling
        self._moves_wanted = 1
        self._next_from: Cell | None = None

    def drag_to(self, cell: Cell) -> None:
        dx, dy = self._direction.value
        along = ((cell.x - self.cell.x) * dx + (cell.y - self.cell.y) * dy) / (dx * dx + dy * dy)
        self._moves_wanted = max(1, round(along))
        self.is_done = self.moves_made >= self._moves_wanted

    def plan(self, ground: Ground) -> None:
        ahead = ground.here.step(self._direction)
        can_go_on = not self.moves_made or (
            ground.here == self._next_from and ground.is_safe(ahead)
        )
        is_fine = can_go_on and not self._is_biter_ahead(ground)
        self.way = [ahead] if is_fine and not self.is_done else []
        self.problem = "" if is_fine or self.is_done else "It cannot safely go that way."

    def take_move(self, ground: Ground) -> Move:
        self._next_from, self.is_done = self.way[0], self.moves_made + 1 >= self._moves_wanted
        return super().take_move(ground)._replace(pulling=self._pulling)

    def _is_biter_ahead(self, ground: Ground) -> bool:
        """A mimic in hiding fools the mouse as it does the eye."""
        push = Push(ground.stage, ground.player, self._direction)
        if push.obstacle and is_disguised(push.obstacle):
            return False
        return len(push.row) == 1 and push.obstacle in ground.stage.monsters and not push.victims()


def order_at(cell: Cell, ground: Ground, pulling: bool) -> Order:
    """Return what a click on a cell means. One step may set off a mine, or pull, on purpose."""
    if ground.here.steps_to(cell) != 1 or not ground.stage.is_not_wall(cell):
        actor = ground.stage.at(cell)
        looks_like_box = actor and (actor.yields_to(ground.player) or is_disguised(actor))
        return Drive(cell, gap=1 if looks_like_box else 0)
    towards = ground.here.direction_to(cell)
    if ground.stage.at(cell):
        return Shove(cell, towards.opposite if pulling else towards, pulling)
    is_meant = (pulling or cell in ground.mined) and ground.is_safe(cell)
    return Shove(cell, towards, pulling) if is_meant else Drive(cell)
