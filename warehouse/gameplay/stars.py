"""The stars that a game earns."""

from warehouse.gameplay import challenges
from warehouse.levels.level import Level
from warehouse.rules import Cause, GameStage, State

PAR, NEAR_PAR = "Par", "Near par"


def stars(level: Level, stage: GameStage) -> tuple[bool, bool, bool]:
    """Say which stars a game earned, in the order of `star_names`.

    To let most of the monsters blow themselves up is a win, but earns no other star.
    """
    won = stage.state is State.WON
    left_to_blow = challenges.deaths(stage, Cause.SELF_DESTRUCTED)
    is_earned = won and left_to_blow <= len(stage.kills) / 2
    in_par = is_earned and stage.tick <= (level.par or stage.tick)
    limit = near_par(level)
    met = is_earned and (stage.tick <= limit if limit else challenges.is_met(level, stage))
    return (won, in_par, met) if level.challenge else (won, met, in_par)


def star_names(level: Level) -> tuple[str, str, str]:
    if level.challenge:
        return "Won", PAR, level.challenge.words
    return "Won", NEAR_PAR if near_par(level) else "No life lost", PAR


def near_par(level: Level) -> int | None:
    """Return the most moves that earn a puzzle's second star: half as many again as par.

    A puzzle has one life, so every win of it loses none.
    """
    is_puzzle = level.turn_based and level.lives == 1 and not level.challenge
    return level.par + (level.par + 1) // 2 if is_puzzle and level.par else None
