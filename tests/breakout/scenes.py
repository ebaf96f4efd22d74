"""Sets up small situations in a real game."""

from math import cos, radians, sin

from warehouse.breakout import Game
from warehouse.breakout.bricks import Brick, Stack
from warehouse.breakout.field import COLUMNS, HEIGHT, STEP
from warehouse.breakout.level import Level


def staged(*rows, seed=0):
    """A game on this picture, whose rows are padded on the right."""
    game = Game(seed)
    game.level = Level(1, "Test", "", tuple(row.ljust(COLUMNS, ".") for row in rows))
    game.stack = Stack(game.level.bricks())
    game.start_rally()
    game.advance(0)
    return game


def throw(game, x, y, degrees):
    """Put the first ball in flight, heading so many degrees clockwise from straight up."""
    game.rally.launch()
    game.advance(0)
    ball = game.rally.balls[0]
    ball.x, ball.y, ball.dx, ball.dy = x, y, sin(radians(degrees)), -cos(radians(degrees))
    return ball


def run(game, seconds):
    return [event for _ in range(round(seconds / STEP)) for event in game.advance(STEP)]


def until(game, kind, seconds=10):
    """Play until an event of this kind, and give all the events so far."""
    events = []
    for _ in range(round(seconds / STEP)):
        events += game.advance(STEP)
        if of(kind, events):
            return events
    raise AssertionError(f"no {kind.name} in {seconds} s")


def of(kind, events):
    return [event for event in events if event.kind is kind]


def struck(events):
    return [event.subject.cell for event in events if isinstance(event.subject, Brick)]


def shoot(game, cell):
    """Hit a brick from just below, and give what happened."""
    x, y = game.stack.bricks[cell].cell.centre
    throw(game, x, y + 24, 0)
    return game.advance(STEP)


def catch(game, kind):
    game.rally.drop(kind, game.paddle.x, game.paddle.TOP)
    return game.advance(STEP)


def miss(game):
    throw(game, 20, HEIGHT, 180)
    return game.advance(STEP)
