"""Plays each demonstration, and checks what its caption claims."""

from collections import defaultdict
from itertools import pairwise

import pytest

from warehouse.levels import catalog, packs
from warehouse.levels.box_budget import BoxBudget
from warehouse.levels.level import monster_kinds
from warehouse.rules import Cause, Cell, Direction, EventKind, State

NAMES = [level_id.removeprefix("showcase/") for level_id in packs.level_ids("showcase")]


class Demo:
    """One showing: the stage after each tick, and the tick and cell of each event."""

    def __init__(self, name):
        self.level = catalog.built_in(f"showcase/{name}")
        stage = self.level.build()
        self.frames, self.events = [stage.copy()], defaultdict(list)
        for turn in self.level.moves:
            for event in stage.step(*turn):
                record = (stage.tick, str(event.actor), event.cell)
                self.events[event.cause or event.kind].append(record)
            self.frames.append(stage.copy())
        self.start, self.end = self.frames[0], stage

    def ticks(self, what):
        return [tick for tick, _, _ in self.events[what]]

    def who(self, what):
        return "".join(symbol for _, symbol, _ in self.events[what])

    def cell(self, tick, symbol):
        (cell,) = cells(self.frames[tick], symbol)
        return cell

    def path(self, symbol):
        """Return the cells from which actors of one kind stepped."""
        steps = self.events[EventKind.CRAWLED] + self.events[EventKind.DROVE]
        return [cell for _, who, cell in steps if who == symbol]

    def ways(self, symbol):
        return [here.direction_to(there) for here, there in pairwise(self.path(symbol))]

    def gap(self, tick):
        stage = self.frames[tick]
        return stage.cell_of(stage.monsters[0]).steps_to(stage.player_cells()[0])


def cells(stage, symbol):
    return {cell for cell, actor in stage.actors.items() if str(actor) == symbol}


@pytest.fixture
def demo(request):
    """The demonstration that the test is named after."""
    return Demo(request.node.name.removeprefix("test_").replace("_", "-"))


@pytest.mark.parametrize("name", NAMES)
def test_each_demonstration_is_short_captioned_and_checked(name):
    demo = Demo(name)
    assert demo.level.title
    assert 0 < len(demo.level.tip) <= 110
    assert demo.level.height < demo.level.width <= 11
    assert 25 <= demo.end.tick == len(demo.level.moves) <= 100
    assert not any(demo.level.moves[:8])
    assert bool(demo.events[EventKind.HURT]) == (name in ("contact", "game-over", "shield"))
    assert BoxBudget(demo.start).is_short(demo.end) == (name == "out-of-boxes")
    assert f"test_{name.replace('-', '_')}" in globals()


# The required rules


def test_trap(demo):
    (closed,) = demo.ticks(EventKind.SURROUNDED)
    assert demo.ticks(Cause.TRAPPED) == [closed + 9]
    assert demo.end.state is State.WON


def test_bounce(demo):
    for index, first in enumerate(demo.start.monsters):
        headings = {frame.monsters[index].heading for frame in demo.frames}
        assert headings == {first.heading, first.heading.opposite}


def test_kinds(demo):
    assert set(demo.ways("M")) == {Direction.E, Direction.W}
    assert Direction.S in demo.ways("N")
    assert len(set(demo.ways("R"))) > 4


def test_push(demo):
    pushed = demo.ticks(EventKind.PUSHED)
    assert {pushed.count(tick) for tick in pushed} == {1, 5}


def test_walls(demo):
    assert cells(demo.start, "#") == cells(demo.end, "#")
    jams = {cell.step(Direction.E) for _, _, cell in demo.events[EventKind.JAMMED]}
    assert {str(demo.end.at(cell)) for cell in jams} == {"$", "#"}
    assert max(x for x, _ in demo.path("M")) == 5


def test_sticky(demo):
    crawled_in, pushed_into = demo.ticks(EventKind.STUCK)
    assert crawled_in not in demo.ticks(EventKind.JAMMED)
    assert pushed_into in demo.ticks(EventKind.JAMMED)
    assert cells(demo.frames[pushed_into], "M") == cells(demo.end, "M")


def test_contact(demo):
    bitten, rammed = demo.ticks(EventKind.HURT)
    assert any(demo.gap(tick) == 1 for tick in range(bitten))
    assert not demo.level.moves[bitten - 1]
    assert demo.ticks(EventKind.JAMMED) == [rammed]
    assert demo.end.players[0].lives == 1


