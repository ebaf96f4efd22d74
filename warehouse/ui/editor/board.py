"""The draft as a board that scrolls, and what the tools draw over it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from warehouse.levels import Level
from warehouse.levels.editing.map_edits import Tile, is_a, start_of, tile_at, with_tiles
from warehouse.levels.editing.selection import Area
from warehouse.profile import Settings
from warehouse.rules import (
    FLOOR,
    KINDS,
    SEATS,
    Cell,
    Direction,
    GameStage,
    Monster,
    Plate,
    is_built_in,
    is_disguised,
)
from warehouse.ui.board.camera import RIM, Camera
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import FRAME
from warehouse.ui.zones import zone_of

MOST_ON_A_DOOR = 2  # Waves whose numbers it shows.
_PLATE = f'<rect width="100" height="100" rx="16" fill="{theme.WHITE}"/>'
MARGIN = 2  # The cells that are kept in view beyond the cursor.
Pixel = tuple[int, int]
_FAINT = 120 / 255
_TINT = f'<rect x="6" y="6" width="88" height="88" rx="12" fill="{theme.SELECTION}" opacity="0.4"/>'
_CURSOR = "".join(
    '<rect x="9" y="9" width="82" height="82" rx="12" fill="none" '
    f'stroke="{colour}" stroke-width="{width}"/>'
    for colour, width in ((theme.INK, 13), (theme.WHITE, 6))
)


class DraftBoard:
    """Draws a level as the game does. Only the part in view is set up, so size costs little.

    A programmer's own pieces are drawn from their icons, so that no fault in one can stop it.
    """

    def __init__(self, centre: Cell) -> None:
        self._view = BoardView(GameStage(1, 1), Settings(reduced_motion=True))
        self.camera: Camera = self._view.camera
        self.centre = Vector2(centre)
        """The cell in the middle of the view. Change it to scroll."""
        self.held_bar: int | None = None
        """The axis of the scroll bar that is being dragged."""
        self._bars: dict[int, Rect] = {}
        self._shown: tuple[Level, Rect] | None = None

    @property
    def stage(self) -> GameStage:
        """What is in view."""
        return self._view.stage

    def cell_at(self, pixel: Pixel) -> Cell:
        """Return the cell in view that is nearest to a pixel."""
        return self.camera.cell_at(Rect(pixel, (1, 1)).clamp(self.camera.view).topleft)

    def reveal(self, cell: Cell) -> None:
        """Scroll no further than it takes to bring a cell well into view."""
        for axis, side in enumerate(self.camera.view.size):
            reach = max(0, side / self.camera.unit / 2 - MARGIN)
            self.centre[axis] = min(max(self.centre[axis], cell[axis] - reach), cell[axis] + reach)

    def grab_bar(self, pixel: Pixel) -> None:
        self.held_bar = next((a for a, bar in self._bars.items() if bar.collidepoint(pixel)), None)
        self.drag_bar(pixel)

    def drag_bar(self, pixel: Pixel) -> None:
        view, axis, size = self.camera.view, self.held_bar, (self.stage.width, self.stage.height)
        if axis is not None:
            self.centre[axis] = (pixel[axis] - view[axis]) / view.size[axis] * size[axis]

    def draw(self, canvas: Canvas, area: Rect, level: Level, flagged: Iterable[Cell]) -> None:
        size, follow = (level.width, level.height), Cell(*map(round, self.centre))
        self.camera.aim(canvas, area, size, [Vector2(follow)])
        for axis, side in enumerate(self.camera.view.size):  # It stops where the camera does.
            half = side / self.camera.unit / 2
            self.centre[axis] = min(max(self.centre[axis], half - 1), size[axis] - half)
        window = self.camera.visible(margin=0).clip(0, 0, level.width, level.height)
        if self._shown != (level, window):
            self._shown, self._waves = (level, window), waves_by_door(level)
            self._tiles = {cell: tile_at(level, cell) for cell in Area(*window).cells}
            self._view.zone, self._view.stage = zone_of(level).lit(), _stage_of(level, self._tiles)
        self._view.update(FRAME, speed=0)  # At speed 0 nothing on the board moves.
        marks = self._view.draw(canvas, area, follow)
        self._draw_bars(canvas, size)
        canvas.surface.set_clip(self.camera.view)
        for cell, tile in self._tiles.items():
            if tile.actor or tile.floor:
                self._mark(canvas, marks, cell, tile, level.heading)
        for cell in filter(window.collidepoint, flagged):
            marks.beacon(self.camera.centre(cell), theme.RED)
        canvas.surface.set_clip(None)

    def draw_cursor(self, canvas: Canvas, cell: Cell) -> None:
        if self.camera.view.collidepoint(at := self.camera.centre(cell)):
            art.stamp(canvas.surface, art.shape(_CURSOR, self.camera.size(1.24)), at)

    def draw_reach(self, canvas: Canvas, cells: set[Cell], icon: str) -> None:
        """Show a faint icon on each cell that would be painted."""
        camera = self.camera
        canvas.surface.set_clip(camera.view)
        for cell in filter(cells.__contains__, self._tiles):
            for picture in (art.shape(_TINT, camera.unit), faint(icon, camera.size(0.7))):
                art.stamp(canvas.surface, picture, camera.centre(cell))
        canvas.surface.set_clip(None)

    def draw_outline(self, canvas: Canvas, area: Area) -> None:
        """Frame an area in a light line within a dark one, to show on any floor. Give its size."""
        camera, pen = self.camera, canvas.length(2)
        frame = Rect([side * camera.unit for side in area]).move(camera.origin)
        view = camera.view.inflate(4 * pen, 4 * pen)
        for colour, reach in ((theme.INK, 2 * pen), (theme.WHITE, pen)):
            corners = frame.topleft, frame.topright, frame.bottomright, frame.bottomleft
            for start, end in pairwise([*corners, frame.topleft]):
                side = Rect(start, (0, 0)).union(end, (0, 0)).inflate(2 * reach, 2 * reach)
                canvas.surface.fill(colour, side.clip(view))
        if shown := frame.clip(view):
            size = lettering.outlined(f"{area.width} by {area.height}", 9 * pen, theme.WHITE)
            place = size.get_rect(midbottom=shown.midtop).clamp(canvas.surface.get_rect())
            art.stamp(canvas.surface, size, place.center)

    def _draw_bars(self, canvas: Canvas, size: tuple[int, int]) -> None:
        camera, view, rim = self.camera, self.camera.view, canvas.length(RIM)
        bars = ([view.left, view.bottom, view.width, rim], [view.right, view.top, rim, view.height])
        self._bars.clear()
        for axis, bar in enumerate(bars):
            share = view.size[axis] / (size[axis] * camera.unit)
            if share < 1:
                self._bars[axis] = Rect(bar).inflate(rim, rim)
                bar[axis] += round((view[axis] - camera.origin[axis]) * share)
                bar[axis + 2] = max(rim, round(view.size[axis] * share))
                thumb = Rect(bar).inflate(-rim // 3, -rim // 3)
                art.fill_rounded(canvas.surface, thumb, theme.YELLOW, rim)

    def _mark(self, canvas: Canvas, marks: Marks, cell: Cell, tile: Tile, usual: Direction) -> None:
        """Add what the game does not show: a disguise, a delay, a hidden floor, a door's waves."""
        camera, at, actor = self.camera, self.camera.centre(cell), self.stage.at(cell)

        def stamp(symbol: str, size: float, at: Vector2) -> None:
            art.stamp(canvas.surface, art.icon(art.icon_of(KINDS[symbol]), camera.size(size)), at)

        if _is_modded(tile.floor) and not tile.actor:
            stamp(tile.floor, 1, at)
        if _is_modded(tile.actor) or (isinstance(actor, Monster) and is_disguised(actor)):
            stamp(tile.actor, 1, at)
            if is_a(tile.actor, Monster):
                marks.pointer(at, tile.setup.heading or usual)
        if own := next(filter(_is_modded, tile[:2]), ""):  # It may have its parent's icon.
            letter = lettering.outlined(own, camera.size(0.36), theme.WHITE)
            art.stamp(canvas.surface, letter, at + Vector2(0.3, -0.3) * camera.unit)
        if tile.setup.delay:
            marks.number(at, tile.setup.delay, theme.BLUE, side=-1)
        if tile.actor and tile.floor:
            corner = at - Vector2(0.27) * camera.unit
            art.stamp(canvas.surface, art.shape(_PLATE, camera.size(0.5)), corner)
            stamp(tile.floor, 0.42, corner)
        if waves := self._waves.get(cell):
            numbers = listed(waves, MOST_ON_A_DOOR, "+")
            picture = lettering.outlined(numbers, camera.size(0.44), theme.YELLOW)
            art.stamp(canvas.surface, picture, at + Vector2(0, 0.28 * camera.unit))


