"""Format 2's score, and the challenges."""

import pytest

from warehouse import Cause, read_level
from warehouse.gameplay.stars import star_names, stars
from warehouse.rules import Streak

SHARDS = "format: 2\ndelay: 999\nmoves: {}\n@FFFFFFF.M\n.........."


def played(text):
    return read_level(text).simulate()


@pytest.mark.parametrize(
    ("moves", "points", "streak"),
    [
        ("E", 50, Streak(2, 79)),
        ("E .*78 E", 50 + 100, Streak(3, 79)),
        ("E .*79 E", 50 + 50, Streak(2, 79)),
        ("E*7", 50 * (1 + 2 + 3 + 4 + 5 + 5 + 5), Streak(5, 79)),
        ("E .*79", 50, Streak()),
        ("E*9", 50 * 25, Streak()),  # The last move is into the bouncer.
    ],
)
def test_close_kills_build_a_multiplier_which_time_or_a_bite_ends(moves, points, streak):
    stage = played(SHARDS.format(moves))
    assert (stage.score.total, stage.streak) == (points, streak)


def test_format_1_has_no_multiplier():
    stage = played(SHARDS.format("E*3").replace("format: 2", "format: 1"))
    assert (stage.score.total, stage.streak) == (150, Streak())


def test_several_in_one_push_pay_more_and_time_pays_little():
    assert played("moves: E\n@$GGG").score == (150, 200, 300, 150, 0, 0)


def farmed(gremlins):
    """Kill a nest's gremlins in threes, the best way that there is, and then the nest."""
    stage = read_level("nest-time: 11\ndelay: 999\n@#...\n##.O.\n.....").build()
    nest = stage.monsters[0]
    while len(stage.kills) + len(nest.brood) < gremlins:
        stage.step()
        for gremlin in nest.brood if len(nest.brood) == 3 else ():
            gremlin.die(stage, Cause.PINCHED)
            nest.brood = ()
    for monster in stage.monsters[::-1]:
        monster.die(stage, Cause.PINCHED)
    stage.step()
    return stage.score.total


def test_farming_a_nest_never_pays():
    scores = [farmed(gremlins) for gremlins in range(20)]
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize(
    ("challenge", "met", "missed"),
    [
        ("pinch 2", "moves: E\n@$GG", "moves: E\n@$G"),
        ("trap 2", "moves: .*10\nMM$@", "moves: .*10\nM$@"),
        ("streak 2", "moves: E E\n@FF", "moves: E .*80 E\n@FF\n..."),
        ("pit 1", "moves: E\n@$P=", "moves: E\n@$S#"),
        ("blast 1", "moves: .*30\nX#.#@\n#X.##", "moves: .*30\nX#@"),
        ("unhurt", "moves: E\n@F", "moves: .*60 E\nat 1,0: W 40\n@F"),
        ("defuse", "moves: .*10\nB#..@", "moves: .*30\nB.#.#M\n#.@.##"),
        ("spare 1", "moves: E\n@$G", "moves: E\n@$GG"),
    ],
)
def test_the_third_star_is_for_the_challenge(challenge, met, missed):
    for game, is_met in ((met, True), (missed, False)):
        level = read_level(f"format: 2\ndelay: 999\nchallenge: {challenge}\n{game}")
        stage = level.simulate()
        assert stars(level, stage)[2] is is_met
        assert stage.state == "won"
    assert star_names(level) == ("Won", "Par", level.challenge.words)
