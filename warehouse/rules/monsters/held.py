"""Whether a monster is free to move."""

from warehouse.rules.actors.monster import Monster


def is_held(monster: Monster) -> bool:
    """Say whether it is glued or dazed."""
    return bool(monster.stuck_to or monster.daze_ticks_left)


def is_loose(monster: Monster) -> bool:
    """Say whether it is neither held nor surrounded."""
    return not (is_held(monster) or monster.trapped_for)
