"""When a challenge is out of reach, and what a puzzle's stars are for."""

import pytest

from tests.sweeps import sweep
from warehouse import read_level
from warehouse.gameplay.challenges import is_lost
from warehouse.gameplay.stars import stars
from warehouse.levels.catalog import built_in, built_in_ids


@pytest.mark.parametrize(
    ("challenge", "rest", "lost"),
    [
        ("pinch 2", "@$G#GG", False),
        ("pinch 2", "moves: E\n@$G#GG", False),
        ("pinch 2", "moves: E\n@$G#.G", True),
        ("pinch 2", "moves: E\n@$G#.O", False),
        ("pinch 2", "wave: clear G\nmoves: E\n@$G#/G", False),
        ("pinch 2", "moves: E\n@$GG#.G", False),
        ("streak 2", "moves: E\n@$G#.G.", False),
        ("streak 2", "moves: E .*90\n@$G#.G.", True),
        ("pit 1", "@$=.M.", False),
        ("pit 1", "moves: E\n@$=.M.", True),
        ("blast 1", "@..X.M", False),
        ("blast 1", "@..M.M", True),
        ("spare 2", "@.G.G", False),
        ("spare 2", "@.G.G.G", True),
        ("unhurt", "@M..", False),
        ("unhurt", "moves: E\n@M..", True),
    ],
)
def test_a_challenge_is_lost_once_nothing_could_meet_it(challenge, rest, lost):
    level = read_level(f"format: 2\ndelay: 999\ntrap-time: 999\nchallenge: {challenge}\n{rest}")
    assert is_lost(level, level.simulate()) == lost


def test_no_stored_win_that_meets_its_challenge_is_ever_called_lost():
    levels = [level for level in map(built_in, built_in_ids()) if level.challenge and level.moves]
    met = [level for level in sweep(levels, 3) if stars(level, level.simulate())[2]]
    assert met
    for level in met:
        stage = level.build()
        for turn in level.moves:
            stage.step(*turn)
            assert not is_lost(level, stage), (level.title, stage.tick)


@pytest.mark.parametrize(("waits", "earned"), [(3, "***"), (4, "**-"), (5, "**-"), (6, "*--")])
def test_a_puzzles_second_star_is_for_coming_near_par(waits, earned):
    level = read_level(f"turn-based: yes\nlives: 1\npar: 4\ndelay: 99\nmoves: .*{waits} E\n@F.")
    assert stars(level, level.simulate()) == tuple(star == "*" for star in earned)
