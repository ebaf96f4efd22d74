"""Files of several levels, in the ways that people write them, and saving one of their levels."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warehouse import LevelError, load_level, read_level
from warehouse.levels import Level, write_level
from warehouse.levels.editing.pack_writer import with_level
from warehouse.levels.format.decoding import decode
from warehouse.levels.format.level_file import LevelFile
from warehouse.levels.format.outline import MOST_LEVELS, MOST_LINES
from warehouse.levels.format.reader import SOKOBAN
from warehouse.rules import KINDS, Box

SAMPLES = sorted((Path(__file__).parent / "packs").iterdir())
MAPS = ("######\n#@ $M#\n######", "#######\n#@  $F#\n#######", "########\n#@   $S#\n########")
ROWS = [tuple(each.replace(" ", ".").split()) for each in MAPS]
NAMES, LEVELS, NONE = ["Easy", "Two", "TRAP"], ["Level 1", "Level 2", "Level 3"], ["", "", ""]
STYLES = {
    "{map}\n\n": NONE,
    "; {n}\n\n{map}\n\n": NONE,
    "; Level {n}\n{map}\n": NONE,
    "{map}\n; {n}\n\n": NONE,
    "; {name}\n{map}\n": NONE,
    "Level {n}\n\n{map}\n\n": LEVELS,
    "Level {n}\n{map}\n": LEVELS,
    "# Level {n}\n{map}\n\n": LEVELS,
    "--- Level {n} ---\n{map}\n\n": LEVELS,
    "{map}\nLevel {n}\n\n": LEVELS,
    ":::::\n{name}\n:::::\n{map}\n\n": NAMES,
    "{n}\n{map}\n\n": ["1", "2", "3"],
    "Level {n}: {name}\n{map}\n\n": ["Level 1: Easy", "Level 2: Two", "Level 3: TRAP"],
    "Level {n}\n'{name}'\n{map}\n\n": NAMES,
    "Level {n}\n{name}\n\n{map}\n\n": NAMES,
    '{map}\n"{name}"\n\n': NAMES,
    "{name}\n\n{map}\nAuthor: Me\n\n": NAMES,
    "{name}\n\n{map}\n\nseed: {n}\n\n": NAMES,
    "{name}\n\n{map}\n\nSolution/Moves\nrrUUll\n\n": NAMES,
    "seed: {n}\n\n{map}\nmoves: E\n\n": NONE,
    "Title: {name}\n{map}\n": NAMES,
    "Title: {name}\n\n{map}\n\nseed: {n}\n\n": NAMES,
    "seed: {n}\n{map}\nTitle: {name}\n\n": NAMES,
    "{name}\nseed: {n}\n\n{map}\n\n": NAMES,
    "{map}\n\nseed: {n}\n\n": NONE,
    "Title: {name}\n\n{map}\n": NAMES,
    "Title: {name}\n\n{map}\n\n*****\n\n": NAMES,
    "{map}\nTitle: {name}\n": NAMES,
    "{map}\n\nTitle: {name}\n\n": NAMES,
    "; {n}\n\n{map}\n\nTitle: {name}\nAuthor: Me\n\n": NAMES,
    "{map}\nTitle: {name}\nSolution:\nrrrddd\nllluuu\n\n": NAMES,
}
PREAMBLES = ["", "Title: Mine\nAuthor: Me\n\nSome rooms: 3 of them,\nin 2026.\n@ = you\n$ box\n\n"]
OTHER = read_level("title: New\npull: yes\nat 0,0: N\nmoves: W\n\nM.$@\n$$..")


def pack_in(style, maps=MAPS):
    return "".join(style.format(n=n + 1, name=NAMES[n], map=each) for n, each in enumerate(maps))


def levels_in(text):
    file = LevelFile(text)
    return [file.read(number + 1).level for number in range(len(file))]


def refusal(text, number=None):
    with pytest.raises(LevelError) as caught:
        read_level(text, number)
    return str(caught.value)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_each_sample_holds_the_same_three_levels(path):
    file = LevelFile.open(path)
    readings = [file.read(number) for number in (1, 2, 3)]
    facts = [(r.level.title, r.level.lives, len(r.level.moves), r.warnings) for r in readings]
    assert facts == [("One", 1, 10, []), ("Two", 2, 0, []), ("Three", 4, 0, [])]
    assert (len(file), [each.level.rows for each in readings]) == (3, ROWS)


@pytest.mark.parametrize("preamble", PREAMBLES, ids=["", "preamble"])
@pytest.mark.parametrize("style", STYLES)
def test_each_title_and_header_lands_on_its_own_map(style, preamble):
    levels = levels_in(preamble + pack_in(style))
    assert [(each.title, each.rows) for each in levels] == [*zip(STYLES[style], ROWS, strict=True)]
    assert [each.seed for each in levels] == ([1, 2, 3] if "seed" in style else [0, 0, 0])


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("{}\nTitle: A\n\n{}\n\n{}\nTitle: C", ["A", "", "C"]),
        ("{}\nTitle: A\n\n{}\nTitle: B\n\n{}", ["A", "B", ""]),
        ("Title: A\n\n{}\n\n{}\n\nTitle: C\n\n{}", ["A", "", "C"]),
        ("{}\n\nTitle: B\n\n{}\n\nTitle: C\n\n{}", ["", "B", "C"]),
        ("Title: A\n\n{}\n\n{}\n\n{}", ["A", "", ""]),
        ("Title: A\n{}\n\n{}\nTitle: B\n\nTitle: C\n{}", ["A", "B", "C"]),
        ("Title: A\n\n{}\n\nTitle: B\n\n{}\n\n{}\nTitle: C", ["A", "B", "C"]),
        ("Title: All\n\nTitle: A\n\n{}\n\nTitle: B\n\n{}\n\n{}", ["A", "B", ""]),
    ],
)
def test_titles_may_be_missing_or_change_sides(text, titles):
    assert [level.title for level in levels_in(text.format(*MAPS))] == titles


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ("#####\n#@?M#\n#####", "line 8: unknown symbol '?'"),
        ("#####\n#.$M#\n#####", "line 7: there is no player"),
        ("lives: 1\nlives: 2\n#@$M#", "line 8: lives: line 7 gave it another"),
        ("..?.\n.@$M", "line 7: unknown symbol '?'"),
        ("# go\n.@$M", "line 7: '# go' could be a title or a row"),
        ("#####\n#+*$#\n#####", f"line 7: {SOKOBAN}"),
    ],
)
def test_a_bad_level_gives_its_number_and_its_line_in_the_file_and_harms_no_other(bad, message):
    text = pack_in("; {n}\n{map}\n\n", [MAPS[0], bad, MAPS[2]])
    assert f"level 2, {message}" in refusal(text, 2)
    assert [read_level(text, number).rows for number in (1, 3)] == ROWS[::2]


def test_lines_that_were_meant_for_the_game_are_not_dropped_in_silence():
    file = LevelFile("lives: 1\n\n" + pack_in("Level {n}\n{map}\n\n") + "####\n\nlives 2")
    assert [[w.line for w in file.read(n).warnings] for n in (1, 2, 3)] == [[1], [], [18, 20]]


@pytest.mark.parametrize("style", ["{map}\n---\n", "=====\n{map}\n"])
def test_a_rule_outside_the_walls_is_no_row(style):
    assert [level.rows for level in levels_in(pack_in(style))] == ROWS


def test_a_preamble_does_not_shift_the_names_that_follow_the_maps():
    levels = levels_in("My rooms\n\n" + pack_in("{map}\nAisle {n}\n"))
    assert [level.title for level in levels] == ["Aisle 1", "Aisle 2", "Aisle 3"]


@pytest.mark.parametrize("style", [*STYLES, "=====\n{map}\n", "# my level\n{map}\n"])
def test_one_level_cut_from_a_pack_plays_as_it_did_there(style):
    cutting, in_pack = read_level(pack_in(style, MAPS[:1])), read_level(pack_in(style), 1)
    assert replace(cutting, title="", notes=()) == replace(in_pack, title="", notes=())
    assert cutting.title == in_pack.title or style.startswith("Level {n}:")  # An unknown header.


def test_a_name_may_be_as_wide_as_a_map_with_no_wall():
    levels = levels_in("One\n@F.\nturn-based: yes\n\nTwo\n@.F")
    assert [(each.title, each.turn_based) for each in levels] == [("One", True), ("Two", False)]


def test_a_pack_in_xml_is_refused():
    text = '<?xml version="1.0"?>\n<Level>\n<L>#####</L>\n<L>#@$.#</L>\n</Level>\n'
    assert "this is XML" in refusal(text)


NOTES = ["; 2", "; thanks", "Author: Me", "Comment:", "Comment-End:", "zone: vault"]
WORDLIKE = ["OvOv", "EGGS", "MvMv", "====", "####", "~~~~", "....", "/GO!", "Ov~~", ">>>>", "<L>/"]
ANY_ROW = st.sampled_from(WORDLIKE) | st.text([*KINDS.parents, "."], min_size=4, max_size=4)
ANY_MAP = st.tuples(st.lists(ANY_ROW, max_size=2), st.lists(ANY_ROW, max_size=2)).flatmap(
    lambda ends: st.sampled_from(["@$.M", "GO@v", ">@GG"]).map(
        lambda row: (*ends[0], row, *ends[1])
    )
)
ANY_LEVEL = st.builds(
    Level,
    ANY_MAP,
    title=st.sampled_from(["", "One", "Level 2"]),
    lives=st.integers(1, 3),
    pull=st.booleans(),
    notes=st.lists(st.sampled_from(NOTES), max_size=2).map(tuple),
)


@given(st.lists(ANY_LEVEL, min_size=2, max_size=4), st.sampled_from(["", "\n"]))
def test_files_that_the_game_wrote_read_joined_as_they_do_alone(levels, joint):
    texts = list(map(write_level, levels))
    assert outcomes(joint.join(texts)) == [outcomes(text)[0] for text in texts]
    assert [each.rows for each in levels_in(joint.join(texts))] == [each.rows for each in levels]


@given(st.lists(ANY_MAP, min_size=2, max_size=3))
def test_no_row_is_lost_for_looking_like_words(maps):
    text = "".join("title: One\n\n" + "\n".join([*rows, ""]) for rows in maps)
    assert [level.rows for level in levels_in(text)] == maps


LAYOUTS = [
    "{map}\n",
    "title: T{n}\n\n{map}\n",
    "title: T{n}\nlives: {n}\n\n{map}\n",
    "title: T{n}\nlives: {n}\n{map}\n",
    "lives: {n}\n\n{map}\n",
    "{map}\nTitle: T{n}\nlives: {n}\n",
    "{map}\nlives: {n}\n",
    "title: T{n}\nlives: {n}\n\n{map}\nmoves: E*{n}\n",
    "title: T{n}\n\n{map}\n\nmoves: E*{n}\n",
    "format: 2\ntitle: T{n}\nlives: {n}\n\n{map}\n",
    write_level(Level(("@",), lives=9)).replace("@", "{map}"),
]


def outcomes(text):
    """Return each level without its notes, or None if it is refused."""
    file, levels = LevelFile(text), []
    for number in range(1, len(file) + 1):
        try:
            levels.append(replace(file.read(number).level, notes=()))
        except LevelError:
            levels.append(None)
    return levels


def play_of(text):
    """Return what decides how each level plays, or None for one that is refused."""
    return [level and replace(level, title="", moves=()) for level in outcomes(text)]


def warnings_in(text):
    file = LevelFile(text)
    return [w.cause for n in range(len(file)) for w in file.read(n + 1).warnings]


@pytest.mark.parametrize("joint", ["", "\n"])
@pytest.mark.parametrize("upper", LAYOUTS)
def test_two_files_of_any_layout_play_joined_as_they_do_alone_or_are_refused(upper, joint):
    for lower in LAYOUTS:
        texts = [upper.format(n=1, map=MAPS[0]), lower.format(n=2, map=MAPS[1])]
        if f"{MAPS[0]}\n{MAPS[1]}" in (both := joint.join(texts)):
            assert "keep one" in refusal(both)  # Nothing sets the maps apart.
        elif None in (levels := play_of(both)):
            for number, (level, text) in enumerate(zip(levels, texts, strict=True), 1):
                assert level in (None, *play_of(text)) or LevelFile(both).read(number).warnings
        else:
            assert levels == play_of(texts[0]) + play_of(texts[1])
            moves = [level.moves for level in levels_in(both)]
            assert moves == [read_level(text).moves for text in texts] or warnings_in(both)


SAVED = write_level(Level(("@",), lives=9)).partition("\n\n")[0]


def drawn(sketch):
    """Make a pack of a sketch, with | for a line's end, M for a map and S for saved headers."""
    return "\n".join({"M": MAPS[0], "S": SAVED}.get(line, line) for line in sketch.split("|"))


