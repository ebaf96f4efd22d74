"""The bonus round between a campaign's levels: its card, the round itself, and its prizes."""

from collections.abc import Callable
from math import ceil

from pygame import Rect, Vector2

from warehouse.breakout import BonusRound, Phase
from warehouse.breakout.field import HEIGHT, WIDTH
from warehouse.modes.generated import fresh_seed
from warehouse.modes.prizes import PRIZES
from warehouse.ui.audio.cue import Cue
from warehouse.ui.breakout.play import DockPlay
from warehouse.ui.breakout.rules import DockWelcome
from warehouse.ui.breakout.view import ZONE
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets.dialog import Dialog
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import CARD_GAP, Sidebar

PRIZES_HEIGHT, GAP = 186, 6
COUNTDOWN = 5  # The last seconds, which are called out.
MIDDLE = Vector2(WIDTH / 2, HEIGHT * 0.72)


class BonusWelcome(DockWelcome):
    """Offers a bonus round, and shows what there is to win."""

    TITLE = "Bonus round!"
    GOAL = "Break crates for {} seconds. What you win is yours for the next five levels."
    PICTURE_HEIGHT = PRIZES_HEIGHT

    def __init__(self, app: App, play: Action, skip: Action, game: BonusRound) -> None:
        super().__init__(app, play, ("Skip", skip))
        self.message = self.GOAL.format(game.SECONDS)
        self._game = game

    def draw_picture(self, canvas: Canvas, room: Rect) -> None:
        _draw_prizes(canvas, room, self._game)


class BonusGame(DockPlay):
    """One load against the clock. On leaving, it tells `then` how many prizes were won."""

    caption = "Bonus round"
    game: BonusRound

    def __init__(self, app: App, game: BonusRound, then: Callable[[int], None]) -> None:
        super().__init__(app, game)
        self._then = then

    @property
    def music(self) -> Cue:
        return Cue("boss", danger=1 - self.game.seconds_left / self.game.SECONDS)

    @property
    def _clock(self) -> int:
        return max(0, ceil(self.game.seconds_left))

    def update(self, seconds: float) -> None:
        won, clock = self.game.goals_reached, self._clock
        super().update(seconds)
        if self.game.goals_reached > won:
            self._call_out(f"{PRIZES[self.game.goals_reached - 1].name} won!", "star")
        elif self._clock < clock <= COUNTDOWN + 1:
            self._call_out(str(self._clock or "Time!"), "tally")

    def show_game(self, side: Sidebar) -> None:
        card, canvas = side.card(92), side.canvas
        canvas.icon("clock", (card.left + 24, card.top + 28), 48)
        canvas.text(str(self._clock), (card.left + 60, card.top + 28), theme.TITLE)
        canvas.text("SECONDS", (card.right, card.top + 28), theme.LABEL, "midright")
        meter = Rect(card.left, card.bottom - 18, card.width, 14)
        canvas.meter(meter, self.game.seconds_left / self.game.SECONDS)
        _draw_prizes(
            canvas, Rect(side.left, side.y, side.width, PRIZES_HEIGHT), self.game, ZONE.card
        )
        side.y += PRIZES_HEIGHT + CARD_GAP

    def outcome(self) -> Scene:
        return BonusOutcome(self.app, self.game, self.leave)

    def restart(self) -> None:
        game = BonusRound(fresh_seed(), self.game.level.number)
        self.app.replace(BonusGame(self.app, game, self._then))

    def leave(self) -> None:
        self.app.pop()
        self._then(self.game.goals_reached)

    def _call_out(self, text: str, sound: str) -> None:
        self.view.effects.say(text, MIDDLE, 56, theme.YELLOW)
        self.app.speaker.play(sound)


class BonusOutcome(Dialog):
    """Shows what a bonus round has won."""

    appears_unasked = True

    def __init__(self, app: App, game: BonusRound, leave: Action) -> None:
        title = "Dock cleared!" if game.phase is Phase.VICTORY else "Time!"
        news = "Yours for the next five levels:" if game.goals_reached else "No prize this time."
        super().__init__(app, title, news, [("Back to the warehouse", leave)], PRIZES_HEIGHT + 58)
        self._game = game

    def back(self) -> None:
        self.menu.buttons[-1].action()

    def draw_body(self, canvas: Canvas) -> None:
        left, top, width, _ = self.body
        canvas.text(self.message, (self.body.centerx, top + 12), theme.STRONG, "center", width)
        _draw_prizes(canvas, Rect(left, top + 38, width, PRIZES_HEIGHT), self._game)


def _draw_prizes(canvas: Canvas, room: Rect, game: BonusRound, colour: str = theme.PANEL) -> None:
    """List each prize, and how far off it is."""
    height = (room.height + GAP) // len(PRIZES) - GAP
    rows = grid(Rect(room.topleft, (room.width, height)), gap=GAP)
    for prize, goal, row in zip(PRIZES, game.goals, rows, strict=False):
        is_won = game.broken >= goal
        canvas.panel(row, colour, rim=theme.YELLOW if is_won else "")
        canvas.icon(prize.icon, (row.left + 32, row.centery), 40)
        canvas.text(prize.name, (row.left + 62, row.centery - 11), theme.BUTTON.sized(20))
        canvas.text(prize.description, (row.left + 62, row.centery + 12), theme.NOTE.sized(16))
        gap = f"{goal - game.broken} {'short' if game.finished else 'to go'}"
        style = theme.BUTTON.sized(20).tinted(theme.YELLOW if is_won else theme.WHITE)
        at = (row.right - 12, row.centery - 11)
        canvas.text("Won!" if is_won else gap, at, style, "midright", 78)
