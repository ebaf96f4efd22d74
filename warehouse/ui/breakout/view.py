"""The field: a game of Breakout as the player sees and hears it."""

from collections import deque
from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from itertools import cycle, pairwise
from math import cos, exp, sin

from pygame import Rect, Surface, Vector2

from warehouse.breakout import Game
from warehouse.breakout.ball import Ball
from warehouse.breakout.bricks import Brick, Stack
from warehouse.breakout.events import Event, EventKind
from warehouse.breakout.field import CELL_HEIGHT, CELL_WIDTH, HEIGHT, ROWS, WIDTH, clamp
from warehouse.breakout.paddle import Paddle
from warehouse.breakout.powerups import Drop
from warehouse.profile import Settings
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.breakout import sprites
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas, Point
from warehouse.ui.graphics.effects import Effects, chip, drop, sprite
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.zones import ZONES, as_shown
from warehouse.ui.zones.world import Layout, World

ZONE = ZONES["goods-in"]
SLIDE_IN = 0.5  # Seconds in which a new level's bricks slide in.
TOKEN_SIZE = 36
SHADOW = Vector2(3, 4)
MOST_SPLINTERS = 60  # In one frame, so that a chain of blasts leaves room for other effects.
KERB = 10
TRUCK_SIZE = 58
MOST_LEAN, RECOIL = 12, 4  # Degrees, and units.
RESIZE_SECONDS = 0.6
SPRING_DAMPING, SPRING_RATE = 9, 16  # All rates are for each second.
LEAN_RATE, RECOIL_RATE = 14, 12
TRAIL_FRAMES = 8
TRAIL_DISCS = 3  # For each frame of a trail.
DOTS, DOT_GAP = 18, 20
STEPS_A_DOT = 4
AIM_COLOUR = "#1546c4"
BALL_SIZE = 2.3 * Ball.RADIUS  # Its icon has a margin.
SOUNDS = {
    EventKind.BALL_LAUNCHED: "serve",
    EventKind.EDGE_HIT: "bounce",
    EventKind.PADDLE_HIT: "paddle",
    EventKind.BALL_LOST: "bump",
    EventKind.BRICK_RESISTED: "clang",
    EventKind.BRICK_DAMAGED: "crack",
    EventKind.BRICK_BROKEN: "break",
    EventKind.BRICK_EXPLODED: "blast",
    EventKind.POWER_UP_DROPPED: "appear",
    EventKind.POWER_UP_CAUGHT: "power_up",
    EventKind.PADDLE_GREW: "grow",
    EventKind.PADDLE_SHRANK: "shrink",
    EventKind.LEVEL_STARTED: "push",
    EventKind.LEVEL_CLEARED: "win",
    EventKind.LIFE_LOST: "hurt",
    EventKind.GAME_OVER: "lose",
    EventKind.TIME_UP: "alarm",
}