@pytest.mark.parametrize(
    ("sketch", "lives"),
    [
        ("; My pack||M||M|S||M", [3, 9, 3]),
        ("; 1|M|; 2|S|M|; 3|M", [3, 9, 3]),
        ("M|; Easy|M|S|; Two|M|; Three", [3, 9, 3]),
        ("M|lives: 4||S|M||M", [4, 9, 3]),
        ("M|S||M|lives: 5||M||; thanks", [9, 5, 3]),
        ("; 1||M|lives: 4||; 2||M", [4, 3]),
        ("; 1||M||; 2|lives: 4||M", [3, 4]),
        ("M|lives: 4||M|Title: B", [4, 3]),
        ("Title: A||M||lives: 4|Title: B||M", [3, 4]),
        ("Title: A||M|moves: E||lives: 4||M", [3, 4]),
        ("M||lives: 4|M||M", [3, 4, 3]),
    ],
)
def test_packs_that_the_second_release_saved_or_read_well_open_the_same(sketch, lives):
    assert [level.lives for level in levels_in(drawn(sketch))] == lives


def test_a_header_whose_side_is_only_likely_is_told_of_on_both_levels():
    text = drawn("M||lives: 4||M")
    assert [level.lives for level in levels_in(text)] == [3, 4]
    assert ["'lives: 4' could belong" in cause for cause in warnings_in(text)] == [True, True]
    assert LevelFile(text).remark(1).startswith("Line 5 could belong to either of two levels")


