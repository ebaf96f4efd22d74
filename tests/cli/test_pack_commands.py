"""The commands, given a pack."""

import json

import pytest

PACK = "@F.\nTitle: One\n\n@$?\nTitle: Two\n\n@.F\nTitle: Three\ndelay: 99\nmoves: E E\n"
TAKERS = ["play", "replay", "simulate", "solve", "edit", "check"]


@pytest.fixture(autouse=True)
def pack(tmp_path):
    (path := tmp_path / "pack.txt").write_text(PACK, "utf-8")
    return path


def test_level_picks_a_level_and_the_first_is_the_default(run):
    _, out, errors = run("simulate", "pack.txt", "--level", "3", "--json")
    assert (json.loads(out)["state"], errors) == ("won", "")
    _, out, errors = run("simulate", "pack.txt", "--json")
    assert json.loads(out)["map"] == ["@F."]
    assert "the first of 3 levels: choose another with --level" in errors


@pytest.mark.parametrize("command", TAKERS)
@pytest.mark.parametrize(
    ("number", "code", "cause"),
    [
        ("0", 2, "not a whole number from 1"),
        ("-1", 2, "not a whole number from 1"),
        ("4", 1, "there is no level 4: give a level's number, from 1 to 3"),
        ("2", 1, "pack.txt, level 2, line 4: "),
    ],
)
def test_a_level_that_cannot_be_had_gives_one_line(run, command, number, code, cause):
    outcome, out, errors = run(command, "pack.txt", "--level", number)
    [line] = (out + errors).splitlines()
    assert (outcome, cause in line) == (code, True)


def test_a_built_in_level_is_the_only_one_of_its_file(run):
    assert run("simulate", "puzzles/01", "--level", "1")[0] == 0
    assert "there is no level 2" in run("simulate", "puzzles/01", "--level", "2")[2]


def test_check_checks_every_level_or_the_one_named(run, pack):
    code, out, _ = run("check", "pack.txt")
    assert (code, out.split(": ")[:2]) == (1, ["pack.txt, level 2, line 4", "error"])
    assert run("check", "pack.txt", "--level", "3")[:2] == (0, "pack.txt, level 3: ok\n")
    pack.write_text(PACK.replace("?", "F."), "utf-8")
    assert run("check", "pack.txt")[:2] == (0, "pack.txt: ok (3 levels)\n")


@pytest.mark.parametrize("command", ["check", "play"])
def test_a_sokoban_collection_is_told_so_once(run, pack, command):
    pack.write_text("; 1\n#@$.#\nMaze by: me\n\n; 2\n#+*$#\n\n" * 50, "utf-8")
    code, out, errors = run(command, "pack.txt")
    [line] = (out + errors).splitlines()
    assert (code, "looks like Sokoban" in line) == (1, True)


@pytest.mark.parametrize("played", ["pack.txt", "corner.txt"])
def test_a_recording_never_takes_the_place_of_a_pack(run, pack, played):
    code, _, errors = run("play", played, "--record", "pack.txt")
    assert (code, pack.read_text("utf-8")) == (1, PACK)
    assert "holds other work than a recording" in errors


def test_play_begins_at_the_level_named_with_the_seed_and_the_players(run, monkeypatch):
    runs = []
    monkeypatch.setattr("warehouse.ui.launch.play", lambda mode, record: runs.append(mode))
    run("play", "pack.txt", "--level", "3", "--seed", "7", "--players", "2")
    [level] = [each.load_level() for each in runs]
    assert (level.title, level.seed, level.players) == ("Three", 7, 2)
