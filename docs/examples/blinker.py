"""A monster that teleports."""

from warehouse import Monster, Stage, play, read_level


class BlinkingMonster(Monster):
    """Every four seconds it blinks to a free cell nearby, unless it is glued or shut in."""

    symbol, name = "H", "Blinker"

    def take_turn(self, stage: Stage) -> None:
        super().take_turn(stage)
        if self in stage and stage.tick % 40 == 0 and not (self.stuck_to or self.trapped_for):
            free = [cell for cell in stage.cell_of(self).within(3) if not stage.at(cell)]
            if free:
                stage.place(self, stage.pick(free))


LEVEL = """
..........$...
.$$.$..H...$..
.$..$$....$$..
@.$$..$$.$..$.
..$.%..$$..$..
"""

if __name__ == "__main__":
    play(read_level(LEVEL))
