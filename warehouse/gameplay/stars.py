"""The stars that a game earns."""

from warehouse.gameplay import challenges
from warehouse.levels.level import Level
from warehouse.rules import Cause, GameStage, State

PAR = "Par"


def stars(level: Level, stage: GameStage) -> tuple[bool, bool, bool]:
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
