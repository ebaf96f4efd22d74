"""The three cards between two stages."""

from typing import NamedTuple

from warehouse.levels.generate.dice import Dice
from warehouse.rules import UPGRADES

CARDS, MOST_HELD = 3, 6
BONUS_STARS = 2


class Offer(NamedTuple):
    """One card: an upgrade's word, and that of the one which makes way for it, or else stars."""

    gain: str = ""
    loss: str = ""
    stars: int = 0

    def applied_to(self, held: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(word for word in (*held, self.gain) if word and word != self.loss)


def deal_offers(dice: Dice, held: tuple[str, ...]) -> list[Offer]:
    """Offer new upgrades. A full forklift is offered swaps, or stars to stay as it is."""
    fresh = dice.shuffled(word for word in UPGRADES if word not in held)
    if len(held) < MOST_HELD:
        return [Offer(word) for word in fresh[:CARDS]]
    return [*map(Offer, fresh[: CARDS - 1], dice.shuffled(held)), Offer(stars=BONUS_STARS)]