def test_moves_stay_with_the_map_above_if_the_last_level_has_them_there():
    text = pack_in("title: {name}\n\n{map}\n\nmoves: E*{n}\n")
    assert [len(level.moves) for level in levels_in(text)] == [1, 2, 3]


def test_saved_headers_that_touch_a_bare_map_above_could_be_its_own():
    with pytest.raises(LevelError, match="could belong to the map above"):
        read_level("@$.M\n$$$$\n" + write_level(read_level("lives: 1\n@.$M")), 1)


def test_a_header_that_could_be_either_levels_is_refused_until_a_line_parts_them():
    upper, lower = f"{MAPS[0]}\n", f"title: Second\nlives: 1\n\n{MAPS[1]}\n"
    for number in (1, 2):
        message = refusal(upper + lower, number)
        assert "line 5: 'lives: 1' could belong to the map above or to the map below" in message
    assert [level.lives for level in levels_in(f"{upper}\n---\n\n{lower}")] == [3, 1]
    parted = upper + lower.replace("\n\n", "\n\n---\n\n")
    assert [level.lives for level in levels_in(parted)] == [1, 3]


@given(
    st.sampled_from([pack_in(style) for style in STYLES if not style.endswith("}\n")])
    | st.lists(st.sampled_from(LAYOUTS), min_size=3, max_size=3).map(
        lambda layouts: "\n".join(
            each.format(n=n, map=MAPS[0]) for n, each in enumerate(layouts, 1)
        )
    ),
    st.lists(st.tuples(st.integers(0, 40), st.sampled_from(["; thanks", "; lives: 1"]))),
)
def test_a_comment_moves_no_header_that_changes_play(text, comments):
    lines = [line for line in text.split("\n") if not line.startswith(";")]
    expected = play_of("\n".join(lines))
    for index, comment in comments:
        lines.insert(index, comment)
    for before, after in zip(expected, play_of("\n".join(lines)), strict=True):
        assert before == after or None in (before, after)


