"""Level files as people really save them, and files that are wrong."""

import codecs
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warehouse.levels import Level, LevelError, read_level, write_level
from warehouse.levels.format.decoding import MOST_BYTES, decode
from warehouse.levels.format.reader import MOST_WARNINGS, read, read_file
from warehouse.levels.level import Setup
from warehouse.levels.problem import Problem
from warehouse.rules import Cell, Direction, Move

HEAD = "title: Café \u201cone\u201d\ntrap-time: 4\nheading: NE\nat 0,0: NW 2\nmoves: W .*2 SE\n"
MAP = "M.$@.\n$$..#\n.%C..\n"
CLEAN = f"{HEAD}\n{MAP}"
LEVEL = Level(
    ("M.$@.", "$$..#", ".%C.."),
    title="Café \u201cone\u201d",
    trap_time=4,
    heading=Direction.NE,
    setups={Cell(0, 0): Setup(Direction.NW, 2)},
    moves=((Move(Direction.W),), (), (), (Move(Direction.SE),)),
)
TITLE, _, UNTITLED = HEAD.removeprefix("title: ").partition("\n")


def each_line(form, text):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


FORMS = {
    "clean": CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "CRLF converted twice": CLEAN.replace("\n", "\r\r\n"),
    "UTF-8 with a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16 LE": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 LE with no BOM": CLEAN.encode("utf-16-le"),
    "UTF-16 BE with no BOM": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "the end mark of DOS": CLEAN + "\x1a",
    "no final newline": CLEAN.rstrip(),
    "blank lines": "\n \n" + each_line("{}\n", HEAD) + f"\n\t\n{MAP}\n\n",
    "no blank line": HEAD + MAP,
    "trailing spaces": each_line("{}  \t", CLEAN),
    "indented by spaces": each_line("    {}", CLEAN),
    "indented by tabs": HEAD + each_line("\t{}", MAP),
    "headers after the map": MAP + HEAD,
    "headers on both sides": f"{UNTITLED}\n{MAP}\nTitle: {TITLE}",
    "capitals": f"TITLE: {TITLE}\n{UNTITLED.upper()}\n{MAP}",
    "small letters": f"Title: {TITLE}\n{UNTITLED.lower()}\n{MAP.lower()}",
    "spaces round a colon": CLEAN.replace(": ", "  :\t"),
    "no space after a colon": CLEAN.replace(": ", ":"),
    "no-break spaces": CLEAN.replace(": ", "\xa0:\xa0"),
    "a space in a header's name": CLEAN.replace("trap-time", "Trap time"),
    "an underscore in a header's name": CLEAN.replace("trap-time", "trap_time"),
    "commas between moves": CLEAN.replace("W .*2 SE", "W, . * 2,SE,"),
    "moves on two lines": CLEAN.replace("W .*2 SE", "W .\nmoves: . SE"),
    "a loose at": CLEAN.replace("at 0,0: NW 2", "At (0, 0): 2, nw"),
    "a header said twice": f"{CLEAN}trap-time: 4\n",
    "a bare title first": f"{TITLE}\n\n{UNTITLED}\n{MAP}",
    "a bare title above the map": f"{UNTITLED}\n  {TITLE}\n\n{MAP}",
    "spaces for floor": HEAD + MAP.replace(".", " "),
    "dashes for floor": HEAD + MAP.replace(".", "-"),
    "underscores for floor": HEAD + MAP.replace(".", "_"),
    "short rows": f"{HEAD}M.$@\n$$..#\n.%C\n",
}
WRONG = [
    ("M.$@\n.?..", 2, "unknown symbol '?' in column 2"),
    ("M.$@\n.\t..", 2, "unknown symbol '\\t' in column 2"),
    ("H.$@", 1, "unknown symbol 'H' in column 1 of the map: if a mod defines it, give --mod"),
    ("M.:.\n..$@", 1, "unknown symbol ':' in column 3"),
    ("\tM..:\n\t..$@", 1, "unknown symbol ':' in column 4 of"),
    ("..$@\n__#:_", 2, "unknown symbol ':' in column 4"),
    ("##*##\n\nM.$@", 1, "unknown symbol '*'"),
    ("Corner him\nM.$@", 1, "if it is a title, put 'title:' before it"),
    ("", 1, "there is no map"),
    ("title: x\n; nothing", 1, "there is no map"),
    ("\nM.$&", 2, "there is no player"),
    ("M.$@\n....\n..@.", 3, "two first players"),
    ("M&$@\n&...", 2, "two second players"),
    ("M.$@\n\nM.$.", 3, "a second map begins here, after the one on line 1"),
    ("M.$@\nlives: 1\n....", 3, "a second map"),
    ("Trap\n\nM.$@", 1, "'Trap' could be a title or a row of monsters"),
    ("Trap\nM.$@", 1, "'Trap' could be a title or a row of monsters"),
    ("TRAP\nM.$@...", 1, "'TRAP' could be a title or a row of monsters"),
    ("M.$@\nsweet bed", 2, "could be a title or a row of monsters"),
    ("# my level\nM.$@......", 1, "'# my level' could be a title or a row of monsters"),
    ("M.$@\n// far end\n....", 2, "could be a title or a row of monsters"),
    ("Wow!\nM.$@", 1, "could be a title or a row of monsters"),
    ("-- LEVEL ONE --\nM.$@", 1, "could be a title or a row of monsters"),
    ("GG~~\n\nM.$@", 3, "a second map"),
    ("A friend wrote:\n>M.$@\n>$$..", 2, "as in a mail reply"),
    (">> M.$@\n>> $$..", 1, "as in a mail reply"),
    ("<L>#####</L>\n<L>#@$M#</L>", 1, "this is XML"),
    ("lives 1\n\nM.$@", 1, "'lives 1' could be a title or a header"),
    ("Trap time = 5\n\nM.$@", 1, "could be a title or a header"),
    ("M.$@\nat 1,0: N\nat 2,0: N", 2, "there is no monster at 1,0"),
    ("M.$@\nat 9,9: N", 2, "there is no monster at 9,9"),
    ("M.$@\nat -1,0: N", 2, "there is no monster at -1,0"),
    ("at 0: N\nM.$@", 1, "needs a column and a row"),
    ("at 0,0: N S\nM.$@", 1, "one heading, one delay or one of each"),
    ("at 0,0:\nM.$@", 1, "one heading, one delay or one of each"),
    ("at 0,0: 0\nM.$@", 1, "'0' is not a whole number from 1 to"),
    ("\nlives: 0\nM.$@", 2, "lives: '0' is not a whole number from 1 to 1000000"),
    ("players: 3\nM.$@", 1, "from 1 to 2"),
    ("delay: 1.5\nM.$@", 1, "'1.5' is not a whole number"),
    (f"seed: {'9' * 5000}\nM.$@", 1, "is not a whole number"),
    ("heading: up\nM.$@", 1, "'up' is not a direction"),
    ("pull: maybe\nM.$@", 1, "'maybe' is neither yes nor no"),
    ("lives: 1\nLives: 2\nM.$@", 2, "line 1 gave it another value"),
    ("lives: many\nformat: 4\n???", 2, "format 4 needs a newer Warehouse Wars"),
    ("moves: N\nmoves: N Q\nM.$@", 2, "'Q' is not a move"),
    ("moves: .*999999999999\nM.$@", 1, "limit of 1,000,000 ticks"),
    ("moves: .*500000\nmoves: .*500000\nmoves: N\nM.$@", 3, "limit of 1,000,000 ticks"),
    ("@" + "." * 65_536, 1, "65,537 by 1, over the limit of 65,536 cells"),
    ("@" + "." * 256 + "\n." * 255, 1, "257 by 256, over the limit"),
    ("@" + "\n." * 70_000, 1, "over the limit of 65,536 cells"),
    ("M.$@\r\ntitle: \x1b[31m", 2, "the control character '\\x1b'"),
]


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "mine.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def refusal(path):
    with pytest.raises(LevelError) as caught:
        read_file(path)
    return str(caught.value)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_level_with_no_warning(file, form):
    reading = read_file(file(FORMS[form]))
    assert (reading.level, reading.warnings) == (LEVEL, [])


