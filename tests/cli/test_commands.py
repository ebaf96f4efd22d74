"""The commands that need no window."""

import json
import os
import subprocess
import sys

import pytest

from tests.real_window import ROOT
from warehouse.levels.catalog import built_in_ids


def in_subprocess(*arguments, **env):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    env |= {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "warehouse", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)


def test_simulate_prints_the_map_and_the_outcome(run):
    code, out, _ = run("simulate", "corner.txt")
    assert (code, out.splitlines()[:2]) == (0, [".$@.", "$$.."])
    assert "tick: 10, state: won" in out


def test_simulate_takes_other_moves_and_prints_json(run):
    code, out, _ = run("simulate", "corner.txt", "--moves", "S", "--json")
    facts = {"tick": 1, "state": "playing", "map": ["M.$.", "$$.@"], "lives": [3]}
    assert (code, json.loads(out)) == (0, facts | {"monsters": 1, "score": 0})


def test_a_seed_deals_classic_and_it_can_be_played_by_two(run):
    def dealt(*flags):
        return "".join(json.loads(run("simulate", "classic", "--json", *flags)[1])["map"])

    assert dealt("--seed", "1") == dealt("--seed", "1") != dealt("--seed", "2")
    assert "&" in dealt("--players", "2")
    assert "&" not in dealt()


def test_a_screenshot_needs_no_display(tmp_path):
    assert in_subprocess("simulate", "classic", "--screenshot", tmp_path / "a.png").returncode == 0
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("level", ["campaign/01", "puzzles/01"])
def test_solve_prints_moves_that_win(run, level):
    moves = json.loads(run("solve", level, "--seed", "4", "--json")[1])["moves"]
    end = json.loads(run("simulate", level, "--seed", "4", "--moves", moves, "--json")[1])
    assert end["state"] == "won"


def test_solve_shows_progress_on_a_terminal_and_stops_at_its_limit(run, tmp_path, monkeypatch):
    (tmp_path / "walled.txt").write_text("@$$$.#...\n.....#.M.\n.....#...\n")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    code, out, err = run("solve", "walled.txt", "--time-limit", "1", "--json")
    assert (code, json.loads(out)["moves"]) == (1, None)
    assert "0 of 1 monsters down" in err
    assert err.endswith("found no winning moves for walled.txt: 1 s is up\n")


def test_levels_lists_every_id_first(run):
    assert [line.split()[0] for line in run("levels")[1].splitlines()] == built_in_ids()


def test_the_paddle_bot_reports_in_json(run):
    facts = json.loads(run("breakout", "--autoplay", "1", "--json")[1])
    assert facts["cleared"] == 1
    assert {"score", "lives_lost"} <= facts.keys()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("simulate bad.txt", "bad.txt, line 3: unknown symbol '?'"),
        ("play bad.txt", "bad.txt, line 3: unknown symbol '?'"),
        ("edit bad.txt", "bad.txt, line 3: unknown symbol '?'"),
        ("simulate .", "is a folder"),
        ("play clasic", "did you mean classic?"),
        ("demo trapp", "did you mean showcase/trap?"),
        ("simulate " + "x" * 300, "no such file"),
        ("simulate classic --seed x", "'x' is not a whole number"),
        ("simulate classic --moves UP", "'UP' is not a move"),
        ("simulate classic --moves .*999999999999", "limit of 1,000,000 ticks"),
        ("simulate classic --screenshot no/where.png", "cannot write no"),
        ("play classic --record .", "cannot write ."),
        ("play classic --players 3", "from 1 to 2"),
        ("replay empty.txt", "holds no moves"),
        ("solve empty.txt", "has no monsters"),
        ("solve hopeless.txt --time-limit 1", "found no winning moves"),
        ("breakout --json", "--json goes with --autoplay"),
        ("--wrong", "unrecognized arguments: --wrong"),
    ],
)
def test_bad_input_gets_one_clear_line(run, arguments, message):
    code, out, err = run(*arguments.split())
    assert code != 0
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_points_to_simulate():
    run = in_subprocess()
    assert run.returncode == 1
    [line] = run.stderr.splitlines()
    assert line.startswith("warehouse-wars: there is no display to open a window on")
    assert "warehouse-wars simulate" in line


def test_the_help_and_the_hints_quote_as_cmd_does(run):
    assert '"NE E .*9"' in run("simulate", "--help")[1]
    assert '"play --record"' in run("replay", "empty.txt")[2]


@pytest.mark.parametrize(
    "text", ["@$M", "a shopping list", "@M\n\n" * 1001, "moves: E\n@?"], ids=lambda text: text[:9]
)
@pytest.mark.parametrize("command", ["play corner.txt --record", "simulate mine --screenshot"])
def test_a_command_writes_over_no_other_work(run, tmp_path, command, text):
    (tmp_path / "mine").write_text(text)
    code, _, errors = run(*command.split(), "mine")
    assert (code, "mine" in errors, (tmp_path / "mine").read_text()) == (1, True, text)