def test_a_pack_needs_a_number_that_it_has():
    text = SAMPLES[-1].read_text("utf-8")
    assert load_level(SAMPLES[-1], 2) == read_level(text, 2)
    assert "a pack of 3 levels: give a level's number, from 1 to 3" in refusal(text)
    assert all(f"there is no level {n}" in refusal(text, n) for n in (-1, 0, 4))
    assert "there is no level 2: it holds only one" in refusal(MAPS[0], 2)


def test_a_pack_may_reach_its_limits_but_not_pass_them():
    assert len(LevelFile("@M\n\n" * MOST_LEVELS)) == 1000
    assert "1,001 levels, over the limit of 1,000" in refusal("@M\n\n" * (MOST_LEVELS + 1))
    assert "over the limit of 100,000 lines" in refusal("@M" + "\n" * MOST_LINES + "@M")


def test_a_title_that_looks_like_a_map_does_not_make_a_pack():
    assert read_level("me@home\n\nM.$@").title == "me@home"


@pytest.mark.parametrize("row", ["#@$.*#", "#+$ *#", "#@$ .#\n######\nMoves: 2"])
def test_sokoban_is_told_that_it_is(row):
    assert SOKOBAN in refusal(f"Level 1\n######\n{row}\n")


def test_sokoban_with_only_dots_for_goals_still_reads_with_a_warning():
    assert [w.cause for w in LevelFile("#####\n#@$.#\n#####").read(1).warnings] == [SOKOBAN]


