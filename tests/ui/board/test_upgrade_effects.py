"""Each upgrade can be told apart: by its words, its icon and its sound."""

from pathlib import Path

import pytest

from warehouse.profile import Settings
from warehouse.rules import UPGRADES, Box, Cell, EventKind, Use
from warehouse.ui.audio import clips
from warehouse.ui.board.upgrade_effects import show_use
from warehouse.ui.graphics import art
from warehouse.ui.graphics.effects import Effects
from warehouse.ui.menus.help import description


@pytest.mark.parametrize("kind", UPGRADES.values())
def test_an_upgrade_has_a_sentence_an_icon_and_a_sound(kind):
    assert description(kind).endswith(".")
    assert Path(art.icon_of(kind)).name.replace("_", "") == kind.__name__.lower()
    assert (clips.EFFECTS / f"upgrade_{kind.word}.ogg").is_file()


@pytest.mark.parametrize("kind", UPGRADES.values())
def test_its_use_is_seen_even_with_reduced_motion(kind):
    effects = Effects(Settings(reduced_motion=True))
    show_use(effects, Use(EventKind.USED, Box(), Cell(0, 0), Cell(3, 0), upgrade=kind))
    assert effects.particles
