"""The two games of the Loading Dock: a whole one, and the bonus round of a campaign."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import Rect, Vector2

from warehouse.breakout import BonusRound, Game, Phase
from warehouse.breakout.field import HEIGHT, WIDTH
from warehouse.breakout.paddle import LIVES
from warehouse.breakout.powerups import KEY
from warehouse.modes.generated import fresh_seed
from warehouse.modes.high_scores import DOCK_TABLE, RunningScore, TableEntry
from warehouse.modes.prizes import PRIZES
from warehouse.ui.audio.cue import Cue
from warehouse.ui.breakout import sprites
from warehouse.ui.breakout.control import listed_keys
from warehouse.ui.breakout.play import NO_SCORE, DockPlay
from warehouse.ui.breakout.rules import RulesPage, draw_aiming
from warehouse.ui.breakout.view import ZONE
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.pause import leave_option
from warehouse.ui.menus.scores import ScoresScene, ask_for_name
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import CARD_GAP, Sidebar

Part = tuple[int, Callable[[Canvas, Rect], None]]
"""A strip of a dialog: its height, and what draws it in the room that it is given."""

TEXT_WIDTH, PART_GAP = 460, 12
PRIZES_HEIGHT, PRIZE_GAP = 186, 6
COUNTDOWN = 5  # The last seconds, which are called out.
MIDDLE = Vector2(WIDTH / 2, HEIGHT * 0.72)
_LABEL = theme.LABEL.sized(14)


def open_dock(app: App, seed: int | None = None) -> None:
    """Say what to do, and then play a whole game."""

    def draw_example(canvas: Canvas, room: Rect) -> None:
        canvas.panel(room)
        draw_aiming(canvas, (room.centerx, room.centery + 6), zoom=1.7)

    goal = "Bounce the ball off your pallet, and break every crate on the dock."
    play, way_out = partial(WholeGame, app, seed), "Back" if app.scenes else "Exit to desktop"
    _welcome(app, "The Loading Dock", goal, (110, draw_example), play, (way_out, None))


def offer_bonus(app: App, number: int, then: Callable[[int], None]) -> None:
    """Offer a bonus round. When it is over or skipped, tell `then` how many prizes it won."""
    play = BonusGame(app, number, then)
    seconds, prizes = BonusRound.SECONDS, (PRIZES_HEIGHT, play.draw_prizes)
    goal = f"Break crates for {seconds} seconds. What you win is yours for the next five levels."
    _welcome(app, "Bonus round!", goal, prizes, lambda: play, ("Skip", lambda: then(0)))


def _welcome(
    app: App, title: str, goal: str, picture: Part, game: Callable[[], Scene], way_out: Option
) -> None:
    """Say what to do, and with which keys. The rest is taught in play."""
    keys: Part = (34, lambda canvas, room: legend.strip(canvas, listed_keys(app)[:2], room.center))
    rules = ("All the rules", lambda: app.push(RulesPage(app)))
    options = [("Play", lambda: app.push(game())), rules, way_out]
    dialog = DockDialog(app, title, goal, [picture, keys], options, way_out[1])
    dialog.stay_open_for(rules[0])
    dialog.appears_unasked = False
    app.push(dialog)


class DockDialog(Dialog):
    """A message over some pictures. Going back closes it, and does `escape`."""

    appears_unasked = True

    def __init__(
        self,
        app: App,
        title: str,
        message: str,
        parts: Sequence[Part],
        options: Sequence[Option],
        escape: Action | None,
    ) -> None:
        self._parts, self._escape = parts, escape
        self._parts_height = sum(height + PART_GAP for height, _ in parts)
        text_height = app.window.canvas.height_of(message, theme.BODY, TEXT_WIDTH) + PART_GAP
        super().__init__(app, title, message, options, text_height + self._parts_height)

    def back(self) -> None:
        self.choose(self._escape)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        top = self.body.bottom - self._parts_height
        for height, draw in self._parts:
            draw(canvas, Rect(self.body.left, top, self.body.width, height))
            top += height + PART_GAP


class WholeGame(DockPlay):
    """Level after level, for a high score. However it ends, the score is kept exactly once."""

    def __init__(self, app: App, seed: int | None) -> None:
        super().__init__(app, Game(fresh_seed() if seed is None else seed))
        self._seed = seed
        self._score = RunningScore()
        self._entry = TableEntry(app.profile, DOCK_TABLE)

    def update(self, seconds: float) -> None:
        if self.game.phase is Phase.PLAY and self.speed < 1:
            self._score.assist()
        super().update(seconds)

    def show_game(self, side: Sidebar) -> None:
        card, game = side.card(50), self.game
        side.canvas.icon("player", (card.left + 16, card.centery), 36)
        side.hearts((card.left + 40, card.centery), game.driver.lives, LIVES)
        score, level = f"{game.driver.score:,}", str(game.level.number)
        side.figures(("Score", score), ("Level", level), ("To clear", str(game.stack.to_go)))
        self._draw_meter(side.canvas, side.card(58))
        self._draw_power_ups(side.canvas, side.card(50))

    def outcome(self) -> Scene:
        app, game, facts = self.app, self.game, (76, self._draw_facts)
        leave = leave_option(app, self.leave)
        if not game.finished:
            parts = [(168, self._draw_next_level), facts]
            news, options = f"Next: {game.next_level.name}", [("Next level", game.proceed), leave]
            return DockDialog(app, "Dock cleared!", news, parts, options, game.proceed)
        self.autosave()
        heart: Part = (84, lambda canvas, room: canvas.icon("heart_empty", room.center, room.h))
        scores = partial(self._end, lambda: app.push(ScoresScene(app, DOCK_TABLE)))
        options = [("Play again", self.restart), ("High scores", scores), leave]
        dialog = DockDialog(app, "Game over", self._news(), [heart, facts], options, self.leave)
        dialog.colour = theme.RED
        return dialog

    def restart(self) -> None:
        self.app.replace(WholeGame(self.app, self._seed))

    def leave(self) -> None:
        self._end(then=self.app.pop)

    def autosave(self) -> None:
        level, points = self.game.level, self.game.driver.score
        score = self._score.with_points(points, f"Level {level.number}: {level.name}")
        self._entry.save(None if self.has_cheats else score)

    def close(self) -> None:
        self.autosave()
        super().close()

    def _end(self, then: Action) -> None:
        self.autosave()
        ask_for_name(self.app, self._entry, then)

    def _news(self) -> str:
        if self.has_cheats:
            return NO_SCORE
        if self._entry.place is not None:
            return "A new best score!" if self._entry.place == 0 else "A top ten score!"
        if table := self.app.profile.top_ten(DOCK_TABLE):
            return f"The score to beat is {table[0].points:,}."
        return "The last ball fell off the dock."

    def _draw_meter(self, canvas: Canvas, card: Rect) -> None:
        paddle = self.game.paddle
        y, to_grow = card.top + 11, paddle.points_to_grow
        canvas.text(f"PALLET {paddle.size + 1}/{len(paddle.WIDTHS)}", (card.left, y), _LABEL)
        text = f"GROWS IN {to_grow}" if to_grow else "FULL SIZE"
        canvas.text(text, (card.right, y), _LABEL.tinted(theme.WHITE), "midright")
        colour = theme.YELLOW if to_grow else theme.GREEN
        canvas.meter(Rect(card.left, card.top + 27, card.width, 14), paddle.progress, colour)

    def _draw_power_ups(self, canvas: Canvas, card: Rect) -> None:
        """Show each one that is in effect, beside a meter of the time that it has left."""
        shares = {KEY: 1.0} if self.game.stack.unlocked else {}
        shares |= {kind: left / kind.seconds for kind, left in self.game.rally.effects.items()}
        if not shares:
            canvas.text("NO POWER-UPS", card.center, _LABEL, "center")
        for index, (kind, share) in enumerate(shares.items()):
            left, (_, colour) = card.left + 86 * index, sprites.POWER_UP_LOOKS[kind]
            token = sprites.token(kind, canvas.length(34))
            art.stamp(canvas.surface, token, canvas.to_pixel((left + 16, card.centery)))
            canvas.meter(Rect(left + 36, card.centery - 4, 40, 8), share, colour)

    def _draw_next_level(self, canvas: Canvas, room: Rect) -> None:
        picture = sprites.thumbnail(self.game.next_level, canvas.length(14))
        art.stamp(canvas.surface, picture, canvas.to_pixel(room.center))

    def _draw_facts(self, canvas: Canvas, room: Rect) -> None:
        canvas.panel(room.inflate(-80, -4))
        driver = self.game.driver
        facts = {"LEVEL": self.game.level.number, "SCORE": driver.score, "LIVES": driver.lives}
        for index, (label, value) in enumerate(facts.items()):
            x = room.centerx + 120 * (index - 1)
            canvas.text(label, (x, room.top + 20), _LABEL, "center")
            canvas.text(f"{value:,}", (x, room.top + 48), theme.HEADING, "center", 116)


class BonusGame(DockPlay):
    """One load against the clock. On leaving, it tells `then` how many prizes were won."""

    caption = "Bonus round"
    game: BonusRound

    def __init__(self, app: App, number: int, then: Callable[[int], None]) -> None:
        super().__init__(app, BonusRound(fresh_seed(), number))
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
        self.draw_prizes(canvas, Rect(side.left, side.y, side.width, PRIZES_HEIGHT), ZONE.card)
        side.y += PRIZES_HEIGHT + CARD_GAP

    def outcome(self) -> Scene:
        title = "Dock cleared!" if self.game.phase is Phase.VICTORY else "Time!"
        won, options = self.game.goals_reached, [("Back to the warehouse", self.leave)]
        news = "Yours for the next five levels:" if won else "No prize this time."
        prizes = (PRIZES_HEIGHT, self.draw_prizes)
        return DockDialog(self.app, title, news, [prizes], options, self.leave)

    def restart(self) -> None:
        self.app.replace(BonusGame(self.app, self.game.level.number, self._then))

    def leave(self) -> None:
        self.app.pop()
        self._then(self.game.goals_reached)

    def draw_prizes(self, canvas: Canvas, room: Rect, colour: str = theme.PANEL) -> None:
        """List each prize, and how far off it is."""
        game, height = self.game, (room.height + PRIZE_GAP) // len(PRIZES) - PRIZE_GAP
        rows = grid(Rect(room.topleft, (room.width, height)), gap=PRIZE_GAP)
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

    def _call_out(self, text: str, sound: str) -> None:
        self.view.effects.say(text, MIDDLE, 56, theme.YELLOW)
        self.app.speaker.play(sound)
