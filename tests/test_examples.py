"""Each of docs/examples/ does what it says: in play, under undo, in a replay and in the window."""

import runpy

import pygame
import pytest

from tests.real_window import ROOT
from warehouse import Cause, Cell, load_level, read_level
from warehouse.autopilot.shortest import Shortest
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels import write_level
from warehouse.levels.moves import read_moves
from warehouse.rules import KINDS, EventKind
from warehouse.ui.editor import open_editor
from warehouse.ui.shell.app import App

EXAMPLES = ROOT / "docs" / "examples"
MOVES = {
    "archer": ".*30",
    "blinker": ".*90",
    "coin": "E E E E W W E",
    "powder_box": "E E E",
    "rat_king": ".*40",
    "way_out": "E E E SE SE E E NE NE E E SE SE",
}


@pytest.fixture(autouse=True)
def no_kind_outlives_its_test():
    yield
    KINDS.clear()


def example(name):
    return runpy.run_path(str(EXAMPLES / f"{name}.py"))


def played(name, text=None, moves=None):
    """Return a game of an example, with all that happened in it."""
    own_level = example(name)["LEVEL"]
    game = Playthrough(read_level(text or own_level))
    return game, [event for turn in read_moves(moves or MOVES[name]) for event in game.step(turn)]


def facts(stage):
    return stage.rows(), stage.state, stage.lives, stage.score


def test_every_example_is_short_and_uses_only_public_names():
    assert {path.stem for path in EXAMPLES.glob("*.py")} == {*MOVES, "runaway"}
    for path in EXAMPLES.glob("*.py"):
        code = path.read_text("utf-8").partition("\nLEVEL")[0]
        assert "warehouse." not in code
        assert len([line for line in code.splitlines() if line]) <= 20


@pytest.mark.parametrize("name", MOVES)
def test_undo_and_a_replay_give_the_same_game(name):
    game, _ = played(name)
    end, turns = facts(game.stage), list(game.turns)
    assert facts(read_level(write_level(game.recording())).simulate()) == end
    for ticks in range(1, len(turns), 4):
        game.undo(ticks)
        for turn in turns[-ticks:]:
            game.step(turn)
        assert facts(game.stage) == end


@pytest.mark.parametrize("name", [*MOVES, "runaway"])
def test_it_runs_as_a_program_in_the_window(name, monkeypatch):
    ticks = []

    def watch(app):
        pygame.event.clear()  # An earlier test's window may have lost the focus.
        app.scene.press("right")
        for _ in range(15):
            app.frame(0.2)
            assert len(app.scenes) == 1
        ticks.append(app.scene.game.stage.tick)

    monkeypatch.setattr(App, "run", watch)
    monkeypatch.setattr("pygame.display.quit", lambda: None)
    runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")
    assert ticks[0] > 10


@pytest.mark.parametrize("name", MOVES)
def test_its_kinds_can_be_painted_and_played_in_the_editor(name, user, tmp_path):
    example(name)
    open_editor(user.app, tmp_path / "own.txt")
    for symbol in KINDS.maps[0]:
        user.type(symbol)
        user.tap("right", "space")
    user.tap("f5")
    assert "@" + "".join(KINDS.maps[0]) in "".join(user.scene.game.stage.rows())


def test_the_blinker_jumps_and_is_still_one_monster():
    game, _ = played("blinker", "delay: 999\n\n@$...H...", ".*40")
    assert len(game.stage.monsters) == "".join(game.stage.rows()).count("H") == 1
    assert game.stage.rows() != ["@$...H..."]


@pytest.mark.parametrize(("moves", "end"), [("E E", "..@$$J.$M"), ("E E E", "...@$...M")])
def test_the_powder_box_explodes_on_its_third_push(moves, end):
    assert played("powder_box", "delay: 999\n\n@$$J...$M", moves)[0].stage.rows() == [end]


@pytest.mark.parametrize(("moves", "lives"), [(".*18", 2), (".*9 N .*8", 3)])
def test_the_archer_marks_its_row_and_hits_whoever_stays_there(moves, lives):
    game, events = played("archer", "......\n@....I", moves)
    assert EventKind.ANNOUNCED in [event.kind for event in events]
    assert game.stage.lives == lives


def test_the_rat_is_pinched_and_the_king_has_a_bar_of_two_traps():
    game, _ = played("rat_king", "delay: 999\n\n@$1#2..", "E")
    [king] = game.stage.monsters
    assert (king.life, king.FULL_LIFE, game.stage.kills[0].cause) == (2, 2, Cause.PINCHED)
    king.die(game.stage, Cause.TRAPPED)
    assert "".join(map(str, game.stage.monsters)) == "21"
    king.die(game.stage, Cause.TRAPPED)
    assert "".join(map(str, game.stage.monsters)) == "1"


def test_a_coin_scores_once_and_is_gone():
    stage = played("coin")[0].stage
    assert (stage.score.total, stage.rows()[0][:7]) == (200, "...@..3")


def test_reaching_the_way_out_wins_with_the_monster_alive_and_the_solver_knows():
    game, _ = played("way_out", "delay: 999\n\n@.4.M", "E E")
    assert (game.stage.state, len(game.stage.monsters)) == ("won", 1)
    search = Shortest(game.level.build())
    search.work(60)
    assert len(search.moves) == 2


def test_a_driver_may_use_chance_and_look_ahead_and_its_game_still_replays():
    class Gambler(example("runaway")["RunawayPlayer"]):
        def choose_direction(self, stage):
            stage.copy().step()
            return stage.pick([super().choose_direction(stage), None])

    game = Playthrough(load_level("classic"), Gambler)
    for _ in range(100):
        move = game.stage.players[0].next_move(game.stage)
        game.step((move,) if move else ())
    assert game.stage.player_cells() != [Cell(*next(game.level.cells("@")))]
    assert facts(game.recording().simulate()) == facts(game.stage)
