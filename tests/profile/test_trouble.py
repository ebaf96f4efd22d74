"""Kills, rivals, damage, locks and full disks: nothing saved is lost, and play goes on."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from warehouse.profile import Profile, Result, Score
from warehouse.profile import database as storage

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def launch(script, *arguments):
    command = [sys.executable, "-c", f"import sys\nfrom warehouse.profile import *\n{script}"]
    pipe = subprocess.PIPE
    return subprocess.Popen([*command, *arguments], cwd=ROOT, stdin=pipe, stdout=pipe, text=True)


def names(profile, mode="classic"):
    return [score.name for score in profile.top_ten(mode)]


def assert_plays_on(profile, cause):
    """Everything still works in memory, and the player hears of the trouble once."""
    win = Result(3, 10, 10, False, "replay")
    profile.add_score("classic", Score("unsaved", 1))
    profile.settings.volume = 1
    profile.save_settings()
    profile.last_game = "replay"
    assert profile.record_result("01", win)
    assert (profile.results(), profile.last_game) == ({"01": win}, "replay")
    assert names(profile)[-1] == "unsaved"
    notice = profile.notices.pop()
    assert "cannot save" in notice and cause in notice
    profile.last_game = "another"
    assert profile.notices == []


@pytest.fixture
def saved(start):
    profile = start()
    profile.add_score("classic", Score("saved", 100))
    profile.settings.volume = 50
    profile.save_settings()
    return profile


def test_a_kill_in_mid_write_loses_nothing_saved_before(start, saved, file):
    saved.last_game = "before"
    # The replay overflows SQLite's cache, so part of it is on the disk when the write stalls.
    script = """
profile = Profile.open()
profile._database.write("BEGIN")
profile.last_game = "x" * 8_000_000
input("writing\\n")
"""
    with launch(script) as game:
        assert game.stdout.readline() == "writing\n"
        game.kill()
    assert sum(path.stat().st_size for path in file.parent.iterdir()) > 1_000_000
    profile = start()
    assert (names(profile), profile.last_game, profile.notices) == (["saved"], "before", [])


def test_a_kill_loses_nothing_that_was_just_saved(start):
    with launch("p = Profile.open(); p.last_game = 'kept'; input('saved\\n')") as game:
        assert game.stdout.readline() == "saved\n"
        game.kill()
    assert start().last_game == "kept"


def test_a_kill_in_mid_migration_loses_nothing(start, file):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(Path(__file__).with_name("version-1.sql").read_text("utf-8"))
        rows, size = set(database.iterdump()), file.stat().st_size
    # With no cache to hold them, the new tables are in the file when the last statement stalls.
    script = """
import sqlite3
class Stalling(sqlite3.Connection):
    def execute(self, statement, *values):
        super().execute("PRAGMA cache_size = 0")
        if statement == "PRAGMA user_version = 3" and self.in_transaction:
            super().execute("CREATE TABLE ballast AS SELECT zeroblob(1000000)")
            input("migrating\\n")
        return super().execute(statement, *values)
connect = sqlite3.connect
sqlite3.connect = lambda *args, **options: connect(*args, factory=Stalling, **options)
Profile.open()
"""
    with launch(script) as game:
        assert game.stdout.readline() == "migrating\n"
        game.kill()
    assert file.stat().st_size > size
    assert start().notices == []
    with closing(sqlite3.connect(file)) as database:
        assert rows < set(database.iterdump())
        assert database.execute("PRAGMA user_version").fetchone() == (3,)


def test_two_processes_that_start_together_both_keep_their_scores(start, home, file):
    script = """
print(flush=True)
sys.stdin.read()
profile = Profile.open()
for mode in range(15):
    profile.add_score(str(mode), Score(sys.argv[1], 5))
