"""Games played through the public names alone, so that any release can play them.

    python tests/released/games.py FORMAT > format-FORMAT.json

run with a release on PYTHONPATH, writes that release's outcomes.
"""

import io
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zlib import crc32

import warehouse as ww
from warehouse.cli import main

CAST = "MPSFRNCWAXETBD"
WAR_CAST, BOSSES, FLOORS = "GGGGGGOUU", "QZYLK", "^>v<~~~~~==!|"
UPGRADES = "hook slide ram snap magnet gift horn glue spark rampage airbag danger"
SIEGE = Path(__file__).with_name("siege")
"""The Siege as it was released, with its stored wins."""
WAYS = [way.name for way in ww.Direction]


class Armoured(ww.Monster):
    """Overrides `die`: only its third death counts."""

    dents = 0

    def die(self, stage, fate):
        self.dents += 1
        if self.dents == 3:
            super().die(stage, "dented")


class Spiky(ww.SquishableMonster):
    """Overrides `touch` outright."""

    def touch(self, stage, other):
        self.delay = self.delay % 3 + 1


class Balloon(ww.Monster):
    """Yields to anything while it is loose, turns right at a bump, and is popped by a blast."""

    def yields_to(self, pusher):
        return not self.stuck_to

    def rebound(self, stage, blocked):
        return ww.Direction[WAYS[(WAYS.index(self.heading.name) + 2) % 8]]

    def suffer_blast(self, stage):
        self.die(stage, None)


class Builder(ww.Monster):
    """Steers by chance, and leaves a time bomb when it dies."""

    def steer(self, stage):
        return stage.pick(list(ww.Direction))

    def die(self, stage, fate):
        cell = stage.cell_of(self)
        super().die(stage, fate)
        stage.add(ww.TimeBombMonster(), cell)


class Cheese(ww.Box):
    """Is eaten by a bite."""

    def suffer_bite(self, stage):
        self.die(stage, "eaten")


def simulate(*arguments):
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["simulate", *map(str, arguments), "--json"]) == 0
    facts = json.loads(printed.getvalue())
    outcome = [facts[key] for key in ("state", "tick", "score", "lives", "monsters")]
    return [*outcome, crc32("/".join(facts["map"]).encode())]


def random_moves(chance, ticks, players=1):
    def move(seat):
        action = chance.random()
        way = WAYS[int(chance.random() * 8)]
        return "&" * seat + ("T" if action < 0.01 else "~" * (action < 0.15) + way)

    turns = ([move(s) for s in range(players) if chance.random() < 0.8] for _ in range(ticks))
    return " ".join("+".join(turn) or "." for turn in turns)


def random_level(seed):
    chance = Random(seed)

    def number(least, most):
        return least + int(chance.random() * (most - least + 1))

    width, height, players = number(5, 12), number(4, 9), number(1, 2)
    bag = "." * number(40, 200) + "$" * number(20, 90) + "%" * 9 + "#" * 6 + CAST
    cells = [bag[number(0, len(bag) - 1)] for _ in range(width * height)]
    cells[number(0, 9)], cells[number(10, len(cells) - 1)] = "&", "@"
    headers = {
        "players": players,
        "lives": number(1, 12),
        "trap-time": number(1, 6),
        "bomb-time": number(21, 150),
        "pull": "yes",
        "heading": WAYS[number(0, 7)],
        "seed": seed,
        "moves": random_moves(chance, 250, players),
    } | ({"delay": number(1, 4)} if seed % 2 else {})
    rows = ["".join(cells[y * width : (y + 1) * width]) for y in range(height)]
    return "\n".join([*(f"{name}: {value}" for name, value in headers.items()), "", *rows])


