"""A driver of your own, to watch in the window."""

from warehouse import ComputerPlayer, Direction, Stage, load_level, play


class RunawayPlayer(ComputerPlayer):
    """Keeps as far from the monsters as it can."""

    def choose_direction(self, stage: Stage) -> Direction | None:
        here = stage.cell_of(self)

        def safety(way: Direction) -> int:
            gaps = [here.step(way).steps_to(stage.cell_of(each)) for each in stage.monsters]
            return min(gaps, default=0)

        free = [way for way in Direction if not stage.at(here.step(way))]
        return max(free, key=safety) if free and stage.tick % 3 == 0 else None


if __name__ == "__main__":
    play(load_level("classic"), driver=RunawayPlayer)