@cached
def faint(icon: str, size: int, degrees: int = 0) -> Surface:
    return art.faded(art.turned(icon, size, degrees), _FAINT)


def waves_by_door(level: Level) -> dict[Cell, list[int]]:
    """Return the numbers, from 1, of the waves that come in at each door that is used."""
    numbers: dict[Cell, list[int]] = {}
    for number, doors in enumerate(level.wave_doors, 1):
        for door in set(doors):
            numbers.setdefault(door, []).append(number)
    return numbers


def listed(numbers: list[int], most: int, between: str) -> str:
    """Write the first few of some numbers."""
    return between.join(map(str, numbers[:most])) + "..." * (len(numbers) > most)


def _is_modded(symbol: str) -> bool:
    return symbol in KINDS and not is_built_in(KINDS[symbol])


def _stage_of(level: Level, in_view: Mapping[Cell, Tile]) -> GameStage:
    """Set up the game's own pieces that are in view, the players, and a plate that is held down."""
    seats = [start for seat in SEATS if (start := start_of(level, seat))]
    plates = [cell for cell, floor in level.under.items() if is_a(floor, Plate)]
    tiles = {cell: tile_at(level, cell) for cell in seats + plates[:1]} | dict(in_view)
    for cell, (actor, floor, setup) in tiles.items():
        actor, floor = ("" if _is_modded(each) else each for each in (actor, floor))
        tiles[cell] = Tile(actor, floor, setup)
    rows = (FLOOR * level.width,) * level.height
    bare = replace(level, rows=rows, players=len(seats), under={}, setups={}, waves=())
    part = with_tiles(bare, tiles)
    rows = (part.rows[0], *(row.rstrip(FLOOR) for row in part.rows[1:]))  # Less for it to read.
    return replace(part, rows=rows).build()