def random_war_level(seed):
    """Return a level of format 2, with floors, bosses, waves and upgrades."""
    chance = Random(seed)

    def number(least, most):
        return least + int(chance.random() * (most - least + 1))

    def one_of(options):
        return options[number(0, len(options) - 1)]

    width, height, players = number(6, 13), number(5, 9), number(1, 2)
    bag = "." * number(80, 300) + "$" * number(40, 200) + "%" * 6 + "#" * 12 + CAST + WAR_CAST
    bag += FLOORS * number(0, 5) + one_of(BOSSES) * 4
    cells = [one_of(bag) for _ in range(width * height)]
    cells[number(0, 9)], cells[number(10, 19)], cells[number(20, len(cells) - 1)] = "&", "/", "@"
    headers = [
        "format: 2",
        f"players: {players}",
        f"lives: {number(1, 12)}",
        f"trap-time: {number(1, 6)}",
        f"nest-time: {number(15, 60)}",
        "pull: yes",
        f"seed: {seed}",
        f"wave: {number(21, 150)} {one_of(CAST)}GG",
        f"wave: clear {one_of(WAR_CAST)}",
        f"moves: {random_moves(chance, 250, players)}",
    ]
    if upgrades := [word for word in UPGRADES.split() if chance.random() < seed % 3 / 5]:
        headers.append(f"upgrades: {', '.join(upgrades)}")
    rows = ["".join(cells[y * width : (y + 1) * width]) for y in range(height)]
    return "\n".join([*headers, "", *rows])


def every_tick(stage, moves):
    """Return a checksum of the stage after each tick."""
    checksum = 0
    for turn in moves:
        stage.step(*turn)
        players = [(player.lives, player.teleports) for player in stage.players]
        headings = [monster.heading.name for monster in stage.monsters]
        facts = (stage.tick, str(stage.state), stage.rows(), players, headings)
        checksum = crc32(repr(facts).encode(), checksum)
    return checksum


def whole_game(text):
    level = ww.read_level(text)
    with TemporaryDirectory() as folder:
        (path := Path(folder, "game.txt")).write_text(text)
        return [*simulate(path), every_tick(level.build(), level.moves)]


def game_with_own_kinds(seed):
    level = ww.read_level(random_level(seed))
    stage = level.build()
    cells = [ww.Cell(x, y) for y in range(stage.height) for x in range(stage.width)]
    free = [cell for cell in cells if not stage.at(cell)]
    for kind, cell in zip((Armoured, Spiky, Balloon, Builder, Cheese) * 2, free[::3], strict=False):
        stage.add(kind(), cell)
    return [every_tick(stage, level.moves), stage.tick]


def deal(level_id, seed):
    moves = random_moves(Random(seed), 120)
    return [simulate(level_id, "--seed", seed, *more) for more in ([], ["--moves", moves])]


def game(name):
    """Play a game by its name, such as `level campaign/01` or `random 7`."""
    kind, *words = name.split()
    play = {
        "level": simulate,
        "deal": deal,
        "random": lambda seed: whole_game(random_level(seed)),
        "own": game_with_own_kinds,
        "war": lambda seed: whole_game(random_war_level(seed)),
        "siege": lambda number: whole_game((SIEGE / f"{number:02}.txt").read_text("utf-8")),
    }
    return play[kind](*(int(word) if word.isdigit() else word for word in words))


def built_in_ids():
    with redirect_stdout(io.StringIO()) as printed:
        main(["levels"])
    return [line.split()[0] for line in printed.getvalue().splitlines()]


def format_1_names():
    yield from (f"level {level_id}" for level_id in built_in_ids())
    yield from (f"deal classic {seed}" for seed in (*range(12), 999_999))
    yield from (f"deal endless/{depth} {depth % 3}" for depth in (*range(1, 17), 30, 999))
    yield from (f"random {seed}" for seed in range(400))
    yield from (f"own {seed}" for seed in range(100))


def format_2_names():
    lasting = (each for each in built_in_ids() if each.startswith(("puzzles", "crew")))
    yield from (f"level {each}" for each in lasting if ww.load_level(each).format == 2)
    yield from (f"siege {number}" for number in range(1, 31))
    yield from (f"war {seed}" for seed in range(400))


if __name__ == "__main__":
    names = {"1": format_1_names, "2": format_2_names}[sys.argv[1]]()
    print("{\n" + ",\n".join(f'"{n}": {json.dumps(game(n))}' for n in names) + "\n}")
