"""Each upgrade can be told apart: by its words, its icon, its sound and what it shows."""

from itertools import product
from pathlib import Path

import pytest

from warehouse.levels.level import monster_kinds
from warehouse.rules import UPGRADES, Box, Cause, Cell, Event, EventKind, Use
from warehouse.ui.audio import clips
from warehouse.ui.graphics import art
from warehouse.ui.menus.help import description

every_upgrade = pytest.mark.parametrize("kind", UPGRADES.values())


@every_upgrade
def test_an_upgrade_has_a_sentence_an_icon_and_a_sound(kind):
    assert description(kind).endswith(".")
    assert Path(art.icon_of(kind)).name.replace("_", "") == kind.__name__.lower()
    assert (clips.EFFECTS / f"upgrade_{kind.word}.ogg").is_file()


@every_upgrade
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_its_use_shows_its_icon_and_an_effect_besides(board, kind, reduced_motion):
    board = board(".......;.......;.......;.......;@......", reduced_motion)
    board.view.show([Use(EventKind.USED, Box(), Cell(3, 2), Cell(3, 3), upgrade=kind)])
    *effect, icon = board.view.effects.particles
    assert icon.picture(32) is art.icon(art.icon_of(kind), 32)
    board.view.effects.particles.remove(icon)
    board.view.effects.update(0.1)
    shown = [board.picture(x, 3) for x in range(7)]
    board.view.effects.update(2)
    assert effect
    assert [board.picture(x, 3) for x in range(7)] != shown


def test_a_spark_from_an_egg_to_the_bomb_that_takes_its_place(board):
    board = board("format: 2;upgrades: spark;E.$@....;$$......;........")
    board.drive("W")
    board.wait(30)
    board.draw()
    assert board.stage.kills


@pytest.mark.parametrize("symbol", monster_kinds())
def test_every_upgrade_is_drawn_with_every_monster_dying(board, user, symbol):
    for word in UPGRADES:
        shown = board(f"format: 2;lives: 9;upgrades: {word};{symbol}#M..;##...;....@")
        shown.view.speaker = user.app.speaker
        shown.wait(shown.stage.trap_time + 1)
        shown.draw()
        assert shown.stage.kills


def test_any_event_may_go_nowhere_and_tell_of_one_who_has_gone(board, user):
    board, cell = board("@...;...."), Cell(2, 1)
    board.view.speaker = user.app.speaker
    gone = [Box(), *(kind() for kind in monster_kinds().values())]
    for actor, to in product(gone, (None, cell)):
        events = [Event(kind, actor, cell, to) for kind in EventKind if kind is not EventKind.USED]
        events += [Event(EventKind.DIED, actor, cell, to, cause) for cause in Cause]
        events += [Use(EventKind.USED, actor, cell, to, upgrade=kind) for kind in UPGRADES.values()]
        board.view.show(events)
    board.draw()
    assert board.view.effects.particles
