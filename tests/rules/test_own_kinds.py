"""A programmer's own kinds: each is one class, and is right with no edit elsewhere."""

from dataclasses import replace

import pytest

from warehouse import Box, Cause, Cell, Direction, Floor, Monster, Move, Player, read_level
from warehouse.autopilot.shortest import Shortest
from warehouse.gameplay.foresight import next_steps
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import write_level
from warehouse.levels.moves import read_moves
from warehouse.rules import KINDS, Goal, Push
from warehouse.ui.board.figures import icon_for
from warehouse.ui.editor import open_editor


@pytest.fixture(autouse=True)
def own_kinds():
    """Define the kinds for these tests alone."""
    before = KINDS.copy()

    class CrumblingBox(Box):
        """Falls apart on its second move."""

        symbol, name = "1", "Crumbling box"
        moves = 0

        def after_leaving(self, stage, cell):
            self.moves += 1
            self.appearance = "cracked"
            if self.moves == 2:
                self.die(stage, Cause.SHATTERED)

    class HeavyBox(Box):
        """Can be pushed only alone."""

        symbol, name = "2", "Heavy box"

        def yields_to(self, pusher):
            return isinstance(pusher, Player)

        def passes_push_to(self, ahead):
            return False

    class ExploringMonster(Monster):
        """Remembers where it has been, and goes where it has been least."""

        symbol, name = "3", "Explorer"

        def __init__(self, heading, delay):
            super().__init__(heading, delay)
            self.trail = []

        def steer(self, stage):
            here = stage.cell_of(self)
            self.trail.append(here)
            ways = [way for way in Direction if stage.is_open(here.step(way))]
            return min(ways, key=lambda way: self.trail.count(here.step(way)), default=self.heading)

    class Trapdoor(Floor):
        """Bears one thing across, and swallows the next."""

        symbol, name = "4", "Trapdoor"
        is_loose = False

        def on_enter(self, stage, actor, direction):
            if self.is_loose:
                actor.die(stage, Cause.SQUISHED)
            self.is_loose = not self.is_loose

    class MeltingBox(Box):
        """Is gone after three ticks."""

        symbol, name = "5", "Melting box"

        def take_turn(self, stage):
            if stage.tick == 3:
                stage.remove(self)

    class SleepingMonster(Monster):
        """Wakes on the ninth tick, and takes one step."""

        symbol, name = "6", "Sleeper"

        def take_turn(self, stage):
            if stage.tick == 9:
                super().take_turn(stage)

    yield
    KINDS.clear()
    KINDS.update(before)


RULES = "delay: 1\ntrap-time: 1\nlives: 1\nteleports: 0\n"
GAMES = {
    "a crumbling box goes on its second move": ("@1...", "E E E", "...@."),
    "a heavy box is pushed alone": ("@2.$.", "E E E", ".@2$."),
    "a heavy box jams a row": ("@$2..", "E", "@$2.."),
    "an explorer leaves the beaten track": ("@#3...", ". . . .", "@#..3."),
    "a trapdoor swallows the second thing": ("@$$4..", "E E", "..@4$."),
    "a box may act": ("@5#", ". . . E", ".@#"),
}


def played(rows, moves):
    game = Playthrough(read_level(RULES + rows))
    for turn in read_moves(moves):
        game.step(turn)
    return game


@pytest.mark.parametrize(("rows", "moves", "end"), GAMES.values(), ids=GAMES)
class TestEachKind:
    def test_it_plays(self, rows, moves, end):
        assert played(rows, moves).stage.rows() == [end]

    def test_undo_and_redo_give_the_same_game(self, rows, moves, end):
        game = played(rows, moves)
        for ticks in [*range(1, len(game.turns) + 1)] * 2:
            game.undo(ticks)
            while game.redo() is not None:
                pass
            assert game.stage.rows() == [end]

    def test_a_copy_does_not_disturb_it(self, rows, moves, end):
        stage = read_level(RULES + rows).build()
        for turn in read_moves(moves):
            stage.copy().step(*turn)
            stage.step(*turn)
        assert stage.rows() == [end]

    def test_its_replay_ends_the_same(self, rows, moves, end):
        assert read_level(write_level(played(rows, moves).recording())).simulate().rows() == [end]


