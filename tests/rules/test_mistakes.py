"""A student's slip is named, and whatever a class keeps is right under undo."""

import io
import sys
import warnings
from dataclasses import dataclass

import pytest

from warehouse import Box, Cause, Cell, Direction, Floor, Goal, Monster, Move, Stage, read_level
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import write_level
from warehouse.rules import KINDS, KindError, State, blame


@pytest.fixture(autouse=True)
def no_kind_outlives_its_test():
    yield
    KINDS.clear()


def define(base=Monster, **members):
    return type("Rat", (base,), {"symbol": "H", "__module__": __name__, **members})


def play():
    return read_level("delay: 1\nmoves: .*3\n\n@#..H..").simulate()


@pytest.mark.parametrize(
    ("base", "members", "words"),
    [
        (Monster, {"stear": lambda self, stage: None}, "'stear': did you mean 'steer'"),
        (Monster, {"takeTurn": lambda self, stage: None}, "did you mean 'take_turn'"),
        (Monster, {"dealy": 3}, "did you mean 'delay'"),
        (Floor, {"on_entry": lambda self, *_: None}, "did you mean 'on_enter'"),
        (Monster, {"trail": []}, "would share one trail"),
    ],
)
def test_a_name_that_looks_wrong_is_warned_of_at_the_students_own_line(base, members, words):
    with pytest.warns(UserWarning, match=f"Rat: .*{words}") as caught:
        define(base, **members)
    assert caught[0].filename == __file__


def test_a_helper_of_the_classs_own_is_not_taken_for_a_slip():
    with warnings.catch_warnings(action="error"):

        class Rat(Monster):
            WAYS, lives, pushes = [Direction.N], 2, 0

            def steer2(self):
                return Direction.W

            def take_turn(self, stage):
                self.heading = self.steer2()

    assert Rat().lives == 2


def no_super(self, heading, delay):
    self.cheese = 0


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"steer": lambda self, stage: None}, r"steer \(test_mistakes.py line \d+\) returned None"),
        ({"steer": lambda self, stage: "W"}, "returned 'W': .* like Direction.W"),
        ({"rebound": lambda self, stage, blocked: (1, 0)}, r"rebound .* returned \(1, 0\)"),
        ({"__init__": no_super}, r"super\(\).__init__"),
        ({"__init__": lambda self: None}, r"__init__\(self, heading, delay\)"),
        ({"steer": lambda self: Direction.N}, r"steer\(self, stage\)"),
        ({"symbol": "@"}, "'@' is kept for forklifts"),
        ({"symbol": "HH"}, "one visible character"),
        ({"take_turn": lambda self, stage: stage.add(self, Cell(2, 0))}, "twice.*stage.place"),
    ],
)
def test_a_slip_is_refused_with_the_class_and_the_cause(members, words):
    with pytest.raises(KindError, match=f"^Rat: .*{words}"):
        define(**members)
        play()


def test_a_plain_dataclass_is_refused():
    rat = dataclass(define(Box))
    for use in (play, lambda: Stage(2, 2).add(rat(), Cell(0, 0))):
        with pytest.raises(KindError, match=r"Rat: .*@dataclass"):
            use()


def test_an_error_in_a_hook_is_blamed_on_its_line_and_one_in_the_game_is_not():
    class Rat(Monster):
        symbol = "H"

        def steer(self, stage):
            return stage.pick([])

    with pytest.raises(IndexError) as own:
        play()
    with pytest.raises(IndexError) as ours:
        Stage(1, 1).pick([])
    line = Rat.steer.__wrapped__.__code__.co_firstlineno + 1
    assert f"Rat.steer, test_mistakes.py line {line}: IndexError" in blame(own.value)
    assert blame(ours.value) is None


@pytest.mark.parametrize(
    "members",
    [
        {"steer": lambda self, stage: self.die(stage, Cause.SQUISHED) or Direction.N},
        {"steer": lambda self, stage: setattr(self, "delay", 0) or Direction.N},
        {"steer": lambda self, stage: stage.pick(set(Direction))},
        {"take_turn": lambda self, stage: stage.add(Box, Cell(2, 0))},
    ],
)
def test_an_error_that_a_class_causes_in_the_games_code_is_blamed_on_it(members):
    define(**members)
    with pytest.raises((KeyError, ZeroDivisionError, TypeError, KindError)) as raised:
        play()
    assert blame(raised.value).startswith(("Rat, in the", "<lambda>, test_mistakes.py line"))


