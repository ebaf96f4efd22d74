"""What the board draws to explain itself. Each mark has a shape of its own, not just a colour."""

from collections.abc import Iterable, Mapping
from functools import singledispatchmethod
from math import ceil, pi, sin

import pygame
from pygame import Vector2

from warehouse.rules import (
    SHIELD_TICKS,
    TICKS_A_SECOND,
    Cause,
    Cell,
    Direction,
    FusedMonster,
    GameStage,
    Monster,
    Player,
    ProximityBombMonster,
    TimeBombMonster,
    WatchingMonster,
)
from warehouse.ui.board.camera import Camera
from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.display_list import Target

# No dash arrays: at some sizes pygame's SVG renderer draws stray lines between the dashes.
_EXIT = (
    '<rect x="10" y="10" width="80" height="80" rx="16" fill="#ffffff" opacity="{}"/>'
    '<g fill="none" stroke="#a30f47" stroke-width="8" stroke-linecap="round" '
    'stroke-linejoin="round"><path d="M10 34V26Q10 10 26 10H34M66 10H74Q90 10 90 26V34'
    'M90 66V74Q90 90 74 90H66M34 90H26Q10 90 10 74V66"/>'
    '<path transform="rotate({} 50 50)" d="M50 70V32M35 46L50 31L65 46"/></g>'
)
_DANGER = (
    f'<rect x="3" y="3" width="94" height="94" rx="8" fill="{theme.RED}" opacity="{{}}"/>'
    + "".join(
        f'<path d="M9 45L45 9M9 91L91 9M55 91L91 55" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" opacity="0.8"/>'
        for colour, width in (("#4a0604", 11), ("#ffffff", 4.5))
    )
)
_REACH = "".join(
    f'<path transform="rotate({turn} 50 50)" d="M{x} 1h3" stroke="{theme.RED}"/>'
    for turn in range(0, 360, 90)
    for x in range(1, 96, 6)
)
_POINTER = (
    '<path transform="rotate({} 50 50)" d="M50 7L79 84L50 68L21 84z" fill="{}" '
    f'stroke="{theme.INK}" stroke-width="9" stroke-linejoin="round"/>'
)
_GEM = (
    f'<path d="M50 8L88 50L50 92L12 50z" fill="{theme.INK}" stroke="{theme.INK}" '
    'stroke-width="14" stroke-linejoin="round"/>'
    '<path d="M50 14L82 50L50 86L18 50z" fill="{}" stroke="#ffffff" stroke-width="7"/>'
)


