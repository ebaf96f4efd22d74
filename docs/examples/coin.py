"""A coin that scores and is gone."""

from warehouse import Actor, Direction, Floor, GameStage, play, read_level


class Coin(Floor):
    """Drive over it for 100 points."""

    symbol, name = "3", "Coin"

    def on_enter(self, stage: GameStage, actor: Actor, direction: Direction) -> None:
        if actor in stage.players:
            stage.bonus += 100
            stage.lift(self.cell)


LEVEL = """
@.3.3.3..$....
.$$..$...$$.M.
.$..3$$...$...
..$$....3..$..
"""

if __name__ == "__main__":
    play(read_level(LEVEL))
