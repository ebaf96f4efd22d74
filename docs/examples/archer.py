"""A monster that warns along its row, and then fires."""

from warehouse import AnnouncingMonster, Cell, Direction, Stage, play, read_level


class ShootingMonster(AnnouncingMonster):
    """Fires along its row when it sees you there. Step out of the marked cells."""

    symbol, name = "I", "Archer"
    warning_ticks = 10

    def aim(self, stage: Stage) -> list[Cell]:
        for way in (Direction.E, Direction.W):
            line = [stage.cell_of(self).step(way)]
            while not stage.at(line[-1]):
                line.append(line[-1].step(way))
            if line[-1] in stage.player_cells():
                return line
        return []

    def attack(self, stage: Stage, cells: tuple[Cell, ...]) -> None:
        for cell in cells:
            if victim := stage.at(cell):
                self.bite(stage, victim)
                return


LEVEL = """
..$$..$..$$.$.
.$..$$.$...$..
@...........I.
.$$.$..$$.$...
..$..$$..$.$$.
"""

if __name__ == "__main__":
    play(read_level(LEVEL))
