"""Short cuts for trying the game out."""

from warehouse.breakout.field import WIDTH
from warehouse.breakout.game import Game
from warehouse.breakout.powerups import Key, MultiBall

DROP_HEIGHT = 150  # above the paddle


def cheat(game: Game, key: str) -> bool:
    """Carry out the cheat on a key, such as "L" or "7", and say whether there was one."""
    if game.finished:
        return False
    paddle = game.paddle
    match key.upper():
        case "L":
            game.driver.lives += 1
        case "R":
            paddle.move_to(WIDTH / 2)
            game.start_rally()
        case "N":
            game.clear_level()
        case "K":
            game.rally.drop(Key, paddle.x, paddle.TOP - DROP_HEIGHT)
        case "M":
            game.rally.drop(MultiBall, paddle.x, paddle.TOP - DROP_HEIGHT)
        case digit if digit in set("123456789"):
            game.start_level(int(digit))
        case _:
            return False
    game.cheated = True
    return True
