"""What one click asks of a forklift."""

from warehouse.rules import Cell, Direction, DisguisedMonster, Move, Push
from warehouse.ui.mouse.ground import Ground
from warehouse.ui.mouse.way_finder import WayFinder

CHECKED = 40  # So many cells of a way are checked again before each step.
SPARE_STEPS = 20  # A drive gives up after twice its first length, and these.
NO_WAY = "There is no safe way there."
TAKEN = "That cell is taken. To push a box, click it from beside it."


class Errand:
    """Some moves to do with one cell. They are shown while the pointer is on it."""

    def __init__(self, cell: Cell) -> None:
        self.cell: Cell = cell
        self.way: list[Cell] = []
        """The cells that the forklift is to drive through."""
        self.problem = ""
        """Why it cannot go on just now."""
        self.moves_made = 0

    def plan(self, ground: Ground) -> None:
        """Bring the `way` and the `problem` up to date, or spend a little time on that."""
        raise NotImplementedError

    def drag_to(self, cell: Cell) -> None:
        """Follow a pointer whose button is still down."""

    @property
    def is_done(self) -> bool:
        raise NotImplementedError

    def take_move(self, ground: Ground) -> Move:
        """Give the first step of the way."""
        self.moves_made += 1
        return Move(ground.here.direction_to(self.way.pop(0)), seat=ground.player.seat)


class Drive(Errand):
    """Drives to a cell by a safe way, pushing nothing, and finds another if that one closes."""

    _finder: WayFinder | None = None
    _failed_on: Ground | None = None
    _most_moves = 0
    _has_arrived = False

    @property
    def is_done(self) -> bool:
        return self._has_arrived

    def plan(self, ground: Ground) -> None:
        if ground.here == self.cell:
            self.way, self._has_arrived = [], True
        elif ground.stage.at(self.cell) or self.moves_made > self._most_moves:
            self._fail(ground)
        elif ground is not self._failed_on and not ground.is_clear(self.way[:CHECKED]):
            self._search(ground)

    def take_move(self, ground: Ground) -> Move:
        self._most_moves = self._most_moves or 2 * len(self.way) + SPARE_STEPS
        self._has_arrived = len(self.way) == 1  # Even if a belt then carries it off.
        return super().take_move(ground)

    def _search(self, ground: Ground) -> None:
        self.way, finder = [], self._finder or WayFinder(ground, self.cell)
        self._finder = None if finder.work() else finder
        if not self._finder and not finder.way:
            self._fail(ground)
        elif not self._finder and ground.is_clear(finder.way[:CHECKED]):
            self.way, self.problem = finder.way, ""

    def _fail(self, ground: Ground) -> None:
        is_taken = ground.stage.at(self.cell) and ground.stage.is_not_wall(self.cell)
        self.problem = TAKEN if is_taken else NO_WAY
        self.way, self._failed_on = [], ground


class Shove(Errand):
    """Pushes or pulls what is beside the forklift, as a key would. A drag goes on while safe."""

    def __init__(self, cell: Cell, direction: Direction, pulling: bool) -> None:
        super().__init__(cell)
        self._direction, self._pulling = direction, pulling
        self._moves_wanted = 1
        self._next_from: Cell | None = None

    @property
    def is_done(self) -> bool:
        return self.moves_made >= self._moves_wanted

    def drag_to(self, cell: Cell) -> None:
        dx, dy = self._direction.value
        along = ((cell.x - self.cell.x) * dx + (cell.y - self.cell.y) * dy) / (dx * dx + dy * dy)
        self._moves_wanted = max(1, round(along))

    def plan(self, ground: Ground) -> None:
        ahead = ground.here.step(self._direction)
        can_go_on = not self.moves_made or (
            ground.here == self._next_from and ground.is_safe(ahead)
        )
        is_fine = can_go_on and not self._is_biter_ahead(ground)
        self.way = [ahead] if is_fine and not self.is_done else []
        self.problem = "" if is_fine or self.is_done else "It cannot safely go that way."

    def take_move(self, ground: Ground) -> Move:
        self._next_from = self.way[0]
        return super().take_move(ground)._replace(pulling=self._pulling)

    def _is_biter_ahead(self, ground: Ground) -> bool:
        """A mimic in hiding fools the mouse as it does the eye."""
        push = Push(ground.stage, ground.player, self._direction)
        if isinstance(push.obstacle, DisguisedMonster) and push.obstacle.is_hiding:
            return False
        return len(push.row) == 1 and push.obstacle in ground.stage.monsters and not push.victims()


def errand_at(cell: Cell, ground: Ground, pulling: bool) -> Errand:
    """Return what a click on a cell means. One step may set off a mine, or pull, on purpose."""
    if ground.here.steps_to(cell) != 1 or not ground.stage.is_not_wall(cell):
        return Drive(cell)
    towards = ground.here.direction_to(cell)
    if ground.stage.at(cell):
        return Shove(cell, towards.opposite if pulling else towards, pulling)
    is_meant = (pulling or cell in ground.mined) and ground.is_safe(cell)
    return Shove(cell, towards, pulling) if is_meant else Drive(cell)
