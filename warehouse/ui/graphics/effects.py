"""Short-lived sparks, splinters, rings and numbers, for any game that the window shows."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import pygame
from pygame import Surface, Vector2

from warehouse.profile import Settings
from warehouse.ui.graphics import art, lettering, theme
from warehouse.ui.graphics.cache import cached
from warehouse.ui.graphics.display_list import Target

MOST_PARTICLES = 160
LARGEST = 400  # Pixels. A larger particle is enlarged from this size, which is far quicker.
PHASES = 16  # A particle's size and fade change in this many steps, so that each is drawn once.
JOLTS, JOLT_SECONDS = 5, 0.04  # A shake is a few jolts, since each repaints the whole board.
Picture = Callable[[int], Surface]
"""Something that can be drawn at any size in pixels."""


@dataclass
class Particle:
    """A picture that drifts, changes size and fades. Its measures are in the game's own units."""

    picture: Picture
    at: Vector2
    size: float
    life: float
    drift: Vector2
    first_scale: tuple[float, float]
    last_scale: tuple[float, float]
    age: float
    """Below 0, it has yet to appear."""

    def draw(self, surface: Target, origin: Vector2, unit: float) -> None:
        share = self.age / self.life
        phase = int(share * PHASES) / PHASES
        scale = Vector2(self.first_scale).lerp(self.last_scale, _ease(phase))
        size = max(2, round(self.size * unit))
        picture, scale = self.picture(min(size, LARGEST)), scale * max(1, size / LARGEST)
        picture = _posed(picture, scale.x, scale.y, opacity=min(1, 2.2 * (1 - phase)))
        art.stamp(surface, picture, origin + (self.at + self.drift * _ease(share)) * unit)


def _ease(share: float) -> float:
    return 1 - (1 - share) ** 3


@cached
def _posed(picture: Surface, across: float, down: float, opacity: float) -> Surface:
    size = (max(1, picture.get_width() * across), max(1, picture.get_height() * down))
    return art.packed(art.faded(pygame.transform.smoothscale(picture, size), opacity))


class Effects:
    """The particles in the air, and the shaking of the screen. Reduced motion keeps only fades."""

    def __init__(self, settings: Settings) -> None:
        self.particles: deque[Particle] = deque(maxlen=MOST_PARTICLES)
        self._settings = settings
        self._random = Random(0)
        self._shake = Vector2()
        self._shake_age = 0.0

    @property
    def reduced_motion(self) -> bool:
        return self._settings.reduced_motion

    def show(
        self,
        picture: Picture,
        at: Vector2,
        size: float,
        life: float = 0.45,
        first: tuple[float, float] = (1, 1),
        last: tuple[float, float] = (1, 1),
        drift: Vector2 | None = None,
        wait: float = 0,
    ) -> None:
        """Fade a picture out where it is, stretching it from the `first` scale to the `last`."""
        first, last = ((1, 1), (1, 1)) if self.reduced_motion else (first, last)
        drift = drift if drift and not self.reduced_motion else Vector2()
        self.particles.append(Particle(picture, at, size, life, drift, first, last, -wait))

    def burst(self, picture: Picture, at: Vector2, size: float, count: int, reach: float) -> None:
        """Throw bits out in all directions."""
        for _ in range(0 if self.reduced_motion else count):
            life, length = self._random.uniform(0.35, 0.6), reach * self._random.uniform(0.4, 1)
            self.show(picture, at, size, life, last=(0.5, 0.5), drift=self._any_way(length))

    def volley(self, picture: Picture, at: Vector2, size: float, count: int, gap: float) -> None:
        """Set pictures off round a point, one after another, and the last on it."""
        for number in range(0 if self.reduced_motion else count):
            is_last = number == count - 1
            place = at if is_last else at + Vector2(size / 2, 0).rotate(140 * number)
            self.show(picture, place, size * (1 + is_last), 0.35, (0.3, 0.3), wait=gap * number)

    def ring(self, colour: str, at: Vector2, size: float) -> None:
        self.show(lambda px: art.arc(colour, px, thickness=7), at, size, first=(0.2, 0.2))

    def say(
        self, text: str, at: Vector2, size: float, colour: str = theme.WHITE, rise: float = 0
    ) -> None:
        """Float some words upwards: by `rise`, or else by a little more than their own height."""
        drift = Vector2(0, -(rise or size * 1.5))
        self.show(lambda px: lettering.outlined(text, px, colour), at, size, 1, drift=drift)

    def shake(self, reach: float) -> None:
        """Begin a shake, unless a stronger one is going on."""
        if not self.reduced_motion and reach > self._shake.length() * self._shake_left():
            self._shake, self._shake_age = self._any_way(reach), 0

    def _any_way(self, length: float) -> Vector2:
        return Vector2(length, 0).rotate(self._random.uniform(0, 360))

    def _shake_left(self) -> float:
        return max(0, 1 - self._shake_age // JOLT_SECONDS / JOLTS)

    def jolt(self, unit: float) -> Vector2:
        """Return by how many whole pixels the screen is shaken out of place at this moment."""
        left = self._shake_left() if self.particles else 0
        x, y = self._shake.rotate(150 * JOLTS * left) * left**2 * unit
        return Vector2(int(x), int(y))

    def update(self, seconds: float) -> None:
        self._shake_age += seconds
        for particle in self.particles:
            particle.age += seconds
        self.particles = deque((p for p in self.particles if p.age < p.life), MOST_PARTICLES)

    def draw(self, surface: Target, origin: Vector2, unit: float) -> None:
        """Draw with the game's 0,0 on the pixel `origin`, and `unit` pixels to its unit."""
        for particle in self.particles:
            if particle.age >= 0:
                particle.draw(surface, origin, unit)


def sprite(name: str) -> Picture:
    return lambda px: art.icon(name, px)


def drop(colour: str) -> Picture:
    return lambda px: art.disc(colour, px)


def chip(colour: str) -> Picture:
    """Return a splinter, of wood or of anything else."""
    body = (
        f'<path d="M8 70L62 6L92 34L40 94z" fill="{colour}" stroke="{theme.INK}" stroke-width="9"/>'
    )
    return lambda px: art.shape(body, px)
