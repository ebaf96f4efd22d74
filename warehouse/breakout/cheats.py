"""Short cuts for trying the game out."""

from warehouse.breakout.field import WIDTH
from warehouse.breakout.game import Game
from warehouse.breakout.powerups import Key, MultiBall, PowerUp


class Cheats:
    """The cheats of one game. Using any of them marks the game as cheated."""

    DROP_HEIGHT = 150  # above the paddle

    def __init__(self, game: Game) -> None:
        self._game = game

    def press(self, key: str) -> bool:
        """Carry out the cheat on this key, such as "L" or "7", and say whether there was one."""
        letters = {
            "L": self.add_life,
            "R": self.reset,
            "N": self.clear_level,
            "K": self.drop_key,
            "M": self.drop_multi_ball,
        }
        if self._game.finished:
            return False
        if key.upper() in letters:
            letters[key.upper()]()
        elif key in set("123456789"):
            self.jump_to(int(key))
        else:
            return False
        return True

    def add_life(self) -> None:
        self._cheat().driver.lives += 1

    def reset(self) -> None:
        """Put the paddle in the middle with one ball on it."""
        game = self._cheat()
        game.paddle.move_to(WIDTH / 2)
        game.start_rally()

    def jump_to(self, level: int) -> None:
        self._cheat().start_level(level)

    def clear_level(self) -> None:
        self._cheat().clear_level()

    def drop_key(self) -> None:
        """Drop a key, unless there is one already or nothing to unlock."""
        self._drop(Key)

    def drop_multi_ball(self) -> None:
        self._drop(MultiBall)

    def _drop(self, kind: type[PowerUp]) -> None:
        game = self._cheat()
        game.rally.drop(kind, game.paddle.x, game.paddle.TOP - self.DROP_HEIGHT)

    def _cheat(self) -> Game:
        self._game.cheated = True
        return self._game