def test_diagonal(demo):
    assert all(way.dx and way.dy for way in demo.ways("@") + demo.ways("M"))
    assert len(set(demo.ways("@"))) == 4


def test_game_over(demo):
    rows = demo.end.rows()
    assert demo.end.state is State.LOST
    assert not any(demo.end.step() for _ in range(20))
    assert demo.end.rows() == rows


def test_edge(demo):
    assert len(demo.events[EventKind.JAMMED]) == 4
    assert all(frame.includes(cell) for frame in demo.frames for cell in frame.actors)
    assert demo.ways("M")[2:4] == [Direction.NE, Direction.NW]


def test_icons(demo):
    assert {*monster_kinds(), *"#$%"} <= set("".join(demo.end.rows()))
    assert not demo.events[EventKind.CRAWLED]
    assert not demo.end.at(demo.cell(0, "D")).is_hiding  # The mimic has shown its face.
    assert not demo.events[EventKind.ANNOUNCED]


# The monsters


def test_standard(demo):
    assert demo.ways("M")[:7] == [Direction.NE] * 3 + [Direction.SE] * 3 + [Direction.NW]


def test_pushable(demo):
    assert demo.who(EventKind.PUSHED).count("P") >= 3
    assert demo.who(Cause.TRAPPED) == "P"


def test_squishable(demo):
    assert demo.who(Cause.SQUISHED) == "S"


def test_fragile(demo):
    assert demo.who(Cause.SHATTERED) == "FF"


def test_random(demo):
    here = demo.path("R")[1:]
    turns = zip(here, pairwise(demo.ways("R")), strict=False)
    assert any(old != new and not demo.start.at(cell.step(old)) for cell, (old, new) in turns)


def test_navigator(demo):
    assert len(demo.path("N")) == demo.end.tick // demo.level.delay
    assert len(set(demo.ways("N"))) >= 3


def test_chaser(demo):
    assert Cell(4, 1) in demo.path("C")
    assert {way.dx for way in demo.ways("C")} >= {-1, 1}
    assert demo.gap(-1) < demo.gap(0)


def test_watcher(demo):
    (seen,) = demo.ticks(EventKind.ALERTED)
    assert {demo.cell(tick, "W").x for tick in range(seen)} == {8}
    assert demo.gap(-1) < demo.gap(seen)


def test_afraid(demo):
    assert demo.start.monsters[0].heading is Direction.W
    assert set(demo.ways("A")) == {Direction.E}
    assert demo.who(Cause.TRAPPED) == "A"


def test_exploder(demo):
    assert demo.ticks(EventKind.EXPLODED) == demo.ticks(Cause.TRAPPED)
    assert demo.who(Cause.BLASTED) == "$" * 8


def test_evolver(demo):
    assert demo.who(EventKind.EXPLODED) == "E"
    assert [str(monster) for monster in demo.end.monsters] == ["C"]
    assert demo.end.state is State.PLAYING


def test_time_bomb(demo):
    (lit,), (gone,) = demo.ticks(EventKind.LIT), demo.ticks(Cause.SELF_DESTRUCTED)
    assert demo.cell(lit, "T") == demo.cell(gone - 1, "T")
    assert len(demo.who(Cause.BLASTED)) > 8


def test_proximity_bomb(demo):
    (lit,) = demo.ticks(EventKind.LIT)
    assert (demo.gap(lit - 1), demo.gap(lit)) == (3, 2)
    assert demo.who(Cause.SELF_DESTRUCTED) == "B"


def test_disguised(demo):
    assert all(frame.monsters[0].is_hiding for frame in demo.frames[:60])
    assert demo.ticks(EventKind.CRAWLED)[0] > 60


# The rest


def test_chain_reaction(demo):
    assert len(demo.ticks(Cause.TRAPPED)) == 1
    assert len(set(demo.ticks(EventKind.EXPLODED))) == 5


def test_double_trap(demo):
    assert demo.ticks(Cause.TRAPPED) == [demo.end.tick] * 2


def test_diagonal_gap(demo):
    left, _, lair = demo.events[EventKind.CRAWLED][0]
    sides = [lair.step(way) for way in Direction if not (way.dx and way.dy)]
    assert cells(demo.frames[left], "$").issuperset(sides)
    assert demo.ways("M")[0] is Direction.SE


def test_diagonal_push(demo):
    assert {move.direction for turn in demo.level.moves for move in turn} == {Direction.NE}
    assert demo.who(EventKind.PUSHED) == "$" * 4
    assert demo.end.state is State.WON


