"""Setting the headers, and a monster's heading and delay."""

from warehouse.levels.format.headers import READERS
from warehouse.levels.format.reader import read_file
from warehouse.levels.level import Setup
from warehouse.rules import Cell, Direction


def test_every_header_has_a_field_that_changes_it_and_is_saved(author):
    author.edit()
    before, labels = author.level, []
    author.tap("f2")
    for tab in range(4):
        author.scene.open(tab)
        for field in author.scene.menu.buttons[5:-1]:
            labels.append(field.label.lower().replace(" ", "-"))
            author.scene.menu.focused = field
            author.tap("return")
            if author.screen == "Prompt":
                author.answer("77")
    author.tap("tab")
    author.choose("Air horn")
    labels.append("upgrades")
    author.tap("escape", "lctrl+s")
    saved = read_file(author.path).level
    assert sorted(labels) == sorted([*READERS, "width", "height"])
    for name in (label.replace("-", "_") for label in labels):
        assert getattr(saved, name) != getattr(before, name)


def test_an_awkward_title_survives_saving(author):
    author.edit()
    author.tap("f2", "return")
    author.answer(" ; lives: 0 @ Ünï ")
    author.tap("escape", "lctrl+s")
    assert read_file(author.path).level.title == "; lives: 0 @ Ünï"


def test_a_size_past_the_limit_is_refused_with_the_range(author):
    author.edit()
    author.tap("f2")
    author.choose("Width")
    author.answer("30000")
    assert "from 1 to 21845" in author.scene.message
    assert author.level.width == 6


def test_arrows_step_a_number_within_its_range_and_back_to_blank(author):
    author.edit()
    author.tap("f2")
    author.focus("Height")
    author.tap(*["left"] * 4, "tab", "tab", "tab")
    author.focus("Par")
    author.tap("right", "right")
    assert (author.level.height, author.level.par) == (1, 2)
    author.tap(*["left"] * 3)
    assert author.level.par is None


def test_a_second_click_on_a_monster_sets_it_up(author):
    author.edit()
    author.type("c")
    author.drag((5, 2))
    author.drag((5, 2))
    author.tap("right", "right", "down", "return")
    author.answer("12")
    author.choose("Done")
    assert author.level.setups == {Cell(5, 2): Setup(Direction.NE, 12)}
    author.tap("lctrl+r")
    assert author.level.setups == {Cell(5, 2): Setup(Direction.E, 12)}


def test_only_a_monster_can_be_set_up(author):
    author.edit()
    author.tap("lctrl+r", "return")
    assert (author.screen, author.level.setups) == ("EditorScene", {})


def test_a_nests_form_sets_the_pace_of_its_gremlins(author):
    author.edit("@O...")
    author.tap("right", "return")
    assert [button.label for button in author.scene.menu.buttons] == ["Gremlins' delay", "Done"]
    author.tap("return")
    author.answer("5")
    assert author.level.setups == {Cell(1, 0): Setup(delay=5)}


def test_a_challenge_takes_a_number_and_taking_it_back_leaves_format_1(author):
    author.edit()
    author.tap("f2", "tab", "tab", "tab")
    author.focus("Challenge")
    author.tap("right", "right", "down", "right")
    assert (str(author.level.challenge), author.level.format) == ("pinch 4", 2)
    author.tap("up", "right")
    assert str(author.level.challenge) == "trap 4"
    author.tap(*["left"] * 3)
    assert author.editor.draft.is_saved


def test_one_key_shows_and_hides_all_the_keys(author):
    author.edit()
    author.tap("f1")
    assert author.screen == "KeySheet"
    author.tap("f1")
    assert author.screen == "EditorScene"


def test_a_number_s_arrows_step_it_and_a_click_on_the_number_asks(author):
    author.edit()
    author.tap("f2")
    author.focus("Width")
    right, y = author.scene.menu.focused.rect.midright
    for from_right, width in ((24, 7), (24, 8), (166, 7)):
        author.click((right - from_right, y))
        assert author.level.width == width
    author.click((right - 95, y))
    assert author.screen == "Prompt"
