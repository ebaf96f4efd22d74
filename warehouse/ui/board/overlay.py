"""Choosing the marks and signs that go over the actors."""

from heapq import nsmallest

from pygame import Vector2

from warehouse.gameplay.foresight import NextSteps
from warehouse.rules import DIRECTIONS, Monster
from warehouse.ui.board.cast import Cast
from warehouse.ui.board.floor_looks import look_of_floor
from warehouse.ui.board.looks import Sign, look_of
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.signs import Signs
from warehouse.ui.board.threats import Forecast, Threats
from warehouse.ui.board.wrecks import mark_wrecks
from warehouse.ui.graphics import theme

POINTED_AT = 4  # With no monster in view, this many of the nearest get an arrow.
LONGEST_COUNT = 50  # A monster that waits for more moves than this is as good as still.


class Overlay:
    """Marks one frame. In turn-based play it is given the monsters' next steps."""

    def __init__(
        self, cast: Cast, threats: Threats, marks: Marks, signs: Signs, next_steps: NextSteps | None
    ) -> None:
        self._cast = cast
        self._stage = cast.stage
        self._threats = threats
        self._marks = marks
        self._signs = signs
        self._next_steps = next_steps
        shown = cast.camera.visible()
        self._forecasts = [each for each in threats.forecasts if shown.collidepoint(each.cell)]

    def mark_cells(self) -> None:
        """Draw what goes under the forklifts."""
        for cell, way in self._threats.exits.items():
            self._marks.exit(cell, way)
        self._marks.danger(self._cast.unhidden)
        for stand in self._threats.stands:
            self._signs.stand(stand)
        for forecast in self._forecasts:
            if forecast.sign is Sign.BLOW:
                self._signs.blow(
                    forecast, is_on_forklift=forecast.cell in self._stage.player_cells()
                )

    def mark_actors(self) -> None:
        cast, marks = self._cast, self._marks
        for player, at in cast.players.items():
            if player.shield:
                marks.shield(player, at)
            marks.charges(at)
            if len(self._stage.players) > 1:
                marks.number(at, player.seat + 1)
        mark_wrecks(cast, marks)
        if self._next_steps is not None:
            self._mark_loads()
        for pinch in self._threats.pinches:
            self._signs.pinch(pinch, [cast.pixel(victim) for victim in pinch.victims])
        for forecast in self._forecasts:
            self._signs.forecast(forecast, self._place_of(forecast))
        self._signs.waves(self._stage)
        for monster, at in cast.unhidden.items():
            self._mark_monster(monster, at)
        marks.habits(cast.unhidden)
        if not cast.monsters:
            self._point_out_of_view()

    def _place_of(self, forecast: Forecast) -> Vector2:
        """Jaws go with the forklift that they threaten, while it glides into its cell."""
        prey = self._stage.actors.get(forecast.cell) if forecast.sign is Sign.BITE else None
        return self._cast.pixel(prey) if prey else self._cast.camera.centre(forecast.cell)

    def _mark_loads(self) -> None:
        """Time stands still between moves, so say what the floors will carry, and when."""
        for cell in filter(self._cast.camera.visible().collidepoint, sorted(self._stage.loaded)):
            floor, load = self._stage.floors[cell], self._stage.actors[cell]
            if carry := look_of_floor(floor).next_carry(self._stage, floor, load):
                self._marks.carried(self._cast.pixel(load), *carry)

    def _mark_monster(self, monster: Monster, at: Vector2) -> None:
        stage, marks, look = self._stage, self._marks, look_of(monster)
        if (life := look.life(monster)).full:
            marks.life(at, life.left, life.full)
        if monster.trapped_for:
            marks.trap(at, monster.trapped_for / stage.trap_time, look.size(monster))
        elif self._next_steps and (ways := self._next_steps.get(stage.cell_of(monster))):
            for way in sorted(ways, key=DIRECTIONS.index):
                marks.pointer(at, way, 0.62 if len(ways) == 1 else 0.36, theme.RED)
            if len(ways) > 1:
                marks.number(at, "?", side=-1)
        elif not (monster.stuck_to or monster.announcement):
            self._mark_waiting(monster, at)
        if monster.ticks_to_miss:
            marks.stars(at, monster.ticks_to_miss)

    def _mark_waiting(self, monster: Monster, at: Vector2) -> None:
        """Show where a monster is heading and, in turn-based play, in how many moves."""
        look, marks, by_turns = look_of(monster), self._marks, self._next_steps is not None
        if bite := self._threats.biters.get(monster):
            marks.pointer(at, bite.way, colour=theme.WHITE if by_turns else theme.RED)
        elif look.has_arrow:
            marks.pointer(at, monster.heading, colour=theme.WHITE if by_turns else theme.ORANGE)
        if by_turns and 1 < (turns := look.ticks_to_step(monster, self._stage)) < LONGEST_COUNT:
            marks.number(at, turns, side=-1)

    def _point_out_of_view(self) -> None:
        middle = Vector2(self._cast.camera.visible().center)
        cells = map(self._stage.cell_of, self._stage.monsters)
        for cell in nsmallest(POINTED_AT, cells, key=middle.distance_squared_to):
            self._marks.off_screen(cell)