@pytest.mark.parametrize(("text", "line", "cause"), WRONG, ids=[each[2] for each in WRONG])
def test_what_is_wrong_is_told_with_its_file_line_and_cause(file, text, line, cause):
    message = refusal(path := file(text))
    assert message.startswith(f"{path}, line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"GIF89a\x10\0\x10\0", "a picture"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "a picture"),
        (b"{\\rtf1\\ansi M.$@}", "save the level as plain text"),
        (b"\x7fELF\2\1\1\0\0\0 binary data", "not plain text"),
    ],
)
def test_a_file_of_another_sort_is_named_for_what_it_is(file, content, cause):
    assert cause in refusal(file(content))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_with_no_chardet_only_utf_8_is_read(file, monkeypatch, encoding):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert read_file(file(CLEAN.encode("utf-8-sig"))).level == LEVEL
    assert "save it as UTF-8, or install chardet" in refusal(file(CLEAN.encode(encoding)))


def test_a_folder_and_a_missing_file_are_refused(tmp_path):
    assert refusal(tmp_path) == f"{tmp_path}: this is a folder, not a level file"
    assert "cannot read it: No such file" in refusal(tmp_path / "gone.txt")


def test_a_file_may_reach_each_limit_but_not_pass_it(file):
    text = "moves: .*1000000\n@" + "." * 255 + "\n." * 255 + "\n;"
    level = read_file(file(text.ljust(MOST_BYTES, "x"))).level
    assert (level.width, level.height, len(level.moves)) == (256, 256, 1_000_000)
    assert "larger than the limit of 4 MB" in refusal(file(text.ljust(MOST_BYTES + 1, "x")))


