"""Playing a level: what real-time and turn-based play have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.format.checks import BoxBudget
from warehouse.levels.moves import Turn
from warehouse.rules import Event, KeyboardPlayer, State
from warehouse.rules.key_timer import TICK_MS
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.game_scene import PAUSE_KEY, GameScene
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.input.keys import label_of
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.play import hud
from warehouse.ui.play.outcome import Outcome
from warehouse.ui.play.referee import Referee
from warehouse.ui.play.runs import Run
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import Sidebar


class PlayScene(GameScene):
    """Forwards the keys to the KeyboardPlayers, and their moves to the game.

    A subclass decides when ticks end. `successor` makes the scene for the run's next try or level.
    """

    def __init__(
        self, app: App, run: Run, opening: Iterable[Turn], successor: Callable[[], Scene]
    ) -> None:
        game = Playthrough(run.level, KeyboardPlayer)
        for turn in opening:
            game.step(turn)
        super().__init__(app)
        self.game: Playthrough = game
        self.view: BoardView = BoardView(game.stage, app.settings, app.speaker)
        self.run: Run = run
        self.referee: Referee = Referee(app, run, game)
        self._successor = successor
        self._budget = BoxBudget(game.stage)
        self.is_short = self._budget.is_short(game.stage)

    @property
    def drivers(self) -> list[KeyboardPlayer]:
        return [player for player in self.game.stage.players if isinstance(player, KeyboardPlayer)]

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def has_much_to_lose(self) -> bool:
        return not (self.is_over or self.is_short) and self.game.stage.tick > 30

    @property
    def speed(self) -> float:
        return self.app.settings.speed / 100

    def enter(self) -> None:
        """Take up the settings, which may have changed, with no key held but pull."""
        self._hand_out_keys()
        for driver in self.drivers:
            driver.timer.chord_wait = self.app.settings.chord_wait
            driver.timer.repeat_gap = TICK_MS / self.speed
            driver.let_go()
            for key in self.app.inputs.held & driver.bindings.pull:
                driver.press(key, self.app.now)

    def close(self) -> None:
        self.referee.close()

    def press(self, key: str) -> None:
        if Shortcut.of(key):
            super().press(key)
        else:
            for driver in self.drivers:
                if driver.lives:  # Or its taps would wait, and be played after an undo.
                    driver.press(key, self.app.now)
            self.take_moves()

    def release(self, key: str) -> None:
        for driver in self.drivers:
            driver.release(key, self.app.now)
        self.take_moves()

    def interrupt(self) -> None:
        self.enter()

    def update(self, seconds: float) -> None:
        self.take_moves()
        self.view.update(seconds, self.speed)
        super().update(seconds)

    def take_moves(self) -> None:
        """Carry out the moves that the keys ask for, as far as the game allows now."""
        raise NotImplementedError

    def show(self, events: list[Event]) -> None:
        """Pass on what has happened to the board and the referee."""
        self.view.show(events)
        if any(event.actor not in self.game.stage for event in events):
            self.is_short = self._budget.is_short(self.game.stage)
        if self.game.is_over and self.referee.judge():
            self.app.speaker.play("win" if self.game.stage.state is State.WON else "lose")

    def undo(self, ticks: int = 1) -> bool:
        if undone := self.game.undo(ticks):
            self.view.switch_to(self.game.stage)
            self._hand_out_keys()  # The players of an earlier tick may have had others.
            self.referee.reopen()
            self.is_short = self.is_short and self._budget.is_short(self.game.stage)
        return undone

    def outcome(self) -> Scene:
        return Outcome(self.app, self.referee, self.restart, self._start)

    def show_help(self) -> None:
        self.app.push(HelpScene(self.app))

    def leave(self) -> None:
        self.referee.leave()

    def restart(self) -> None:
        self.referee.retry(self._start)

    def _hand_out_keys(self) -> None:
        for driver in self.drivers:
            driver.bindings = self.app.controls.bindings(driver.seat, len(self.drivers))

    def _start(self) -> None:
        self.app.replace(self._successor())

    def draw(self, canvas: Canvas) -> None:
        level, stage = self.game.level, self.game.stage
        side = self.side = Sidebar(canvas, covered=self.view.camera.view)
        side.heading(self.referee.caption, level.title)
        side.note(level.tip)
        hud.show_stage(side, level, stage, self.referee.points)
        side.keys([*self._driving_keys(), *self.shortcuts(), PAUSE_KEY])
        self.guide(side, self.view.draw(canvas, side.field))

    def shortcuts(self) -> list[legend.Entry]:
        raise NotImplementedError

    def guide(self, side: Sidebar, marks: Marks) -> None:
        """Tell the player what matters most just now."""
        if self.is_short and not self.game.is_over:
            restart = label_of(Shortcut.RESTART.key)
            side.say(
                f"Too few boxes are left to trap the monsters. Press {restart} to restart.",
                theme.WHITE,
            )

    def _driving_keys(self) -> list[legend.Entry]:
        left, right = self.app.controls.hand(0), self.app.controls.hand(1)
        up, _, _, east = arrows = list(right.arrows)
        hands = [left, right][: len(self.drivers)]
        entries: list[legend.Entry] = [(arrows, "Drive"), ([up, east], "Together: diagonal")]
        if len(hands) > 1:
            entries[:1] = [(list(left.arrows), "Player 1"), (arrows, "Player 2")]
        else:
            entries.append((list(left.direct)[:4], "Diagonals too"))
        if self.game.level.pull:
            entries.append(([key for hand in hands for key in hand.pull], "Hold to pull"))
        if self.game.level.teleports:
            entries.append(([key for hand in hands for key in hand.teleport], "Teleport"))
        return entries
