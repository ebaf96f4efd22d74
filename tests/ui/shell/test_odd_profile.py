"""The screens that show a profile, when its columns hold the wrong kinds of value."""

import sqlite3
from contextlib import closing

import pytest

from tests.user import User
from warehouse.ui.home.picker import Card
from warehouse.ui.home.title import TitleScene


@pytest.mark.parametrize("odd", ["'three'", "x'ff00'", "1.5", "-9223372036854775807"])
def test_every_screen_that_reads_the_profile_still_shows(user, home, odd):
    with closing(sqlite3.connect(home / "profile.sqlite")) as database:
        database.executescript(f"""
            INSERT INTO scores VALUES ('campaign', 'Ada', {odd}, 0, '', ''),
                                      ('campaign', {odd}, 5, {odd}, {odd}, {odd});
            INSERT INTO results VALUES ('campaign/01', 1, 5, 5, {odd}, {odd}),
                ('campaign/02', {odd}, 5, 5, 0, ''), ('campaign/03', 1, {odd}, {odd}, 0, '');
            INSERT INTO last_game VALUES (1, {odd});
            INSERT INTO saved_games VALUES (1, {odd}, {odd}, {odd}, {odd}, {odd}, {odd});
            INSERT INTO settings VALUES ('name', {odd}), ('keys', {odd}), ('window', {odd});
        """)
    with User() as later:
        later.app.push(TitleScene(later.app))
        later.tap("return")
        assert later.scene.message == "This saved game is damaged."
        later.tap("escape")
        later.choose("High scores")
        assert later.screen == "ScoresScene"
        later.tap("escape")
        later.choose("Saved games")
        later.choose("Last game")
        assert later.screen == "Dialog"
        later.tap("escape", "escape")
        later.choose("Extras")
        later.choose("Day Shift")
        later.scene.menu.focused = next(b for b in later.scene.menu.buttons if isinstance(b, Card))
        later.tap("v")
        assert later.screen == "Dialog"
