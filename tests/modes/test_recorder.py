"""What `play --record` writes, and what it leaves alone."""

import os
import shutil
from pathlib import Path

import pytest

from tests.modes.playing import autosave, play
from warehouse import read_level
from warehouse.levels import catalog, packs
from warehouse.levels.moves import write_moves
from warehouse.modes import Session, mode_of, pack
from warehouse.modes.mode import SingleLevelMode

LEVEL = "delay: 999\n@.F\n...\n"
WON = "moves: S NE E\n" + LEVEL


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.txt"


def moves_in(path):
    return write_moves(read_level(path.read_text()).moves)


def record(profile, path, played=Path("other.txt")):
    return Session(profile, SingleLevelMode(read_level(LEVEL), path=str(played)), record_to=path)


@pytest.mark.parametrize("text", [WON, LEVEL, "a shopping list"])
@pytest.mark.parametrize("words", ["", ".*3"])
def test_a_try_with_no_move_replaces_nothing(profile, file, text, words):
    file.write_text(text)
    session = record(profile, file)
    play(session, words)
    autosave(session)
    session.save()
    assert (file.read_text(), profile.notices) == (text, [])


def test_a_new_file_is_written_even_with_no_move(profile, file):
    record(profile, file).save()
    assert moves_in(file) == ""


def test_the_file_holds_the_last_try_that_was_played(profile, file):
    session = record(profile, file)
    play(session, "E E")
    session.restart()
    play(session, "S")
    session.restart()
    session.save()
    assert moves_in(file) == "S"


def test_an_undone_restart_is_recorded_again(profile, file):
    session = record(profile, file)
    play(session, "E E")
    session.restart()
    play(session, "S")
    autosave(session)
    session.undo(1)
    session.undo()
    session.save()
    assert moves_in(file) == "E*2"


def test_a_game_is_on_disk_before_it_is_closed(profile, file):
    session = record(profile, file)
    play(session, "S E")
    autosave(session)
    assert moves_in(file) == "S E"


def test_a_long_game_on_disk_follows_an_undo(profile, file):
    session = record(profile, file)
    for undone, words in ((0, "S N " * 70), (75, "E W " * 30), (100, "")):
        session.undo(undone)
        play(session, words)
        autosave(session)
        assert read_level(file.read_text()) == session.game.recording()


def other_name(file, how):
    if how == "roundabout":
        (file.parent / "sub").mkdir()
        return file.parent / "sub" / ".." / file.name
    link = file.with_name("link.txt")
    try:
        (os.symlink if how == "symlink" else os.link)(file, link)
    except OSError:
        pytest.skip("links cannot be made here")
    if not link.exists():
        pytest.skip("links cannot be followed here")
    return link


@pytest.mark.parametrize("how", ["roundabout", "symlink", "hard link"])
@pytest.mark.parametrize("words", ["S", ". S NE E"], ids=["unfinished", "slower"])
def test_the_file_being_played_keeps_its_better_win(profile, file, how, words):
    file.write_text(WON)
    path = other_name(file, how)
    session = record(profile, path, played=file)
    play(session, words)
    autosave(session)
    session.save()
    assert (path.read_text(), file.read_text()) == (WON, WON)
    assert profile.notices == [f"{path} keeps its stored win, which is better than this game."]
    assert write_moves(read_level(profile.last_game).moves) == words


@pytest.mark.parametrize("text", [WON, LEVEL])
def test_the_file_being_played_takes_a_better_win_and_then_keeps_it(profile, file, text):
    file.write_text(text)
    session = record(profile, file, played=file)
    play(session, "E E")
    session.restart()
    play(session, "S NE E")
    assert moves_in(file) == "E*2"


def test_a_built_in_level_keeps_its_win_too(profile, tmp_path, monkeypatch):
    home = shutil.copytree(packs.HOME, tmp_path / "packs")
    for module in (catalog, pack):
        monkeypatch.setattr(module, "HOME", home)
    path = home / "campaign" / "01.txt"
    before = path.read_bytes()
    session = Session(profile, mode_of("campaign/01", 1), record_to=path)
    play(session, "E")
    session.save()
    assert path.read_bytes() == before


def test_another_files_win_is_kept_beside_it(profile, file):
    for copy in ("mine-win-1.txt", "mine-win-2.txt"):
        file.write_text(WON)
        session = record(profile, file)
        play(session, "S")
        autosave(session)
        play(session, "E")
        session.save()
        assert (moves_in(file), file.with_name(copy).read_text()) == ("S E", WON)
        assert copy in profile.notices.pop()
    assert len(list(file.parent.glob("mine*"))) == 3


def test_trouble_is_told_once(profile, tmp_path):
    session = record(profile, tmp_path / "gone" / "game.txt")
    for _ in range(2):
        play(session, "S")
        autosave(session)
    session.save()
    assert [notice[:13] for notice in profile.notices] == ["Cannot record"]


@pytest.mark.parametrize("is_played", [True, False])
@pytest.mark.parametrize("before", ["", "S"])
def test_what_a_text_editor_saves_during_play_is_left_alone(profile, file, is_played, before):
    if is_played:
        file.write_text(LEVEL)
    session = record(profile, file, played=file if is_played else Path("other.txt"))
    play(session, before)
    autosave(session)
    file.write_text("; a new version\n" + LEVEL)
    for _ in range(2):
        play(session, ". SE")
        autosave(session)
    assert file.read_text() == "; a new version\n" + LEVEL
    assert moves_in(file.with_name("mine-game-1.txt")) == f"{before} . SE . SE".strip()
    assert len(list(file.parent.glob("mine*"))) == 2


@pytest.mark.parametrize(
    ("text", "kept_in", "game_in"),
    [
        ("moves: E\n@$.M", "mine-old-1.txt", "mine.txt"),
        ("; my notes\nmoves: E\n" + LEVEL, "mine-old-1.txt", "mine.txt"),
        ("@$.M", "mine.txt", "mine-game-1.txt"),
        (f"{WON}\n{WON}", "mine.txt", "mine-game-1.txt"),
    ],
)
def test_other_work_in_the_file_is_never_lost(profile, file, text, kept_in, game_in):
    file.write_text(text)
    session = record(profile, file)
    play(session, "S")
    session.save()
    assert (file.with_name(kept_in).read_text(), moves_in(file.with_name(game_in))) == (text, "S")


def test_an_earlier_try_at_the_same_level_is_simply_replaced(profile, file):
    for words in ("S", "SE"):
        session = record(profile, file)
        play(session, words)
        session.save()
    assert (moves_in(file), list(file.parent.glob("mine*"))) == ("SE", [file])