def test_a_plain_pair_will_do_for_a_cell_and_any_iterable_for_a_pick():
    stage = read_level("@..").build()
    stage.add(box := Box(), (2, 0))
    assert stage.cell_of(box).x == 2
    assert stage.pick(Direction) in Direction


def test_a_goal_may_be_lost_by_the_clock_and_needs_its_brackets():
    class Hurry(Goal):
        def is_lost(self, stage):
            return stage.tick >= 2

    define(Floor, join=lambda self, stage: setattr(stage, "goal", Hurry()))
    assert (play().state, play().tick) == ("lost", 2)
    define(Floor, join=lambda self, stage: setattr(stage, "goal", Hurry))
    with pytest.raises(KindError, match=r"Rat: stage\.goal must be"):
        play()


def test_a_hook_may_end_the_game_in_plain_words():
    define(take_turn=lambda self, stage: setattr(stage, "state", "won"))
    assert play().state is State.WON


def by_lambda(self):
    self.count = 0
    self.tally = lambda: setattr(self, "count", self.count + 1) or self.count


def by_closure(self):
    count = 0

    def tally():
        nonlocal count
        return (count := count + 1)

    self.tally = tally


def by_slot(self):
    self.slot = []
    type(self).tally = lambda self: self.slot.append(0) or len(self.slot)


def by_dict_with_a_file(self):
    self.notes = {"log": io.TextIOWrapper(io.BytesIO()), "steps": []}
    type(self).tally = lambda self: self.notes["steps"].append(0) or len(self.notes["steps"])


def by_bound_append(self):
    self.steps = []
    self.note = self.steps.append
    type(self).tally = lambda self: self.note(0) or len(self.steps)


def counting_rat(set_up):
    def __init__(self, heading, delay):  # noqa: N807
        Monster.__init__(self, heading, delay)
        set_up(self)

    def steer(self, stage):
        return Direction.E if self.tally() % 5 < 3 else Direction.W

    define(__init__=__init__, steer=steer, __slots__=("slot",))
    return read_level("delay: 1\n\n@#...H" + "." * 20)


@pytest.mark.parametrize(
    "set_up", [by_lambda, by_closure, by_slot, by_dict_with_a_file, by_bound_append]
)
def test_any_state_is_right_after_every_undo(set_up):
    game, seen = Playthrough(counting_rat(set_up)), []
    for _ in range(20):
        seen.append(game.stage.rows())
        game.step(())
    while seen:
        game.undo()
        assert game.stage.rows() == seen.pop()


def test_a_lambda_in_a_list_is_copied_or_else_refused():
    stage = counting_rat(lambda self: setattr(self, "plans", [lambda: self])).build()
    try:
        [twin] = stage.copy().monsters
        assert twin.plans[0]() is twin
    except KindError as error:
        assert (sys.version_info >= (3, 14), "self.plans" in str(error)) == (True, True)


def test_a_generator_is_refused_with_the_class_and_the_attribute():
    stage = counting_rat(lambda self: setattr(self, "plan", [(n for n in range(9))])).build()
    with pytest.raises(KindError, match=r"Rat: undo cannot copy self\.plan"):
        stage.copy()


def test_a_delay_that_init_halves_is_halved_once_in_a_replay():
    define(__init__=lambda self, way, delay: Monster.__init__(self, way, (delay or 8) // 2))
    for header in ("", "delay: 8\n"):
        recording = write_level(Playthrough(read_level(f"{header}@#.H")).recording())
        assert read_level(recording).build().monsters[0].delay == 4


def test_the_upgrade_step_from_squeeze_works():
    class Balloon(Monster):
        symbol = "H"
        fate = None

        def crush_victims(self, stage, pusher):
            return [self] if isinstance(pusher, Box) else []

        def die(self, stage, fate):
            self.fate = fate
            super().die(stage, fate)

    stage = read_level("@$H#").build()
    [balloon] = stage.monsters
    stage.step(Move(Direction.E))
    assert (stage.rows(), balloon.fate) == ([".@$#"], Cause.SQUISHED)
