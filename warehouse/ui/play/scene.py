"""Playing a level: what real-time and turn-based play have in common."""

from __future__ import annotations

from warehouse.gameplay import challenges
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.box_budget import BoxBudget
from warehouse.modes import Session
from warehouse.modes.running_score import RunningScore
from warehouse.rules import Event, KeyboardPlayer, State
from warehouse.rules.key_timer import TICK_MS
from warehouse.ui.audio.cue import Cue, cue_for
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.game_scene import PAUSE_KEY, GameScene
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.input.keys import label_of
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.menus.pause import confirm_ending
from warehouse.ui.play import hud
from warehouse.ui.play.multiplier import MultiplierDisplay
from warehouse.ui.play.outcome import Outcome
from warehouse.ui.play.ways_on import SceneMaker, WaysOn
from warehouse.ui.play.wording import title_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.zones import zone_of

QUICK_RESTART_TICKS = 30  # A game that is no older restarts without asking.


class PlayScene(GameScene):
    """Shows one try of a session: keys go to the KeyboardPlayers, and their moves to the game.

    A subclass decides when ticks end. `scene_for` makes the scene for the next try or level.
    """

    def __init__(self, app: App, session: Session, scene_for: SceneMaker) -> None:
        super().__init__(app)
        game = session.game
        self.session: Session = session
        self.game: Playthrough = game
        self.score: RunningScore = session.run.score
        self.view: BoardView = BoardView(game.stage, app.settings, app.speaker, zone_of(game.level))
        self.multiplier: MultiplierDisplay = MultiplierDisplay(
            game.stage, app.settings, app.speaker
        )
        self._caption = session.run.mode.caption
        self._ways_on = WaysOn(app, session, scene_for)
        self._is_challenge_met = challenges.is_met(game.level, game.stage)
        self._budget = BoxBudget(game.stage)
        self.is_short = self._budget.is_short(game.stage)

    @property
    def drivers(self) -> list[KeyboardPlayer]:
        return [player for player in self.game.stage.players if isinstance(player, KeyboardPlayer)]

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def points(self) -> int:
        return self.session.run.points(self.game.stage)

    @property
    def tip(self) -> str:
        return self.game.level.tip

    @property
    def music(self) -> Cue:
        return cue_for(self.view.zone.key, self.game.stage)

    @property
    def has_much_to_lose(self) -> bool:
        return not (self.is_over or self.is_short) and self.game.stage.tick > QUICK_RESTART_TICKS

    def enter(self) -> None:
        """Take up the settings, which may have changed, with no key held but pull."""
        self._hand_out_keys()
        for driver in self.drivers:
            driver.timer.chord_wait = self.app.settings.chord_wait
            driver.timer.repeat_gap = TICK_MS / self.speed
            driver.timer.let_go()
            for key in self.app.inputs.held & driver.bindings.pull:
                driver.press(key, self.app.now)

    def autosave(self) -> None:
        self.session.autosave()

    def close(self) -> None:
        self.session.save()

    def press(self, key: str) -> None:
        shortcut = Shortcut.of(key)
        if shortcut is Shortcut.UNDO and self.session.can_undo_restart:
            self.app.speaker.play("rewind")
            self._ways_on.undo_restart()
        elif shortcut is Shortcut.RESTART and self.session.run.is_retry_costly(self.game.stage):
            confirm_ending(self.app, self.points, self.restart)
        elif shortcut:
            self.control_time(key)
            super().press(key)
        else:
            self.control_time(key)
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
        self.multiplier.follow(self.game.stage, seconds)
        super().update(seconds)

    def control_time(self, key: str) -> None:
        """Do what a key that has just gone down does to time: start it, end a turn, or go back."""
        raise NotImplementedError

    def take_moves(self) -> None:
        """Carry out the moves that the keys ask for, as far as the game allows now."""
        raise NotImplementedError

    def show(self, events: list[Event]) -> None:
        """Pass on what has happened to the board, and the end of the game to the session."""
        self.view.show(events)
        self._cheer_challenge()
        if any(event.actor not in self.game.stage for event in events):
            self.is_short = self._budget.is_short(self.game.stage)
        if self.game.is_over and not self.session.attempt.is_finished:
            self.session.finish()
            self.app.speaker.play("win" if self.game.stage.state is State.WON else "lose")

    def _cheer_challenge(self) -> None:
        was_met = self._is_challenge_met
        self._is_challenge_met = challenges.is_met(self.game.level, self.game.stage)
        if self._is_challenge_met and not was_met and not challenges.is_limit(self.game.level):
            self.app.speaker.play("challenge")

    def undo(self, ticks: int = 1) -> bool:
        if undone := self.session.attempt.undo(ticks):
            self.view.switch_to(self.game.stage)
            self._hand_out_keys()  # The players of an earlier tick may have had others.
            self.is_short = self.is_short and self._budget.is_short(self.game.stage)
        return undone

    def outcome(self) -> Scene:
        return Outcome(self.app, self.session, self._ways_on)

    def show_help(self) -> None:
        self.app.push(HelpScene(self.app))

    def leave(self) -> None:
        self._ways_on.leave()

    def restart(self) -> None:
        self._ways_on.restart()

    def _hand_out_keys(self) -> None:
        for driver in self.drivers:
            driver.bindings = self.app.controls.bindings(driver.seat, len(self.drivers))

    def draw(self, canvas: Canvas) -> None:
        level, stage = self.game.level, self.game.stage
        side = self.side = Sidebar(canvas, zone=self.view.zone)
        side.heading(self._caption, title_of(level))
        side.note(self.tip)
        hud.show_stage(side, level, stage, self.points, self.multiplier, self.score.is_try_assisted)
        driving = hud.driving_keys(self.app.controls, level, len(self.drivers))
        side.keys([*driving, *self.shortcuts(), PAUSE_KEY])
        self.guide(side, self.view.draw(canvas, side.field, scenery=side.scenery))

    def shortcuts(self) -> list[legend.Entry]:
        raise NotImplementedError

    def guide(self, side: Sidebar, marks: Marks) -> None:
        """Tell the player what matters most just now."""
        if self.session.can_undo_restart:
            side.say(f"Drive to begin, or press {label_of(Shortcut.UNDO.key)} to undo the restart.")
        elif self.is_short and not self.game.is_over:
            restart = label_of(Shortcut.RESTART.key)
            side.say(
                f"Too few boxes are left to trap the monsters. Press {restart} to restart.",
                theme.WHITE,
            )
        else:
            self.multiplier.draw_fuse(side.canvas, side.strip.center)