def test_release(demo):
    (stuck,) = demo.ticks(EventKind.STUCK)
    for tick in range(stuck, demo.end.tick):
        is_beside = demo.cell(tick, "M").steps_to(demo.cell(tick, "%")) == 1
        assert bool(demo.frames[tick].monsters[0].stuck_to) == is_beside
    assert demo.cell(-1, "M") != demo.cell(stuck, "M")


def test_shield(demo):
    (hurt,) = demo.ticks(EventKind.HURT)
    shielded = [frame for frame in demo.frames[hurt:] if frame.players[0].shield]
    assert [frame.monsters[0].heading for frame in (shielded[0], shielded[-1])] == [
        Direction.E,
        Direction.W,  # It has bounced off the shield.
    ]
    assert demo.end.players[0].lives == 2


def test_two_players(demo):
    assert demo.who(EventKind.DROVE) == "@&" * 3
    assert demo.end.state is State.WON


def test_teleport(demo):
    (tick,) = demo.ticks(EventKind.TELEPORTED)
    assert demo.gap(tick) > 3 >= demo.gap(tick - 1)
    assert demo.end.players[0].teleports == 2


def test_pull(demo):
    assert Cell(0, 2) in cells(demo.start, "$") - cells(demo.end, "$")
    assert demo.end.state is State.WON


def test_out_of_boxes(demo):
    (blast,) = demo.ticks(EventKind.EXPLODED)
    budget = BoxBudget(demo.start)
    assert [budget.is_short(frame) for frame in demo.frames].index(True) == blast
    assert demo.end.state is State.PLAYING


# The war


def test_gremlin(demo):
    assert demo.gap(40) < demo.gap(0)
    assert demo.who(Cause.PINCHED) == "GG"


def test_nest(demo):
    assert demo.ticks(EventKind.HATCHED) == [t + 10 for t in demo.ticks(EventKind.ANNOUNCED)] != []
    assert demo.who(Cause.TRAPPED) == "O"


def test_brute(demo):
    assert demo.ticks(EventKind.ANNOUNCED)[0] + 8 == demo.ticks(EventKind.PUSHED)[0]
    assert demo.who(Cause.TRAPPED) == "U"
    assert demo.end.rows()[1].lstrip(".").startswith("$$")


def test_waves(demo):
    assert demo.ticks(EventKind.ARRIVED) == [t + 20 for t in demo.ticks(EventKind.ANNOUNCED)]
    assert (demo.who(Cause.PINCHED), demo.end.state) == ("GG", State.WON)


def test_belt(demo):
    assert (demo.who(EventKind.DROVE), demo.end.state) == ("@", State.WON)
    assert demo.ticks(EventKind.CARRIED) == [*range(10, 45, 5)]


def test_ice(demo):
    assert demo.who(EventKind.DROVE).count("@") < demo.who(EventKind.SLID).count("$")
    assert demo.who(Cause.PINCHED) == "GGG"


def test_pit(demo):
    assert (demo.who(Cause.FELL), demo.who(Cause.TRAPPED)) == ("P$", "M")


def test_gate(demo):
    gate = Cell(4, 1)
    assert demo.start.at(gate)
    assert gate in demo.path("@")


@pytest.mark.parametrize("name", ["queen", "serpent", "ram", "blob", "foreman"])
def test_a_boss_warns_attacks_and_rests_and_the_forklift_dodges(name):
    demo = Demo(name)
    [warning], [rest] = demo.ticks(EventKind.ANNOUNCED), demo.ticks(EventKind.DAZED)
    marked = demo.frames[warning].monsters[0].announcement.cells
    assert demo.cell(warning, "@") in marked
    assert warning < demo.ticks(EventKind.ATTACKED)[0] <= rest
    assert not demo.end.bites


def test_queen(demo):
    assert demo.who(EventKind.THROWN) == "$"
    assert demo.cell(0, "@") in cells(demo.end, "$")


def test_serpent(demo):
    assert demo.cell(-1, "Z") == demo.cell(0, "@")
    assert len(cells(demo.end, "z")) == 6


def test_ram(demo):
    assert demo.who(EventKind.PUSHED) == "$$$"
    assert demo.cell(-1, "Y").step(Direction.E) == demo.cell(0, "#")


def test_blob(demo):
    assert demo.cell(-1, "L") == demo.cell(0, "@")
    assert demo.who(EventKind.SLID) == "$$$"


def test_foreman(demo):
    assert demo.who(EventKind.SLID) == "$" * 9


def test_streak(demo):
    assert [times for _, times in demo.end.scoring.multiplied_kills(demo.end)] == [1, 2, 3]
