"""Teaching each thing in the Loading Dock when it first turns up."""

from collections import deque
from collections.abc import Iterable

from warehouse.breakout.bricks import Brick
from warehouse.breakout.events import BrickEvent, Event, PowerUpDropped
from warehouse.breakout.powerups import PowerUp

LESSON_SECONDS = 3.5


class Coach:
    """Has a line to say when a kind of brick is first hit, and when a power-up first falls."""

    def __init__(self) -> None:
        self._taught: set[str] = set()
        self._lessons: deque[str] = deque()
        self._shown_for = 0.0

    @property
    def lesson(self) -> str:
        return self._lessons[0] if self._lessons else ""

    def update(self, seconds: float, events: Iterable[Event]) -> None:
        self._shown_for = self._shown_for + seconds if self._lessons else 0
        if self._shown_for > LESSON_SECONDS:
            self._lessons.popleft()
            self._shown_for = 0
        for event in events:
            match event:
                case BrickEvent(brick=thing) | PowerUpDropped(power_up=thing):
                    self._teach(thing)

    def _teach(self, thing: Brick | PowerUp) -> None:
        if thing.name not in self._taught:
            self._taught.add(thing.name)
            self._lessons.append(f"{thing.name}: {thing.description}")
