"""The marks by which the board explains itself. Each has a shape of its own, not just a colour.

What will hurt is red and square, and what will not is round. Both fill as their time runs out,
and in turn-based play they have a count of moves as well.
"""

from collections import Counter
from heapq import nsmallest
from math import ceil, inf, pi, sin

from pygame import Rect, Vector2

from warehouse.rules import (
    DIRECTIONS,
    SHIELD_TICKS,
    TICKS_A_SECOND,
    WARNING_TICKS,
    Belt,
    Cell,
    Direction,
    Ice,
    Monster,
    PatternMonster,
    Player,
    WaveGoal,
    Wreck,
    ticks_to_blast,
    ticks_to_step,
)
from warehouse.rules.arrivals import free_cells_near
from warehouse.ui.board.figures import Figures, icon_for
from warehouse.ui.board.looks import RUSH, is_hunting, look_of
from warehouse.ui.board.threats import (
    FLIGHT_TICKS,
    Forecast,
    Threats,
    is_in_opening,
    will_be_carried,
)
from warehouse.ui.graphics import art, theme

FILL_TICKS = 12  # Every warning fills over its last so many ticks: how full says how soon.
FILL_STEPS = 12  # It fills in steps, so that each is drawn once.
OPENING_TICKS = 30  # The ring round a dazed boss empties over its last so many.
POINTED_AT = 4  # With no monster in view, this many of the nearest get an arrow.
LONGEST_COUNT = 50  # A monster that waits for more ticks than this is as good as still.
MOST_AT_A_DOOR = 3  # The kinds of monster that are pictured.
VIOLET, LIME, PALE_BLUE = "#e58bff", "#b6ff4a", "#bfe6ff"
_FILL = '<rect width="100" height="100" rx="8" fill="#d00c04" opacity="0.7"/>'


