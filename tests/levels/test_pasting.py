"""Finding a level in a message."""

import pytest

from warehouse.levels import LevelError, read_level
from warehouse.levels.editing.pasting import level_text

SHARED = "title: Ice\nupgrades: horn\n\n#####\n>@$M#\n~~~.#"


def indented(margin):
    return "\n".join(margin + line for line in SHARED.split("\n"))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SHARED.replace("\n", "\r\n"),
        f"Try: this one!\r\n```text\r\n{SHARED}\r\n```\r\nIs it hard?",
        f"```{SHARED}```",
        f"~~~\n{SHARED}\n~~~\n",
        f"[CODE]{SHARED}[/CODE]",
        f"1. Mine:\n   ```\n{indented('   ')}\n   ```",
        indented("\xa0" * 4).replace(".", "\xa0"),
        indented("> "),
        indented(">"),
        indented("> ").replace("> \n", "\n"),
        f"Nice!\r\n\r\nOn 1 May, Ann <ann@example.org> wrote:\r\n{indented('>> ')}\r\n\r\nBob",
        f"Bob wrote:\n> See hers.\n> Ann <ann@example.org> wrote:\n{indented('> > ')}\n> Bob",
        f"Ann wrote:\n> Try it:\n> ```\n{indented('> ')}\n> ```\n> Bye",
        f"{SHARED}\n\nAnn wrote:\n> @$M\n> ...",
    ],
)
def test_a_level_is_read_as_chats_and_forums_pass_it_on(text):
    assert read_level(level_text(text)) == read_level(SHARED)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("See you at eight.", "no level"),
        ("@\x07", "control character"),
        ("#####\n#@*.#\n#####", "Sokoban"),
    ],
)
def test_what_is_no_level_is_told_why(text, why):
    with pytest.raises(LevelError, match=why):
        read_level(level_text(text))


@pytest.mark.parametrize("margin", [">", "> ", ">>", ">> ", "> > ", " > "])
@pytest.mark.parametrize("above", ["A friend wrote:\n", "Hi!\n\nOn 1 May, a friend\nwrote:\n\n"])
def test_a_mail_reply_gains_no_column_of_belts(above, margin):
    rows = ("@$.M", ">...", "$$..")
    text = above + "".join(f"{margin}{row}\n" for row in rows) + "\nThanks\n"
    assert read_level(level_text(text)).rows == rows


@pytest.mark.parametrize(
    "text",
    [">@$M\n>...", "format: 2\ntitle:\n\n>@$M\n>>>.", "#@$M\n>  .\n>\n####", "Mine:\n>@.\n..M"],
)
def test_rows_that_begin_with_belts_keep_them(text):
    assert read_level(level_text(text)) == read_level(text)
