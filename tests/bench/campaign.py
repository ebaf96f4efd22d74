"""How hard each level of the campaign is, as the table in docs/campaign.md gives it."""

from argparse import ArgumentParser
from random import Random
from statistics import median
from typing import NamedTuple

from warehouse.autopilot.search import Search
from warehouse.gameplay.scoring import TICKS_A_SECOND
from warehouse.levels import Level, catalog, packs
from warehouse.rules import DIRECTIONS, EventKind, Move, State

START_DELAYS = range(0, 28, 4)
JOYRIDES, JOYRIDE_TICKS = 60, 300


class Measure(NamedTuple):
    """How long a level takes a careful driver, and how dangerous it is to a careless one."""

    seconds: float
    danger: float

    @property
    def difficulty(self) -> int:
        return round(self.seconds * (1 + self.danger))


def seconds_to_win(level: Level, delay: int) -> float:
    """Return the length of the autopilot's line, when it sets off `delay` ticks late."""
    stage = level.build()
    for _ in range(delay):
        stage.step()
    search = Search(stage)
    while not search.is_done:
        search.work(1)
    if search.moves is None:
        raise SystemExit(f"the autopilot gave up on {level.title}")
    return len(search.moves) / TICKS_A_SECOND


def lives_lost(level: Level, seed: int) -> int:
    """Drive about blindly, a few steps at a time, and count the lives that it costs."""
    stage, chance, lost = level.build(), Random(seed), 0
    while stage.tick < JOYRIDE_TICKS and stage.state is State.PLAYING:
        move = Move(chance.choice(DIRECTIONS))
        for _ in range(chance.randint(1, 4)):
            lost += sum(event.kind is EventKind.HURT for event in stage.step(move) + stage.step())
    return lost


def measure(level: Level) -> Measure:
    return Measure(
        median(seconds_to_win(level, delay) for delay in START_DELAYS),
        sum(lives_lost(level, seed) for seed in range(JOYRIDES)) / JOYRIDES,
    )


def main(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.bench campaign", description=__doc__)
    parser.add_argument("levels", nargs="*", default=packs.level_ids("campaign"), help="their ids")
    for level_id in parser.parse_args(args).levels:
        level = catalog.built_in(level_id)
        found = measure(level)
        print(
            f"{level_id} {level.title:20} {found.seconds:5.1f} s, danger {found.danger:.2f}, "
            f"difficulty {found.difficulty}",
            flush=True,
        )
