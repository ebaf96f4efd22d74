"""A box that explodes on its third push."""

from warehouse import Box, Cause, Stage, blast, play, read_level


class PowderBox(Box):
    """Explodes on its third push, so push it from the far end of a row."""

    symbol, name = "J", "Powder box"
    pushes = 0

    def after_push(self, stage: Stage) -> None:
        self.pushes += 1
        if self.pushes == 3:
            blast(stage, self, radius=1)
            self.die(stage, Cause.BLASTED)


LEVEL = """
........$$....
@$$J...$$$..M.
........$$....
.$$.$$.....$..
"""

if __name__ == "__main__":
    play(read_level(LEVEL))