@pytest.mark.parametrize("row", ["MMM", "mps", "M  M", "TRAPS", "A A"])
def test_a_first_row_of_nothing_but_monsters_is_a_row(row):
    assert read_level(f"{row}\n..@..").rows[0] == row.upper().replace(" ", ".").ljust(5, ".")


@pytest.mark.parametrize("title", ["Pull together", "Room #1", "7", "At last", "Wait..."])
def test_a_bare_title_may_look_a_little_like_a_header_or_a_row(title):
    assert read_level(f"{title}\n\nM.$@").title == title


def test_a_bare_title_beside_a_title_header_is_kept_as_a_comment():
    level = read_level("Level 1\n\nM.$@\nTitle: Corner him")
    assert (level.title, level.notes) == ("Corner him", ("; Level 1",))


def test_comments_are_kept_in_order_wherever_they_stand(file):
    text = CLEAN.replace("trap-time: 4", "; été\ntrap-time: 4 ; quick")
    text = text.replace("$$..#", "  ; inside: the map\n$$..# ; row")
    notes = ("; été", "; quick", "; inside: the map", "; row")
    assert read_file(file(text.encode("cp1252"))).level == replace(LEVEL, notes=notes)


def test_an_unknown_header_is_a_warning_and_is_kept():
    reading = read("M.$@\nAuthor: Me; 2024\nlifes: 1")
    assert reading.level == Level(("M.$@",), notes=("Author: Me; 2024", "lifes: 1"))
    assert reading.warnings == [
        Problem("the unknown header 'Author' is ignored", 2),
        Problem("the unknown header 'lifes' is ignored: did you mean 'lives'?", 3),
    ]


def test_a_flood_of_unknown_headers_is_kept_but_not_all_told():
    reading = read("".join(f"note {n}: x\n" for n in range(200)) + "M.$@")
    assert (len(reading.warnings), len(reading.level.notes)) == (MOST_WARNINGS, 200)


SCRAPS = st.sampled_from(
    [*"\n\r\t :;,*+~&@$#%.-_=09MmaéT\x85\ufeff", "\n\n", "at ", "moves:", "title:", "Note: "]
).map(str.encode)
SPLICES = st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 6), SCRAPS | st.binary(max_size=3))


@settings(max_examples=300)
@given(st.sampled_from(list(FORMS.values())), st.lists(SPLICES, max_size=4))
def test_a_damaged_file_is_refused_or_else_plays_and_survives_saving(form, splices):
    data = form if isinstance(form, bytes) else form.encode()
    for start, length, scrap in splices:
        data = data[:start] + scrap + data[start + length :]
    try:
        level = read_level(decode(data))
    except LevelError as error:
        assert 0 <= error.problem.line <= len(data.splitlines())
    else:
        assert level.build().width == level.width
        assert read_level(decode(write_level(level).encode())) == level
