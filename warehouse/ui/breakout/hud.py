"""What the sidebar says about a game of Breakout, and the lessons under the field."""

from collections import deque
from collections.abc import Iterable

from pygame import Rect

from warehouse.breakout import Game, Phase
from warehouse.breakout.events import Event
from warehouse.breakout.paddle import LIVES, Paddle
from warehouse.breakout.powerups import Key, PowerUp
from warehouse.ui.breakout import sprites
from warehouse.ui.graphics import art, theme
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import Sidebar

LESSON_SECONDS = 3.5
CHEAT_KEYS: list[legend.Entry] = [
    (["l"], "Add a life"),
    (["r"], "Reset ball and pallet"),
    (["1", "9"], "Jump to level 1 to 9"),
    (["n"], "Clear the level"),
    (["k"], "Drop a key"),
    (["m"], "Drop a multi-ball"),
]
NO_SCORE = "With cheats, no score is recorded."
_LABEL = theme.LABEL.sized(14)


class Coach:
    """Has a line to say when a kind of brick is first hit, and when a power-up first falls."""

    def __init__(self) -> None:
        self._taught: set[str] = set()
        self._lessons: deque[str] = deque()
        self._shown_for = 0.0

    @property
    def lesson(self) -> str:
        return self._lessons[0] if self._lessons else ""

    def update(self, seconds: float, events: Iterable[Event]) -> None:
        self._shown_for = self._shown_for + seconds if self._lessons else 0
        if self._shown_for > LESSON_SECONDS:
            self._lessons.popleft()
            self._shown_for = 0
        for thing in (event.subject for event in events):
            if thing and thing.name not in self._taught:
                self._taught.add(thing.name)
                self._lessons.append(f"{thing.name}: {thing.description}")


def show_game(side: Sidebar, game: Game) -> None:
    """Show the lives, the power-ups in effect, the score, the level and the paddle's meter."""
    card = side.card(50)
    side.canvas.icon("player", (card.left + 16, card.centery), 36)
    side.hearts((card.left + 40, card.centery), game.driver.lives, LIVES)
    side.figures(
        ("Score", f"{game.driver.score:,}"),
        ("Level", str(game.level.number)),
        ("To clear", str(game.stack.to_go)),
    )
    _show_meter(side, game.paddle)
    _show_power_ups(side, game)


def guide(side: Sidebar, game: Game, lesson: str, how_to_launch: str, has_cheats: bool) -> None:
    """Tell the player what matters most just now."""
    if game.is_level_over:
        return
    if any(ball.held for ball in game.rally.balls):
        verb = "serve" if game.phase is Phase.SERVE else "let go"
        side.say(f"{how_to_launch} to {verb}.")
    elif lesson:
        side.say(lesson, theme.WHITE)
    elif game.stack.wants_key and not game.stack.targets():
        side.say("Hit a locked brick to shake a key loose, and catch it.")
    elif has_cheats:
        side.say(NO_SCORE, theme.MUTED)


def _show_meter(side: Sidebar, paddle: Paddle) -> None:
    card, canvas = side.card(58), side.canvas
    y, to_grow = card.top + 11, paddle.points_to_grow
    canvas.text(f"PALLET {paddle.size + 1}/{len(paddle.WIDTHS)}", (card.left, y), _LABEL)
    text = f"GROWS IN {to_grow}" if to_grow else "FULL SIZE"
    canvas.text(text, (card.right, y), _LABEL.tinted(theme.WHITE), "midright")
    colour = theme.YELLOW if to_grow else theme.GREEN
    canvas.meter(Rect(card.left, card.top + 27, card.width, 14), paddle.progress, colour)


def _show_power_ups(side: Sidebar, game: Game) -> None:
    """Show each one that is in effect, beside a meter of the time that it has left."""
    card, canvas = side.card(50), side.canvas
    shares: dict[type[PowerUp], float] = {Key: 1} if game.stack.unlocked else {}
    shares |= {type(each): each.seconds_left / each.seconds for each in game.rally.effects}
    if not shares:
        canvas.text("NO POWER-UPS", card.center, _LABEL, "center")
    for index, (kind, share) in enumerate(shares.items()):
        left = card.left + 86 * index
        token = sprites.token(kind, canvas.length(34))
        art.stamp(canvas.surface, token, canvas.to_pixel((left + 16, card.centery)))
        meter = Rect(left + 36, card.centery - 4, 40, 8)
        _, colour = sprites.POWER_UP_LOOKS[kind]
        canvas.meter(meter, share, colour)