class Marks:
    """Draws the marks of one frame."""

    def __init__(
        self, surface: Target, camera: Camera, stage: GameStage, clock: float, by_turns: bool
    ) -> None:
        self._surface = surface
        self._camera = camera
        self._stage = stage
        self._by_turns = by_turns
        self._ticks = clock
        self._pulse = sin(clock * 1.2)

    def exit(self, cell: Cell, way: Direction) -> None:
        """Mark a monster's way out, and leave a forklift or a box that stands there in sight."""
        wash = 0 if cell in self._stage.actors else 0.6
        self.shape(_EXIT.format(wash, degrees(way)), self._camera.centre(cell), 0.94)

    def trap(self, at: Vector2, share: float, monster_size: float) -> None:
        self.ring(at, share, theme.YELLOW, 1.44 * monster_size)

    def life(self, at: Vector2, left: int, full: int) -> None:
        """Show a boss's life as a row of gems, at its feet, where they hide no forklift."""
        for index in range(full):
            place = Vector2((index - (full - 1) / 2) * 0.33, 0.56)
            gem = _GEM.format("#ff7a70" if index < left else theme.SLATE)
            self.shape(gem, at + place * self._camera.unit, 0.4)

    def carried(self, at: Vector2, way: Direction, moves: int) -> None:
        """Show where a floor will take its load, and count the moves at the top of the cell."""
        self.pointer(at, way, 0.4, theme.BLUE)
        if moves > 1:
            self.number(at - (0, 0.66 * self._camera.unit), moves, "#bfe6ff")

    def stars(self, at: Vector2, ticks_left: int) -> None:
        """Circle a dazed head with a star for each second that it has left."""
        star, count = art.icon("star", self._camera.size(0.42)), ceil(ticks_left / TICKS_A_SECOND)
        for index in range(count):
            x, y = Vector2(1, 0).rotate(360 * index / count + self._ticks * 18)
            art.stamp(
                self._surface, star, at + Vector2(0.8 * x, 0.2 * y - 0.62) * self._camera.unit
            )

    def goo(self, at: Vector2, box: Vector2) -> None:
        """Stretch goo from under a monster to a box that holds it."""
        for colour, width in (("#3f7a14", 0.34), (theme.GREEN, 0.24)):
            for share in range(7):
                waist = 1 - 0.35 * sin(share / 6 * pi)
                blob = art.disc(colour, self._camera.size(width * waist))
                art.stamp(self._surface, blob, at.lerp(box, 0.2 + share * 0.1))

    def puddle(self, at: Vector2) -> None:
        art.stamp(self._surface, art.icon("goo", self._camera.size(1.25)), at)

    def danger(self, monsters: Iterable[Monster]) -> None:
        """Paint the cells that blasts are about to take."""
        doomed = {
            cell
            for bomb in monsters
            if isinstance(bomb, FusedMonster)
            and (bomb.fuse or (bomb.trapped_for and bomb.explodes_if(Cause.TRAPPED)))
            for cell in self._stage.cell_of(bomb).within(bomb.traits.blast_radius)
        }
        paint = art.shape(_DANGER.format(round(0.42 + 0.1 * self._pulse, 1)), self._camera.unit)
        for cell in filter(self._stage.is_not_wall, doomed):
            art.stamp(self._surface, paint, self._camera.centre(cell))

    def pointer(
        self, at: Vector2, way: Direction, size: float = 0.48, colour: str = theme.ORANGE
    ) -> None:
        tip = (
            at
            + (Vector2(way.value) * 0.3 + Vector2(way.value).normalize() * (0.16 + size / 2))
            * self._camera.unit
        )
        self.shape(_POINTER.format(degrees(way), colour), tip, size)

    def ring(self, at: Vector2, share: float, colour: str, cells: float = 1.5) -> None:
        size = self._camera.size(cells)
        art.stamp(self._surface, art.arc(theme.INK, size, thickness=14), at)
        art.stamp(self._surface, art.arc(colour, size, share, thickness=9), at)

    def number(self, at: Vector2, value: object, colour: str = theme.WHITE, side: int = 1) -> None:
        """Pin a number to a lower corner of a cell: the right, or with side -1 the left."""
        picture = lettering.outlined(str(value), self._camera.size(0.44), colour)
        art.stamp(self._surface, picture, at + Vector2(0.36 * side, 0.34) * self._camera.unit)

    def halo(self, player: Player, at: Vector2) -> None:
        """Light the floor under a forklift, so that the eye finds it among the boxes."""
        art.stamp(
            self._surface, art.glow(theme.SEAT_COLOURS[player.seat], self._camera.size(2), 0.55), at
        )

    def shield(self, player: Player, at: Vector2) -> None:
        art.stamp(self._surface, art.disc(theme.BLUE, self._camera.size(1.3), 0.3), at)
        self.ring(at, player.shield / SHIELD_TICKS, "#bfe6ff")

    def charges(self, at: Vector2) -> None:
        """Pin over a forklift each upgrade that has a charge, in a ring that shows how much."""
        charged = [upgrade for upgrade in self._stage.upgrades if upgrade.charge]
        for index, upgrade in enumerate(charged):
            place = at + Vector2((index - (len(charged) - 1) / 2) * 0.66, -0.75) * self._camera.unit
            icon = art.icon(art.icon_of(type(upgrade)), self._camera.size(0.44))
            art.stamp(self._surface, art.disc(theme.WHITE, self._camera.size(0.55)), place)
            self.ring(place, upgrade.charge, theme.GREEN, 0.66)
            art.stamp(self._surface, icon, place)

    def beacon(self, at: Vector2, colour: str) -> None:
        """Draw a ring that swells and shrinks round something that the player should notice."""
        size = self._camera.size(1.9 + round(self._pulse * 4) / 24)
        art.stamp(self._surface, art.arc(theme.INK, size, thickness=8), at)
        art.stamp(self._surface, art.arc(colour, size, thickness=4.5), at)

    def off_screen(self, cell: Cell) -> None:
        """Point from the edge of the view at a monster beyond it."""
        inside = self._camera.view.inflate(-self._camera.unit, -self._camera.unit)
        at = pygame.Rect(self._camera.centre(cell), (0, 0)).clamp(inside).topleft
        seen = self._camera.cell_at(at)
        if seen != cell:
            self.shape(
                _POINTER.format(degrees(seen.direction_to(cell)), theme.RED), Vector2(at), 0.6
            )

    def habits(self, monsters: Mapping[Monster, Vector2]) -> None:
        show = self._habit  # Once, since finding it costs more than calling it.
        for monster, at in monsters.items():
            show(monster, at)

    @singledispatchmethod
    def _habit(self, monster: Monster, at: Vector2) -> None:
        """Show what is special in the state of this kind of monster."""

    @_habit.register
    def _alarm(self, monster: WatchingMonster, at: Vector2) -> None:
        if monster.is_alert:
            badge = art.icon("alert", self._camera.size(0.45))
            art.stamp(self._surface, badge, at + Vector2(0.36, -0.4) * self._camera.unit)

    @_habit.register
    def _fuse(self, monster: FusedMonster, at: Vector2) -> None:
        if monster.fuse:
            spark = art.icon("explosion", self._camera.size(0.55 + round(self._pulse) / 10))
            art.stamp(self._surface, spark, at + Vector2(0.2, -0.42) * self._camera.unit)
            ticks = monster.fuse.due - self._stage.tick
            self.number(at, ticks if self._by_turns else ticks / TICKS_A_SECOND, theme.YELLOW)

    @_habit.register
    def _clock(self, monster: TimeBombMonster, at: Vector2) -> None:
        self._fuse(monster, at)
        if not monster.fuse:
            ticks = monster.ticks_on_clock(self._stage)
            self.number(at, ticks if self._by_turns else ceil(ticks / TICKS_A_SECOND))

    @_habit.register
    def _reach(self, monster: ProximityBombMonster, at: Vector2) -> None:
        self._fuse(monster, at)
        if not monster.fuse:
            clip = self._surface.get_clip()
            self._surface.set_clip(self._camera.view)  # It marks the floor, and ends with it.
            self.shape(_REACH, at, 2 * monster.traits.blast_radius + 1)
            self._surface.set_clip(clip)

    def shape(self, body: str, at: Vector2, cells: float) -> None:
        """Draw SVG elements from a square of 100, at a size of so many cells."""
        art.stamp(self._surface, art.shape(body, self._camera.size(cells)), at)


def degrees(way: Direction) -> int:
    return way.place * 45
