"""Points and stars."""

from typing import NamedTuple

from warehouse.gameplay import challenges
from warehouse.gameplay.streaks import is_daring, multiplied_kills, scoring_kills
from warehouse.levels.level import Level
from warehouse.rules import TICK_MS, Cause, Stage, State
from warehouse.rules.events import Kill

PAR = "Par"
GROUP_BONUS = 200
TICKS_A_SECOND = 1000 // TICK_MS
BONUS_SECONDS = 300
POINTS_A_SECOND = 5
DARING_GROUP_BONUS = 100
DARING_POINTS_A_SECOND = 1


class ScoreSheet(NamedTuple):
    """A score, by where its points came from."""

    monsters: int
    groups: int
    time: int
    streaks: int = 0
    """What multipliers added to the monsters' own points."""

    @property
    def total(self) -> int:
        return sum(self)


def tally(stage: Stage) -> ScoreSheet:
    """Score a stage as it stands, by the rules of its level's format."""
    return _daring_score(stage) if is_daring(stage) else _first_score(stage)


def _first_score(stage: Stage) -> ScoreSheet:
    """Score each kill, each extra monster in one trap, and the seconds that a win had to spare."""
    kills = [kill for kill in stage.kills if kill.cause is not Cause.SELF_DESTRUCTED]
    trapped = [kill for kill in kills if kill.cause is Cause.TRAPPED]
    return ScoreSheet(
        monsters=sum(kill.points for kill in kills),
        groups=GROUP_BONUS * _extras(trapped),
        time=POINTS_A_SECOND * _spare_seconds(stage) if kills else 0,
    )


def _daring_score(stage: Stage) -> ScoreSheet:
    """Score streaks too, and several in one push as well as in one trap. Time pays little."""
    kills = scoring_kills(stage)
    return ScoreSheet(
        monsters=sum(kill.points for kill in kills),
        groups=DARING_GROUP_BONUS * _extras(kills),
        time=DARING_POINTS_A_SECOND * _spare_seconds(stage) if kills else 0,
        streaks=sum(kill.points * (times - 1) for kill, times in multiplied_kills(stage)),
    )


def _extras(kills: list[Kill]) -> int:
    """Count the kills that shared a moment and a cause with an earlier one."""
    return len(kills) - len({(kill.tick, kill.cause) for kill in kills})


def _spare_seconds(stage: Stage) -> int:
    spare = BONUS_SECONDS - stage.tick // TICKS_A_SECOND
    return max(0, spare) if stage.state is State.WON else 0


def stars(level: Level, stage: Stage) -> tuple[bool, bool, bool]:
    """Say which stars a game earned, in the order of `star_names`.

    To let most of the monsters blow themselves up is a win, but earns no other star.
    """
    won = stage.state is State.WON
    left_to_blow = challenges.deaths(stage, Cause.SELF_DESTRUCTED)
    is_earned = won and left_to_blow <= len(stage.kills) / 2
    in_par = is_earned and stage.tick <= (level.par or stage.tick)
    met = is_earned and challenges.is_met(level, stage)
    return (won, in_par, met) if level.challenge else (won, met, in_par)


def star_names(level: Level) -> tuple[str, str, str]:
    if level.challenge:
        return "Won", PAR, level.challenge.words
    return "Won", "No life lost", PAR
