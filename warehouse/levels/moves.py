"""The words that stand for moves, one word to a tick: `NE`, `.*9`, `~W`, `T`, `E+&S`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from warehouse.levels.problem import quoted
from warehouse.rules import SEATS, Direction, Move

Turn = tuple[Move, ...]
"""The moves of one tick, in the order that they were made."""

MOST_TICKS = 1_000_000
WAIT, TELEPORT, PULL, AND = ".", "T", "~", "+"
_MOVE = re.compile(
    rf"(?P<second>{SEATS[1]})?(?:{TELEPORT}|(?P<pull>{PULL})?(?P<way>[NS][EW]?|[EW]))"
)


def read_moves(text: str, room: int = MOST_TICKS) -> tuple[Turn, ...]:
    """Return the turns that `text` spells, or raise ValueError if there is no `room` for them."""
    text = " ".join(text.replace(",", " ").split()).replace(" *", "*").replace("* ", "*")
    turns: list[Turn] = []
    for word in text.split():
        turn, count = _read_word(word)
        if len(turns) + count > room:
            raise ValueError(f"the moves last longer than the limit of {MOST_TICKS:,} ticks")
        turns += [turn] * count
    return tuple(turns)


def write_moves(turns: Iterable[Turn]) -> str:
    runs = ((word, len(list(run))) for word, run in groupby(map(_write_turn, turns)))
    return " ".join(word if count == 1 else f"{word}*{count}" for word, count in runs)


@lru_cache(maxsize=8192)
def _read_word(word: str) -> tuple[Turn, int]:
    body, star, count = word.partition("*")
    if star and not re.fullmatch(r"0*[1-9][0-9]*", count):
        raise ValueError(f"{quoted(word)} needs a count of 1 or more after its *")
    parts = [] if body == WAIT else body.split(AND)[: len(SEATS) + 1]  # One too many is enough.
    turn = tuple(map(_read_move, parts))
    if len({move.seat for move in turn}) < len(turn):
        raise ValueError(f"{quoted(word)} moves one player twice in a tick")
    return turn, int(count.lstrip("0")[:18]) if star else 1


def _read_move(part: str) -> Move:
    match = _MOVE.fullmatch(part.upper())
    if not match:
        raise ValueError(f"{quoted(part)} is not a move: use N NE E SE S SW W NW, or . to wait")
    direction = Direction[match["way"]] if match["way"] else None
    return Move(direction, pulling=bool(match["pull"]), seat=1 if match["second"] else 0)


@lru_cache(maxsize=1024)
def _write_turn(turn: Turn) -> str:
    return AND.join(map(_write_move, turn)) or WAIT


def _write_move(move: Move) -> str:
    action = PULL * move.pulling + move.direction.name if move.direction else TELEPORT
    return SEATS[1] * move.seat + action
