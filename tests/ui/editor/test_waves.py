"""Adding, changing, reordering and removing waves."""

from warehouse.levels import read_level
from warehouse.levels.format.reader import read_file
from warehouse.levels.level import WavePlan
from warehouse.rules import Cell
from warehouse.ui.editor.board import waves_by_door

ROOM = "/..@../\n$$$$$$$\n......."


def with_waves(*waves):
    return "format: 2\n" + "".join(f"wave: {wave}\n" for wave in waves) + ROOM


def lines_of(level):
    return [plan.symbols for plan in level.waves]


def click(author, label, nth=0):
    author.click([b for b in author.scene.menu.buttons if b.label == label][nth].rect.center)


def test_with_no_door_the_author_is_handed_the_door_brush(author):
    author.edit()
    author.tap("f3")
    assert (author.screen, author.editor.area.brush.name) == ("EditorScene", "Door")
    author.tap("down", "space", "return")
    assert author.screen == "WaveForm"


def test_a_wave_is_made_by_keyboard_and_saved(author):
    author.edit(ROOM)
    author.tap("f3", "s")
    author.type("gg#uq")
    author.tap("backspace")
    author.choose("Comes on tick")
    author.answer("20")
    assert "from 21 to" in author.scene.message
    author.tap("lctrl+a")
    author.answer("125")
    author.tap("right", "down", "right", "right", "down", "right", "f3", "lctrl+s")
    assert read_file(author.path).level.waves == (WavePlan("GGU", 135, Cell(6, 0), 1),)


def test_a_wave_is_made_by_mouse(author):
    author.edit(ROOM)
    author.drag((3, 2))
    waves = next(b for b in author.editor.buttons if b.label == "Waves")
    author.click(waves.rect.center)
    for label in ("Brute", "Gremlin", "Ram"):
        click(author, label)
    click(author, "Gremlin", nth=1)
    author.drag_pixels(tuple(map(int, author.scene.board.camera.centre(Cell(0, 0)))))
    assert author.level.waves == (WavePlan("UY", None, Cell(0, 0)),)


def test_a_wave_is_made_by_gamepad_and_undone_as_one(author):
    author.edit(ROOM)
    author.pad("left", "left", "left", "y", "down", "down", "a", "a", "right", "a", "b")
    assert (author.screen, lines_of(author.level)) == ("EditorScene", ["MMF"])
    author.tap("lctrl+z")
    assert author.editor.draft.is_saved


def test_a_wave_with_no_monsters_is_left_out_and_keeps_its_place_when_refilled(author):
    author.edit(with_waves("50 G", "clear U"))
    author.tap("f3", "backspace", "backspace")
    assert lines_of(author.level) == ["U"]
    author.type("c")
    assert author.level.waves == (WavePlan("C", 50), WavePlan("U"))


def test_waves_are_added_reordered_and_removed(author):
    author.edit(with_waves("clear M", "clear P"))
    author.tap("f3", "right", "right")
    author.type("s")
    click(author, "Move it earlier")
    assert lines_of(author.level) == ["M", "S", "P"]
    click(author, "Remove it")
    author.type("f")
    assert lines_of(author.level) == ["M", "PF"]


def test_the_limits_are_kept_and_named(author):
    author.edit(with_waves(*["clear G"] * 100))
    author.tap("f3")
    assert len(author.scene.menu.focused.options) == 100
    author.type("g" * 60)
    assert list(author.app.toasts.waiting) == ["A wave holds at most 50 monsters."]
    author.tap("escape", "lctrl+s")
    assert lines_of(read_file(author.path).level) == ["G" * 50, *"G" * 99]


def test_erasing_a_waves_door_says_so(author):
    author.edit(with_waves("50 G at 0,0"))
    author.tap("lshift+left", "delete")
    assert "lost its door" in author.app.toasts.waiting[0]


def test_each_door_is_marked_with_the_waves_that_really_use_it():
    level = read_level(with_waves("50 G", "60 GG at 0,0", "70 G", "80 GGG"))
    used = [{door for _, door in wave.arrivals} for wave in level.build().goal.waiting]
    real = {door: [n for n, doors in enumerate(used, 1) if door in doors] for door in level.doors}
    assert waves_by_door(level) == real == {(0, 0): [1, 2, 4], (6, 0): [3, 4]}


def test_the_arrows_take_a_waves_tick_back_to_a_clear_floor(author):
    author.edit(with_waves("clear M"))
    author.tap("f3")
    author.focus("Comes on tick")
    author.tap("right")
    assert author.level.waves == (WavePlan("M", 30),)
    author.tap("left")
    assert author.level.waves == (WavePlan("M"),)