@pytest.mark.parametrize(
    ("rows", "ticks"),
    [
        ("heading: W\nM.1@", 1),
        ("heading: W\nM..2@", 2),
        ("3.$@", 1),
        ("heading: W\n.4M#@", 4),
    ],
)
def test_the_solver_finds_the_shortest_win(rows, ticks):
    level = read_level(RULES + rows)
    search = Shortest(level.build())
    search.work(60)
    assert len(search.moves) == ticks
    assert replace(level, moves=search.moves).simulate().state == "won"


def test_the_solver_waits_for_a_monster_that_heeds_the_tick():
    search = Shortest(read_level(RULES + "heading: W\n.6$@").build())
    search.work(60)
    assert search.status == "the shortest win takes 10 ticks"


@pytest.mark.parametrize("symbol", "1234")
def test_it_can_be_painted_saved_and_played_in_the_editor(symbol, user, tmp_path):
    open_editor(user.app, path := tmp_path / "own.txt")
    user.type(symbol)
    user.tap("right", "space", "lctrl+s", "f5")
    assert f"@{symbol}" in path.read_text()
    assert f"@{symbol}" in "".join(user.scene.game.stage.rows())


def test_a_box_can_show_its_state(tmp_path, monkeypatch):
    monkeypatch.setattr("warehouse.ui.graphics.art.icon_of", lambda kind: str(tmp_path / "box"))
    (tmp_path / "box_cracked.svg").write_text("<svg/>")
    icons = [icon_for(played("@1..", moves).stage.others[0]) for moves in (".", "E")]
    assert icons == [str(tmp_path / "box"), str(tmp_path / "box_cracked")]


def test_asking_what_a_push_would_do_changes_nothing():
    stage = read_level("@$SP#").build()
    push = Push(stage, stage.players[0], Direction.E)
    assert ("".join(map(str, push.row)), push.end, str(push.obstacle)) == ("@$SP", (4, 0), "#")
    assert push.victims() == [stage.monsters[0]]
    assert (stage.rows(), stage.take_events()) == (["@$SP#"], [])


def test_a_monster_with_its_own_rebound_still_warns_of_its_bite():
    class StubbornMonster(Monster):
        def rebound(self, stage, blocked):
            return self.heading

    stage = read_level("@.").build()
    stage.add(StubbornMonster(Direction.W, 1), Cell(1, 0))
    assert next_steps(stage) == {(1, 0): {Direction.W}}


def test_removing_a_monster_is_as_good_as_killing_it():
    stage = read_level("delay: 1\n@..M").build()
    stage.remove(stage.monsters[0])
    stage.step()
    assert stage.state == "won"


def test_a_goal_is_another_way_to_win():
    class ReachTheCorner(Goal):
        def is_won(self, stage):
            return Cell(0, 0) in stage.player_cells()

    stage = read_level(".@#M.").build()
    stage.goal = ReachTheCorner()
    stage.step(Move(Direction.W))
    assert stage.state == "won"


def test_a_reference_to_another_actor_follows_it_into_a_copy(tmp_path):
    stage = read_level("@M.M").build()
    with (tmp_path / "log").open("w") as log:
        stage.monsters[0].notes = {"friend": stage.monsters[1]}
        stage.monsters[0].log = log
        twin = stage.copy()
    assert twin.monsters[0].notes == {"friend": twin.monsters[1]}
    assert twin.monsters[0].log is log


def test_a_new_symbol_does_not_turn_a_title_into_a_row():
    class HammerMonster(Monster):
        symbol = "H"

    assert read_level("Hammer\n\n@H").title == "Hammer"
