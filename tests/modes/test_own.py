"""Playing a pack of the player's own in order."""

import pytest

from tests.modes.playing import continued, kept, play
from warehouse.levels.format.level_file import LevelFile
from warehouse.modes import Session
from warehouse.modes.own import OwnLevels
from warehouse.profile import Result

PACK = "@F.\nmoves: E\n\n@$?\n\n@$.\n\n@F..\nmoves: E\n\n@F...\nmoves: E\n"
WON, SKIPPED = Result(1, 10, 1, False, ""), Result(0, 0, 0, True, "")


@pytest.fixture
def own(tmp_path):
    (path := tmp_path / "mine.txt").write_text(PACK, "utf-8")
    return OwnLevels(LevelFile.open(path))


def journey(mode):
    """List each level's caption, and the way on from it."""
    stage = mode.load_level().simulate()
    label = mode.next_label(stage)
    return [(mode.caption, label), *(journey(mode.after(stage)) if label else [])]


def test_levels_come_in_order_past_those_that_cannot_be_read_or_won(own):
    assert journey(own.mode_at(1)) == [
        ("Level 1 of 5", "On to level 4"),
        ("Level 4 of 5", "Next level"),
        ("Level 5 of 5", ""),
    ]


@pytest.mark.parametrize(
    ("results", "number"),
    [([], 1), ([WON], 4), ([WON, SKIPPED], 5), ([WON, SKIPPED, WON], 4), ([WON] * 3, 1)],
)
def test_the_way_on_is_a_new_level_or_else_a_skipped_one(own, results, number):
    assert own.next_number(dict(zip(own.level_ids.values(), results, strict=False))) == number


def test_progress_outlasts_a_new_name_and_changes_to_other_levels(own):
    results = {own.level_ids[1]: WON, own.level_ids[4]: WON}
    changed = OwnLevels(LevelFile(PACK.replace("@$?\n\n", "").replace("F...", "F.#"), "moved.txt"))
    assert changed.next_number(results) == 4


def test_a_saved_run_goes_on_through_the_pack_or_stands_alone_if_that_has_gone(own, profile):
    session = Session(profile, own.mode_at(4))
    play(session, ".")
    session.save()
    assert [(saved.title, saved.detail) for saved in kept()] == [("mine", "Level 4 of 5")]
    assert journey(continued(profile).mode) == journey(session.mode)
    own.path.unlink()
    assert journey(continued(profile).mode) == [("Level 4 of 5", "")]