class Overlay:
    """Marks one frame."""

    def __init__(self, figures: Figures, threats: Threats) -> None:
        self._figures, self._threats, self._marks = figures, threats, figures.marks
        self._stage, self._camera = figures.stage, figures.marks.camera
        self._by_turns = threats.next_steps is not None
        self._part_of_tick = 1 if self._by_turns else figures.motion.part_of_tick
        shown = figures.marks.camera.visible()
        in_view = (each for each in threats.forecasts if shown.collidepoint(each.cell))
        self._forecasts = sorted(in_view, key=lambda each: -each.ticks_left)
        """The soonest come last, and so cover the others."""

    def mark_ground(self) -> None:
        """Draw what goes under the boxes and the monsters."""
        marks = self._marks
        for player, at in self._figures.players.items():
            marks.glow(at, theme.SEAT_COLOURS[player.seat], 2, 0.55)
        for monster, at in self._figures.monsters.items():
            if is_in_opening(monster):
                marks.glow(at, LIME, 3.4, 0.5)
            elif monster.traits.is_boss:
                marks.glow(at, look_of(monster).colour, 2.4, 0.5)
            if monster.traits.trigger_radius and ticks_to_blast(monster, self._stage) == inf:
                marks.icon("mark_reach", at, 2 * monster.traits.trigger_radius + 1)

    def mark_cells(self) -> None:
        """Draw what must show in the dark, but goes under the forklifts."""
        marks, centre = self._marks, self._camera.centre
        harmful = {each.cell: each for each in self._forecasts if each.sign.hurts}
        for cell in self._threats.exits:
            if cell not in harmful:
                marks.icon("mark_exit", centre(cell))
        for stand in self._threats.stands:
            marks.icon("mark_stand", centre(stand.start), 1, stand.way)
        for cell, forecast in harmful.items():
            self._mark_harm(forecast, centre(cell))

    def _mark_harm(self, forecast: Forecast, at: Vector2) -> None:
        """Frame a cell, widely enough to show round a forklift, and hide nothing that is on it."""
        marks, actor = self._marks, self._stage.actors.get(forecast.cell)
        is_under_forklift = actor in self._threats.players
        cells = 1.34 if is_under_forklift else 1
        marks.icon("mark_warning", at, cells)
        if is_under_forklift or not actor:
            marks.shape(_FILL, at, cells * (0.35 + 0.45 * self._share(forecast.ticks_left)))
            way = forecast.way if forecast.sign == RUSH else Direction.N
            marks.icon(forecast.sign.emblem, at, 1, way)

    def mark_throws(self) -> None:
        """A thrower holds its cargo aloft, and lets fly so that it lands on time."""
        marks, camera = self._marks, self._camera
        for thrower, sign, cell, _, ticks_left, _ in self._forecasts:
            if sign.cargo and sign.hurts:
                start = marks.beside(self._figures.pixel(thrower), 0, -0.75)
                flown = max(0, 1 - (ticks_left - self._part_of_tick) / FLIGHT_TICKS)
                flown = 0 if self._by_turns or self._figures.reduced_motion else flown
                at = marks.beside(start.lerp(camera.centre(cell), flown), 0, -1.5 * sin(pi * flown))
                size, degrees = 0.65 + round(4 * sin(2.4 * flown)) / 7, 20 + 40 * round(4 * flown)
                picture = art.turned(art.icon_of(sign.cargo), camera.size(size), degrees)
                art.stamp(marks.surface, art.rimmed(picture), at)

    def mark_actors(self) -> None:
        """Draw what goes over everything."""
        for player, at in self._figures.players.items():
            self._mark_player(player, at)
        for other in self._stage.others:
            if isinstance(other, Wreck):
                self._mark_wreck(other, self._figures.pixel(other))
        if self._by_turns:
            self._mark_loads()
        self._mark_pinches()
        self._mark_doors()
        for monster, at in self._figures.monsters.items():
            self._mark_next_step(monster, at)
            self._mark_state(monster, at)
        for forecast in self._forecasts:
            self._mark_forecast(forecast, self._camera.centre(forecast.cell))
        if not (self._figures.monsters or self._figures.disguised):
            middle = Vector2(self._camera.visible().center)
            cells = map(self._stage.cell_of, self._stage.monsters)
            for cell in nsmallest(POINTED_AT, cells, key=middle.distance_squared_to):
                self._point_out_of_view(cell)

    # Forklifts

    def _mark_player(self, player: Player, at: Vector2) -> None:
        marks, cell = self._marks, self._threats.players[player]
        if player.shield:
            marks.disc(at, theme.BLUE, 1.3, 0.3)
            marks.ring(at, player.shield / SHIELD_TICKS, PALE_BLUE, 1.5)
        charged = [upgrade for upgrade in self._stage.upgrades if upgrade.charge]
        for index, upgrade in enumerate(charged):
            place = marks.beside(at, (index - (len(charged) - 1) / 2) * 0.56, -0.7)
            self._dial(place, upgrade.charge, theme.GREEN, [art.icon_of(type(upgrade))], 0.58)
        if bite := next((bite for bite in self._threats.bites if bite.cell == cell), None):
            gape = 0.62 - 0.24 * self._share(bite.ticks_left)
            marks.icon("mark_jaw", marks.beside(at, 0, -gape))
            marks.icon("mark_jaw", marks.beside(at, 0, gape), 1, Direction.S)
            self._count(at, bite.ticks_left)
        if len(self._stage.players) > 1:
            marks.number(at, player.seat + 1)

    def _mark_wreck(self, wreck: Wreck, at: Vector2) -> None:
        """Call for help with a spanner, which is worked to and fro while the help lasts."""
        marks, is_helped = self._marks, wreck.helper(self._stage)
        marks.ring(at, wreck.share_mended, theme.GREEN, 1.35)
        if not is_helped:
            marks.beacon(at, theme.SEAT_COLOURS[wreck.seat])
        is_upright = is_helped and self._stage.tick // Wreck.TICKS_A_BLOW % 2
        way = Direction.N if is_upright else Direction.NE
        marks.icon("mark_spanner", marks.beside(at, 0, -0.58), 0.62, way)
        marks.number(at, wreck.seat + 1)

    def _mark_pinches(self) -> None:
        """Put each victim in a vice, and an arrow on the box to push."""
        for start, way, victims, pushes_a_box in self._threats.pinches:
            if pushes_a_box:
                self._marks.icon("mark_push", self._camera.centre(start.step(way)), 1, way)
            for victim in victims:
                self._marks.icon("mark_vice", self._figures.pixel(victim), 1.3, way)

    def _mark_loads(self) -> None:
        """Time stands still between moves, so say what the floors will carry, and when."""
        for cell in filter(self._camera.visible().collidepoint, sorted(self._stage.loaded)):
            floor, load = self._stage.floors[cell], self._stage.actors[cell]
            way, moves = floor.drift(self._stage, load) if isinstance(floor, Ice) else None, 1
            if isinstance(floor, Belt) and will_be_carried(self._stage, cell):
                way, moves = floor.direction, floor.TICKS - self._stage.tick % floor.TICKS
            if way:
                self._marks.pointer(at := self._figures.pixel(load), way, 0.4, theme.BLUE)
                if moves > 1:
                    self._marks.number(self._marks.beside(at, 0, -0.66), moves, PALE_BLUE)

    # Monsters

    def _mark_next_step(self, monster: Monster, at: Vector2) -> None:
        """A hunter has no arrow: its eyes show where it will go. Nor has what cannot move."""
        stage, marks = self._stage, self._marks
        if monster.trapped_for:
            return
        if ways := (self._threats.next_steps or {}).get(stage.cell_of(monster)):
            is_sure = len(ways) == 1 and not monster.stuck_to  # Or else only a push frees it.
            for way in sorted(ways, key=DIRECTIONS.index):
                marks.pointer(at, way, 0.62 if is_sure else 0.36, theme.RED)
            if not is_sure:
                marks.number(at, "?", side=-1)
        elif not monster.announcement and (ticks := ticks_to_step(monster, stage)) < LONGEST_COUNT:
            is_roaming = not is_hunting(monster) and monster.delay < LONGEST_COUNT
            if is_roaming and any(monster.exit_cells(stage)):
                marks.pointer(at, monster.heading, colour=theme.WHITE)
            if isinstance(monster, PatternMonster):  # It may take aim before its next step.
                ticks = min(ticks, monster.ticks_to_miss + max(0, monster.ticks_to_volley) + 1)
            if self._by_turns and ticks > 1:
                marks.number(at, int(ticks), side=-1)

    def _mark_state(self, monster: Monster, at: Vector2) -> None:
        stage, marks, look = self._stage, self._marks, look_of(monster)
        if monster.trapped_for:
            share = (monster.trapped_for - 1 + self._part_of_tick) / stage.trap_time
            marks.ring(at, share, theme.YELLOW, 1.4 * look.size)
        elif (fuse := ticks_to_blast(monster, stage)) < inf:
            marks.icon("explosion", marks.beside(at, 0.2, -0.42), 0.55)
            marks.number(at, fuse if self._by_turns else fuse / TICKS_A_SECOND, theme.YELLOW)
        elif look.countdown:
            ticks = look.countdown(monster, stage)
            marks.number(at, ticks if self._by_turns else ceil(ticks / TICKS_A_SECOND))
        if is_in_opening(monster):
            marks.ring(at, min(1, monster.ticks_to_miss / OPENING_TICKS), LIME, 1.5, thickness=6)
        stars = ceil(monster.ticks_to_miss / TICKS_A_SECOND)
        for index in range(stars):  # One for each second of a daze.
            x, y = Vector2(1, 0).rotate(360 * index / stars + marks.clock * 18)
            marks.icon("star", marks.beside(at, 0.45 * x, 0.12 * y - 0.5), 0.34)
        is_winding_up = monster.traits.is_boss and monster.announcement
        if is_winding_up or (look.is_alert and look.is_alert(monster)):
            marks.icon("alert", marks.beside(at, 0.36, -0.4), 0.45)

    def _mark_forecast(self, forecast: Forecast, at: Vector2) -> None:
        sign, share = forecast.sign, self._share(forecast.ticks_left)
        if sign.cargo and not sign.hurts:
            self._dial(at, share, VIOLET, [art.icon_of(sign.cargo)], 0.8)
        elif not sign.hurts:
            self._marks.ring(at, share, theme.BLUE, 0.8)
            self._marks.icon(sign.emblem, at, 1, forecast.way)
        if forecast.is_first:
            self._count(at, forecast.ticks_left)

    def _mark_doors(self) -> None:
        """Show who is coming, and how many: at each door, or beside one that is blocked."""
        goal, doors = self._stage.goal, dict[Cell, tuple[int, Counter[str]]]()
        coming = goal.coming.items() if isinstance(goal, WaveGoal) else ()
        for wave, ticks in sorted(coming, key=lambda each: each[1]):
            for monster, door in wave.arrivals:
                doors.setdefault(door, (ticks, Counter()))[1][icon_for(monster)] += 1
        for door, (ticks, icons) in doors.items():
            entry = next(free_cells_near(self._stage, door), door)
            at, share = self._camera.centre(entry), self._share(ticks, WARNING_TICKS)
            self._dial(at, share, VIOLET, list(icons)[:MOST_AT_A_DOOR], 1.3)
            if icons.total() > 1:
                self._marks.number(self._marks.beside(at, 0.1, 0.1), f"x{icons.total()}")
            self._count(at, ticks)
            self._point_out_of_view(entry)

    def _point_out_of_view(self, cell: Cell) -> None:
        camera = self._camera
        inside = camera.view.inflate(-2 * camera.unit, -2 * camera.unit)
        if not camera.view.collidepoint(camera.centre(cell)):
            at = Rect(camera.centre(cell), (0, 0)).clamp(inside).topleft
            self._marks.pointer(Vector2(at), camera.cell_at(at).direction_to(cell), 0.6, theme.RED)

    def _dial(self, at: Vector2, share: float, colour: str, icons: list[str], cells: float) -> None:
        """Draw small pictures in a ring that fills."""
        self._marks.disc(at, theme.WHITE, cells * 0.84, 0.75)
        self._marks.ring(at, share, colour, cells)
        spread, size = (0.17 * cells, 0.42 * cells) if icons[1:] else (0, 0.6 * cells)
        for index, icon in enumerate(icons):
            aside = Vector2(-spread, 0).rotate(360 * index / len(icons))
            self._marks.icon(icon, self._marks.beside(at, *aside), size)

    def _share(self, ticks_left: int, full_ticks: int = FILL_TICKS) -> float:
        """Return how full a warning is."""
        share = 1 - (ticks_left - self._part_of_tick) / full_ticks
        return max(0, round(share * FILL_STEPS) / FILL_STEPS)

    def _count(self, at: Vector2, ticks: int) -> None:
        if self._by_turns:
            self._marks.number(at, ticks, theme.YELLOW, side=-1)
