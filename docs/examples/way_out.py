"""A level that is won by reaching an exit."""

from warehouse import Floor, GameStage, Goal, play, read_level


class Escape(Goal):
    """Reach a way out. The monsters may live."""

    def is_won(self, stage: GameStage) -> bool:
        return any(isinstance(stage.floors.get(cell), WayOut) for cell in stage.player_cells())


class WayOut(Floor):
    """Drive on to it to win."""

    symbol, name = "4", "Way out"

    def join(self, stage: GameStage) -> None:
        stage.goal = Escape()


LEVEL = """
@...$...#...C.
..#.$.#.#.$...
..#...#...$.#4
"""

if __name__ == "__main__":
    play(read_level(LEVEL))
