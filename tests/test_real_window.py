"""The whole game in a real window, with real key presses. What happened is read from --record."""

from contextlib import closing

import pytest

from tests.autopilot.searching import solve
from tests.real_window import Game, needs, virtual_screen, wait_for
from tests.sweeps import slow
from warehouse import Direction, read_level
from warehouse.autopilot.search import TIME_LIMIT
from warehouse.levels.catalog import built_in
from warehouse.levels.moves import write_moves
from warehouse.modes.saved_game import SaveState
from warehouse.profile import Profile

pytestmark = needs("Xvfb", "xdotool")
NUMPAD = {"7": 79, "8": 80, "9": 81, "4": 83, "6": 85, "1": 87, "2": 88, "3": 89}  # X keycodes.
OPEN_FLOOR = ".........\n" * 4 + "....@....\n" + ".........\n" * 4


@pytest.fixture(scope="module")
def display():
    with virtual_screen() as name:
        yield name


@pytest.fixture
def record(tmp_path):
    return tmp_path / "record.txt"


@pytest.fixture
def play(display, home, tmp_path, record):
    def play(text):
        (tmp_path / "level.txt").write_text(text)
        return Game(display, home, "play", tmp_path / "level.txt", "--record", record)

    return play


def steps(record):
    return [write_moves([turn]) for turn in read_level(record.read_text()).moves if turn]


def has_ended(record):
    return record.exists() and read_level(record.read_text()).simulate().state != "playing"


def test_eight_directions_in_three_ways(play, record):
    with play("turn-based: yes\n" + OPEN_FLOOR) as game:
        arrows = ["Up", "Up+Right", "Right", "Down+Right", "Down", "Left+Down", "Left", "Up+Left"]
        game.tap(*arrows, *"wedcxzaq", "s", *(NUMPAD[digit] for digit in "89632147"), gap=0.02)
        wait_for(lambda: record.exists() and len(steps(record)) == 25)
        assert game.close() == ""
    ring = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
    assert steps(record) == [*ring, *ring, "S", *ring]


@slow
def test_a_held_key_repeats_until_focus_is_lost(play, record):
    with play("@" + "." * 99) as game:
        game.xdotool("keydown", "Right", "sleep", 0.8)
        game.xdotool("windowfocus", game.xdotool("search", "--maxdepth", 0, "").strip())
        game.xdotool(
            "sleep", 0.3, "keyup", "Right", "sleep", 0.7, "windowfocus", game.window, "sleep", 0.3
        )
        game.tap("Return", gap=0.7)
        game.close()
    moves = read_level(record.read_text()).moves
    assert len(steps(record)) >= 3
    assert moves[-2:] == ((), ()), "the key stuck"


def test_the_clock_waits_for_a_key_and_a_lost_game_is_quit_by_keyboard(play, record):
    with play("delay: 1\nlives: 1\n.@.C") as game:
        game.xdotool("sleep", 0.5, "key", "a")
        wait_for(lambda: has_ended(record))
        wait_for(lambda: game.tap("Escape") or game.process.poll() is not None)
        game.wait()
    level = read_level(record.read_text())
    assert (write_moves(level.moves[:1]), level.simulate().state) == ("W", "lost")


def test_classic_is_won_by_keyboard(display, home, record):
    with closing(Profile.open()) as profile:
        profile.settings.turn_based = True  # So that the test does not race the clock.
        profile.save_settings()
    keys = dict(zip(Direction, "wedcxzaq", strict=True))
    moves = solve(built_in("classic", 3).build(), TIME_LIMIT)
    with Game(display, home, "play", "classic", "--seed", 3, "--record", record) as game:
        game.tap(*(keys[turn[0].direction] if turn else "space" for turn in moves), gap=0.01)
        wait_for(lambda: has_ended(record))
    assert read_level(record.read_text()).simulate().state == "won"


@slow
def test_a_game_begun_by_enter_on_the_title_is_continued_there_after_a_kill(display, home):
    def is_saved(move):
        with closing(Profile.open()) as profile:
            games = map(SaveState.read, profile.saved_games())
            return any(write_moves([turn]) == move for game in games for turn in game.turns)

    with Game(display, home) as game:
        wait_for(lambda: game.tap("Return", "c", gap=0.4) or is_saved("SE"))
    with Game(display, home) as game:
        wait_for(lambda: game.tap("Return", "a", gap=0.4) or is_saved("W"))
        assert game.close() == ""
    level = read_level(Profile.open().last_game)
    moves = [write_moves([turn]) for turn in level.moves if turn]
    assert (level.title, moves[0], moves[-1]) == (built_in("siege/01").title, "SE", "W")
