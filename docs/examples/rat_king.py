"""A gremlin and a boss of your own."""

from warehouse import BossMonster, Cause, Stage, SwarmingMonster, play, read_level


class RatMonster(SwarmingMonster):
    """A quick gremlin. Pinch it as you would any other."""

    symbol, name = "1", "Rat"
    delay = 6


class RatKingMonster(BossMonster):
    """Takes two traps, and calls a rat when it breaks out of the first."""

    symbol, name = "2", "Rat King"
    life = 2

    def die(self, stage: Stage, fate: Cause) -> None:
        super().die(stage, fate)
        if self.life:
            free = [cell for cell in stage.cell_of(self).within(2) if not stage.at(cell)]
            if free:
                stage.add(RatMonster(), stage.pick(free))


LEVEL = """
..$.$$..$$.$...
.$$..$.$..$$.2.
@..$$.$$.$..$..
.$.$..$..$$..1.
..$$.$.$$..$$..
"""

if __name__ == "__main__":
    play(read_level(LEVEL))
