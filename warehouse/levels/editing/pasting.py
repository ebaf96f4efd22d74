"""Finding a level in pasted text, as mail, chats and forums pass it on."""

import re

from warehouse.levels.editing.map_edits import FIRST
from warehouse.levels.format.decoding import decode
from warehouse.levels.problem import LevelError
from warehouse.rules import Wall

_DEEPEST_QUOTE = 20
_QUOTATION = re.compile(
    r"^(?P<writer>(?! *>|;|title:|tip:|moves:).*: *\n(?: *\n)*)?"  # As in "Ann wrote:".
    r"(?P<lines> *>.*(?:\n+ *>.*)*\n?)",
    re.MULTILINE,
)
_QUOTED_HEADER = re.compile(r"^ *>[> ]*(?:\w[^;>\n]*:|```)", re.MULTILINE)
_ROW = re.compile(r"^(?!--) *[^a-uw-z\s][^a-uw-z\n]*$", re.MULTILINE)  # A line with no words.
_FENCES = (  # A word after the opening names a language.
    re.compile(r"```+(?:[a-z]* *(?=\n))?(.*?)(?:```|\Z)", re.DOTALL),
    re.compile(r"\[code[^\]\n]{0,30}\](.*?)(?:\[/code\]|\Z)", re.DOTALL | re.IGNORECASE),
    re.compile(r"\A\s*~~~[a-z]*(?=\n)(.*)\n *~~~\s*\Z", re.DOTALL),
)


def level_text(message: str) -> str:
    """Return a message unquoted, and only its first block of code if it has one.

    Each line keeps its number, so that an error in it can be found.
    """
    if not (FIRST in message or Wall.symbol in message):
        raise LevelError(f"no level is there. A level is a map in plain text, with {FIRST} in it")
    text = re.sub(r"\r*\n|\r", "\n", decode(message.encode(errors="replace")).lstrip("\ufeff"))
    for _ in range(_DEEPEST_QUOTE):
        text = _unquoted(text)
    block = next(filter(None, (fence.search(text) for fence in _FENCES)), None)
    return "\n" * text.count("\n", 0, block.start(1)) + block[1] if block else text


def _unquoted(text: str) -> str:
    """Return the level that a reply quotes, unless the reply has one of its own."""
    quotations = filter(_is_quotation, _QUOTATION.finditer(text))
    quoted = next((each for each in quotations if FIRST in each["lines"]), None)
    if not quoted:
        return text
    reply = _QUOTATION.sub(
        lambda it: "\n" * it[0].count("\n") if _is_quotation(it) else it[0], text
    )
    if any(FIRST in row for row in _ROW.findall(reply)):
        return reply
    lines = quoted["lines"].removesuffix("\n").split("\n")
    margin = min(len(line.removesuffix(line.lstrip("> ")).rstrip()) for line in lines if line)
    above = "\n" * text.count("\n", 0, quoted.start("lines"))
    return above + "\n".join(line[margin:] for line in lines)


def _is_quotation(match: re.Match[str]) -> bool:
    """Tell lines quoted with > from rows that begin with a belt, which has that symbol too."""
    text, lines, start = match.string, match["lines"], match.start()
    is_spaced = all(re.match(r" *>+(\s|$)", line) for line in lines.splitlines() if line)
    is_apart = not text[max(0, start - 2) : start].strip()
    is_marked = match["writer"] or _QUOTED_HEADER.search(lines) or (is_spaced and is_apart)
    return bool(is_marked and not _ROW.match(text, match.end()))