class FieldCanvas:
    """Draws in the field's units, as large as fits an area with bricks on whole pixels."""

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self.canvas = canvas
        room = canvas.pixels(area.inflate(-2 * KERB, -2 * KERB))
        self.row = max(1, int(CELL_HEIGHT * min(room.width / WIDTH, room.height / HEIGHT)))
        """A brick's height in pixels."""
        self.unit = self.row / CELL_HEIGHT
        self.frame = Rect(0, 0, self.length(WIDTH), self.length(HEIGHT))
        self.frame.center = room.center
        self.origin = Vector2(self.frame.topleft)

    def length(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def stamp(self, picture: Surface, centre: Point) -> None:
        art.stamp(self.canvas.surface, picture, self.origin + Vector2(centre) * self.unit)

    def to_field(self, at: Vector2) -> Vector2:
        """Find the place on the field that is shown at a point of the page."""
        return (Vector2(self.canvas.to_pixel(at)) - self.frame.topleft) / self.unit


class Forklift:
    """A pallet on forks, always exactly where the paddle is. Its lean and width are animated."""

    def __init__(self, paddle: Paddle) -> None:
        self._paddle = paddle
        self._x, self._width = paddle.x, paddle.width
        self._lean = self.recoil = 0.0
        self._old_width, self._resized_for = paddle.width, RESIZE_SECONDS

    @property
    def width(self) -> float:
        """How wide the pallet looks. It springs a little past a new size before it settles."""
        age = self._resized_for
        spring = exp(-SPRING_DAMPING * age) * cos(SPRING_RATE * age) if age < RESIZE_SECONDS else 0
        return self._paddle.width + (self._old_width - self._paddle.width) * spring

    def update(self, seconds: float, reduced_motion: bool) -> None:
        moved, self._x = self._paddle.x - self._x, self._paddle.x
        if self._width != self._paddle.width:
            self._old_width, self._width, self._resized_for = self._width, self._paddle.width, 0
        if reduced_motion:
            self._lean, self.recoil, self._resized_for = 0, 0, RESIZE_SECONDS
        elif seconds:
            lean = MOST_LEAN * clamp(moved / seconds / Paddle.SPEED, -1, 1)
            self._lean += (lean - self._lean) * (1 - exp(-LEAN_RATE * seconds))
            self.recoil *= exp(-RECOIL_RATE * seconds)
            self._resized_for += seconds

    def draw(self, field: FieldCanvas, is_sticky: bool) -> None:
        paddle, lean = self._paddle, 2 * round(self._lean / 2)  # Few angles to cache.
        y = paddle.TOP + paddle.HEIGHT / 2 + self.recoil
        truck = art.turned("player", field.length(TRUCK_SIZE), lean % 360)
        field.stamp(truck, (paddle.x - lean / 3, y + TRUCK_SIZE * 0.38))
        size = field.length(2 * round(self.width / 2)), field.length(paddle.HEIGHT)
        field.stamp(sprites.pallet(paddle.size + 1, *size, is_sticky), (paddle.x, y))


def aim_line(ball: Ball, stack: Stack) -> Iterator[Vector2]:
    """Yield dots along the way that a held ball would fly, as far as the first brick."""
    trial = copy(ball)
    for _ in range(DOTS):
        for _ in range(STEPS_A_DOT):
            if any(trial.fly(DOT_GAP / STEPS_A_DOT, stack)):
                return
        yield Vector2(trial.x, trial.y)


class DockView:
    """Shows a game. It is told the game's events, and never changes the game."""

    def __init__(self, game: Game, settings: Settings, speaker: Speaker) -> None:
        self.effects: Effects = Effects(settings)
        self.forklift: Forklift = Forklift(game.paddle)
        self.trails: dict[Ball, deque[Vector2]] = {}
        """Where each flying ball has just been."""
        self._speaker = speaker
        self._text_heights = cycle((125, 85, 45))  # So that no caption covers the one before.
        self._game = game
        self._world = World()
        self._stack, self._stack_age = game.stack, 0.0

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        """Let time pass, and turn what happened in it into effects and sound."""
        self.effects.update(seconds)
        self._world.update(seconds, self.effects.reduced_motion)
        for event in events:
            self._speaker.play(SOUNDS[event.kind])
            self._show(event, most_splinters=max(1, MOST_SPLINTERS // len(events)))
        self.forklift.update(seconds, self.effects.reduced_motion)
        balls = [] if self.effects.reduced_motion else self._game.rally.balls
        flying = [ball for ball in balls if not ball.held]
        self.trails = {ball: self.trails.get(ball, deque(maxlen=TRAIL_FRAMES)) for ball in flying}
        for ball, trail in self.trails.items():
            trail.appendleft(self._place(ball))
        self._stack_age = self._stack_age + seconds if self._stack is self._game.stack else 0
        self._stack = self._game.stack

    def draw(self, field: FieldCanvas, side: Sidebar) -> None:
        surface = field.canvas.surface
        self._draw_world(field, side)
        field.origin += self.effects.jolt(field.unit)
        surface.set_clip(field.frame)
        self._draw_bricks(field)
        self.forklift.draw(field, self._game.rally.sticky)
        self.effects.draw(surface, field.origin, field.unit)
        self._draw_power_ups(field)
        if not self._game.is_level_over:
            self._draw_balls(field)  # Last, so that no effect ever hides a ball.
        surface.set_clip(None)

    def _draw_world(self, field: FieldCanvas, side: Sidebar) -> None:
        """Set the field in its zone, with a drop in place of the frame along its foot."""
        canvas, frame = field.canvas, field.frame
        zone, kerb = as_shown(ZONE, canvas), canvas.length(KERB)
        layout = Layout(frame, frame, 2 * field.row, kerb, frame.bottom + kerb)
        self._world.paint(canvas, zone, layout, side.scenery)
        canvas.surface.fill(theme.BLACK, Rect(frame.bottomleft, (frame.width, kerb)))

    def _draw_bricks(self, field: FieldCanvas) -> None:
        stack = self._game.stack
        to_come = 0 if self.effects.reduced_motion else max(0, 1 - self._stack_age / SLIDE_IN) ** 3
        origin = field.origin - (0, round(to_come * ROWS * field.row))
        places = [origin + Vector2(2 * column, row) * field.row for column, row in stack.bricks]
        shadow, offset = sprites.brick_shape(theme.INK, field.row, 0.25), SHADOW * field.unit
        pictures = [
            sprites.brick_picture(brick, field.row, stack.unlocked)
            for brick in stack.bricks.values()
        ]
        field.canvas.surface.blits([(shadow, place + offset) for place in places], doreturn=False)
        field.canvas.surface.blits(list(zip(pictures, places, strict=True)), doreturn=False)

    def _draw_power_ups(self, field: FieldCanvas) -> None:
        for power_up in self._game.rally.falling:
            kind, at = power_up.kind, (power_up.x, power_up.y)
            pulse = 0 if self.effects.reduced_motion else round(4 * sin(power_up.y / 16))
            _, colour = sprites.POWER_UP_LOOKS[kind]
            field.stamp(art.glow(colour, field.length(1.6 * TOKEN_SIZE + pulse), 0.7), at)
            field.stamp(sprites.token(kind, field.length(TOKEN_SIZE)), at)

    def _draw_balls(self, field: FieldCanvas) -> None:
        for trail in self.trails.values():
            _draw_trail(field, trail)
        for ball in self._game.rally.balls:
            if ball.held:
                self._draw_aim(field, ball)
            place = self._place(ball)
            shadow = art.glow(theme.INK, field.length(BALL_SIZE * 1.2), 0.3)
            field.stamp(shadow, place + Vector2(2, 3))
            field.stamp(art.rimmed(art.icon("ball", field.length(BALL_SIZE))), place)

    def _place(self, ball: Ball) -> Vector2:
        """Carry a ball on by the time that is short of a step, or it would judder."""
        ahead = 0 if ball.held else self._game.unplayed * self._game.rally.speed
        return Vector2(ball.x + ball.dx * ahead, ball.y + ball.dy * ahead)

    def _draw_aim(self, field: FieldCanvas, ball: Ball) -> None:
        colour = theme.WHITE if field.canvas.legibility.high_contrast else AIM_COLOUR
        for index, dot in enumerate(aim_line(ball, self._game.stack)):
            share = index / DOTS
            field.stamp(art.disc(colour, field.length(7 - 3 * share), 0.85 - 0.6 * share), dot)

    def _show(self, event: Event, most_splinters: int) -> None:
        effects, at = self.effects, Vector2(event.at)
        pallet = Vector2(self._game.paddle.x, self._game.paddle.TOP)
        match event.kind, event.subject:
            case EventKind.EDGE_HIT, _:
                effects.ring(theme.WHITE, at, 44)
            case EventKind.PADDLE_HIT, _:
                bits = drop(theme.GREEN) if self._game.rally.sticky else sprite("puff")
                effects.burst(bits, at, 12, count=4, reach=30)
                self.forklift.recoil = RECOIL
            case EventKind.BALL_LOST, _:
                effects.ring(theme.RED, Vector2(at.x, HEIGHT), 130)
            case EventKind.BRICK_EXPLODED, _:
                effects.show(sprite("explosion"), at, 2 * CELL_WIDTH, 0.4, first=(0.3, 0.3))
                effects.shake(8)
            case _, Brick() as brick:
                self._show_blow(event, brick, most_splinters)
            case EventKind.POWER_UP_CAUGHT, Drop(kind):
                icon, colour = sprites.POWER_UP_LOOKS[kind]
                effects.burst(sprite(icon), pallet, 18, count=6, reach=80)
                self._announce(kind.name, colour, pallet)
            case EventKind.PADDLE_GREW, _:
                self._celebrate(pallet)
                self._announce("Bigger pallet!", theme.YELLOW, pallet)
            case EventKind.PADDLE_SHRANK, _:
                effects.burst(chip(theme.WOOD), pallet, 16, count=12, reach=110)
            case EventKind.LIFE_LOST, _:
                effects.show(sprite("heart"), pallet - (0, 70), 70, 0.9, last=(0.3, 0.3))
                effects.shake(12)
            case EventKind.LEVEL_CLEARED, _:
                for across, down in ((0.2, 0.4), (0.4, 0.22), (0.6, 0.45), (0.8, 0.27)):
                    self._celebrate(Vector2(across * WIDTH, down * HEIGHT))

    def _show_blow(self, event: Event, brick: Brick, most_splinters: int) -> None:
        effects, at = self.effects, Vector2(event.at)
        effects.show(partial(sprites.brick_shape, theme.WHITE, opacity=0.7), at, CELL_HEIGHT, 0.15)
        if event.kind is EventKind.BRICK_RESISTED:
            effects.burst(sprite("star"), at, 11, count=3, reach=44)
            if brick.needs_key:
                effects.show(sprite("key"), at, 40, 0.7, first=(0.4, 0.4))
            return
        count = min(most_splinters, 7 if event.kind is EventKind.BRICK_BROKEN else 3)
        _, colours = sprites.BRICK_LOOKS[brick.kind]
        effects.burst(chip(colours[brick.tier]), at, 19, count, reach=80)
        effects.say(f"+{event.points}", at, 30 if brick.needs_key else 19)
        if brick.needs_key:
            self._celebrate(at)

    def _celebrate(self, at: Vector2) -> None:
        self.effects.ring(theme.YELLOW, at, 130)
        self.effects.burst(sprite("star"), at, 22, count=9, reach=110)

    def _announce(self, text: str, colour: str, pallet: Vector2) -> None:
        """Float words over the pallet, but not off the side of the field."""
        at = Vector2(clamp(pallet.x, 90, WIDTH - 90), pallet.y - next(self._text_heights))
        self.effects.say(text, at, 26, colour)


def _draw_trail(field: FieldCanvas, trail: deque[Vector2]) -> None:
    parts = [part / TRAIL_DISCS for part in range(TRAIL_DISCS)]
    places = (new.lerp(old, part) for new, old in pairwise(trail) for part in parts)
    for index, place in enumerate(places):
        share = 1 - index / (TRAIL_DISCS * TRAIL_FRAMES)
        field.stamp(art.disc(theme.BLUE, field.length(15 * share), 0.3 * share), place)
