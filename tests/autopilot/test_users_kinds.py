"""The autopilot and the hints find wins, and claim nothing false, among a user's own kinds."""

import pytest

from tests.autopilot.searching import finish, stage_of, win
from warehouse.autopilot.position_key import position_key
from warehouse.autopilot.search import Search
from warehouse.autopilot.shortest import Shortest
from warehouse.levels.box_budget import BoxBudget
from warehouse.rules import Box, Cause, Cell, Floor, Goal, Monster, State, neighbours

ROOM = ".........\n.$$.$.$$.\n.$.%@%.$.\n.$$.$.$$.\n........."


class BlinkingMonster(Monster):
    """Jumps to any free cell on every fourth turn, unless it is shut in."""

    def crawl(self, stage):
        if stage.tick % (4 * self.delay) or not any(self.exit_cells(stage)):
            super().crawl(stage)
        else:
            stage.place(self, stage.pick([c for c in Cell(4, 2).within(4) if not stage.at(c)]))


class UntrappableMonster(Monster):
    def check_trap(self, stage):
        super().check_trap(stage)
        return False


class PowderBox(Box):
    """Kills every monster beside it on its third push."""

    pushes = 0

    def after_leaving(self, stage, cell):
        self.pushes += 1
        if self.pushes == 3 and self in stage:
            for actor in map(stage.at, neighbours(stage.cell_of(self))):
                if actor in stage.monsters:
                    actor.die(stage, Cause.BLASTED)
            self.die(stage, Cause.BLASTED)


class Coin(Floor):
    never_changes = True

    def __str__(self):
        return "c"

    def on_enter(self, stage, actor, direction):
        if actor in stage.players:
            stage.lift(self.cell)


class CoinGoal(Goal):
    def is_won(self, stage):
        return not stage.floors


class ExitGoal(Goal):
    def is_won(self, stage):
        return Cell(0, 0) in stage.player_cells()


class DeadlineGoal(Goal):
    def take_turn(self, stage):
        if stage.tick > 5:
            stage.state = State.LOST


def test_it_traps_a_monster_that_teleports():
    stage = stage_of(ROOM)
    stage.add(BlinkingMonster(), Cell(0, 0))
    win(stage)


def test_one_box_that_explodes_is_not_called_too_few():
    stage = stage_of("delay: 99\nteleports: 0\n\n.......\n@....M.\n.......")
    stage.add(PowderBox(), Cell(1, 1))
    assert not BoxBudget(stage).is_short(stage)
    assert len(finish(Shortest(stage))) == 3
    win(stage)


def test_the_key_sees_how_often_a_box_has_been_pushed():
    stages = [stage_of("@...M") for _ in range(2)]
    for pushes, stage in enumerate(stages):
        stage.add(box := PowderBox(), Cell(1, 0))
        box.pushes = pushes
    assert position_key(stages[0]) != position_key(stages[1])


@pytest.mark.parametrize("monster", ".C")
@pytest.mark.parametrize("goal", [ExitGoal, CoinGoal])
def test_it_meets_a_goal_that_needs_no_kill(goal, monster):
    stage = stage_of(f"..........\n.####.###.\n....{monster}.....\n.###.####.\n.........@")
    stage.goal = goal()
    for cell in Cell(9, 0), Cell(0, 4), Cell(5, 1):
        stage.lay(Coin(), cell)
    win(stage)


def test_the_full_search_finds_the_shortest_way_to_an_exit():
    stage = stage_of("teleports: 0\n\n.#.\n..@")
    stage.goal = ExitGoal()
    assert len(finish(Shortest(stage))) == 2


def test_a_game_that_a_goal_ends_is_no_win_and_holds_up_no_slice():
    stage = stage_of(ROOM.replace(".", "M", 1))
    stage.goal = DeadlineGoal()
    assert finish(Search(stage), pauses=1500) is None


def test_a_monster_that_no_trap_kills_holds_up_no_slice():
    stage = stage_of(".$.\n$$@")
    stage.add(UntrappableMonster(), Cell(0, 0))
    assert finish(Search(stage), pauses=1500) is None