def test_a_programmers_own_star_is_no_goal(monkeypatch):
    monkeypatch.setitem(KINDS, "*", Box)
    levels = levels_in("#@$.*#\n\n#@**#")
    assert [level.rows for level in levels] == [("#@$.*#",), ("#@**#",)]
    assert "lives" in refusal("lives: x\n#@$.*#")


@pytest.mark.parametrize("style", STYLES)
def test_saving_changes_one_level_and_no_other(style):
    data = pack_in(style).encode()
    expected = levels_in(decode(data))
    for number, level in ((1, OTHER), (3, replace(OTHER, title="")), (2, OTHER)):
        data = with_level(data, number, level)
        expected[number - 1] = replace(level, notes=read_level(decode(data), number).notes)
        assert levels_in(decode(data)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_saving_keeps_every_other_byte(encoding):
    text = "Café  \r\n\r\n" + pack_in("; {n}\r\n{map}\r\nTitle: {name}\r\nAuthor: Zoë\r\n\r\n")
    data = with_level(
        text.encode(encoding), 2, replace(read_level(text, 2), rows=("@$M",), title="Été")
    )
    headers = "format: 1\nlives: 3\nteleports: 3\ntrap-time: 10\nbomb-time: 300\nseed: 0"
    written = f"@$M\ntitle: Été\n{headers}".replace("\n", "\r\n")
    after = text.replace(f"{MAPS[1]}\r\nTitle: Two", written)
    assert data == after.encode(encoding)


def test_a_letter_that_the_file_cannot_hold_is_refused_and_not_lost():
    data = ("; é\n" + pack_in("{map}\n\n")).encode("cp1252")
    with pytest.raises(LevelError, match="save it as UTF-8"):
        with_level(data, 1, replace(OTHER, title="倉庫"))