profile.close()
"""
    with launch(script, "Ada") as first, launch(script, "Bob") as second:
        for game in (first, second):
            game.stdout.readline()
        for game in (first, second):
            game.stdin.close()
    profile = start()
    assert [sorted(names(profile, str(mode))) for mode in range(15)] == [["Ada", "Bob"]] * 15
    profile.close()
    assert list(home.iterdir()) == [file]


DAMAGE = {
    "not a database": lambda good: b"shopping list\n" * 99,
    "cut short": lambda good: good[:6000],
    "a page overwritten": lambda good: good[:-4096] + b"\xff" * 4096,
    "a column missing": lambda good: good.replace(b"detail TEXT", b"retail TEXT"),
    "a garbled table": lambda good: good.replace(b"CREATE TABLE s", b"CREATE \xff\xfeBLE s"),
    "an index at odds with its table": lambda good: good.replace(b"volume", b"volumE", 1),
    "no version": lambda good: good[:60] + bytes(4) + good[64:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(start, saved, home, file, damage):
    saved.close()
    broken = DAMAGE[damage](file.read_bytes())
    file.write_bytes(broken)
    profile = start()
    (notice,) = profile.notices
    assert "damaged-1.sqlite" in notice
    assert (home / "damaged-1.sqlite").read_bytes() == broken
    profile.add_score("classic", Score("afresh", 1))
    assert (names(start()), start().notices) == (["afresh"], [])


def test_a_file_set_aside_is_never_overwritten(start, home, file):
    for contents in (b"first", b"second"):
        file.write_bytes(contents * 200)
        start().close()
    assert [path.read_bytes()[:5] for path in sorted(home.glob("damaged*"))] == [b"first", b"secon"]


@pytest.mark.parametrize("damage", DAMAGE)
def test_play_goes_on_after_damage_under_its_feet(start, saved, file, damage):
    saved.close()
    playing = start()
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    playing.add_score("classic", Score("later", 1))
    assert "later" in names(playing)
    playing.close()
    start().add_score("classic", Score("next time", 2))
    assert "next time" in names(start())


def test_a_file_from_a_newer_version_is_left_untouched(start, saved, home, file):
    saved.close()
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    assert_plays_on(start(), "newer version")
    assert (file.read_bytes(), list(home.iterdir())) == (before, [file])


def test_with_no_data_folder_the_game_plays_on(start, monkeypatch):
    monkeypatch.delenv("WAREHOUSE_WARS_HOME")
    monkeypatch.setitem(sys.modules, "platformdirs", None)
    profile = start()
    assert profile.folder is None
    assert_plays_on(profile, "platformdirs")


def test_with_a_folder_that_cannot_be_made_the_game_plays_on(start, file, monkeypatch):
    file.touch()
    monkeypatch.setenv("WAREHOUSE_WARS_HOME", str(file / "below"))
    assert_plays_on(start(), "")


@contextmanager
def read_only(folder):
    """Root ignores permissions, so it becomes an ordinary user for the while."""
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@posix_only
@pytest.mark.parametrize("earlier", [[], ["saved"]])
def test_a_read_only_folder_still_shows_its_scores_and_says_so_at_once(earlier):
    with tempfile.TemporaryDirectory() as name:  # unlike tmp_path, within any user's reach
        folder = Path(name)
        for player in earlier:
            with closing(Profile(folder)) as profile:
                profile.add_score("classic", Score(player, 100))
        with read_only(folder), closing(Profile(folder)) as profile:
            assert (names(profile), len(profile.notices)) == (earlier, 1)
            assert_plays_on(profile, "")


def test_what_a_lock_held_up_is_saved_once_it_is_gone(start, file, monkeypatch):
    monkeypatch.setattr(storage, "LOCK_TIMEOUT", 0.01)
    saved = start()
    saved.add_score("classic", Score("saved", 100))
    with closing(sqlite3.connect(file)) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        assert_plays_on(saved, "locked")
        latecomer = start()
        assert "locked" in latecomer.notices[0]
    latecomer.add_score("classic", Score("late", 2))
    saved.close()
    assert names(latecomer) == ["saved", "late", "unsaved"]


@posix_only
def test_a_full_disk_loses_nothing(start, saved):
    script = """
import resource
profile = Profile.open()
resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
profile.last_game = "x" * 100_000
print(len(profile.last_game), *profile.notices)
profile.close()
"""
    with launch(script) as game:
        assert game.stdout.read().startswith("100000 You can play on, but the game cannot save")
    profile = start()
    assert (names(profile), profile.last_game, profile.notices) == (["saved"], None, [])
