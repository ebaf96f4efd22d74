"""Playing a level: what real-time and turn-based play have in common."""

from __future__ import annotations

from warehouse.gameplay import challenges
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.box_budget import BoxBudget
from warehouse.modes import Session
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.running_score import RunningScore
from warehouse.rules import Event, KeyboardPlayer, State
from warehouse.rules.key_timer import TICK_MS
from warehouse.ui.audio.cue import Cue, cue_for
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.view import BoardView
from warehouse.ui.game_scene import GameScene
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.menus.pause import confirm_ending
from warehouse.ui.play import hud
from warehouse.ui.play.key_list import driving_keys
from warehouse.ui.play.multiplier import MultiplierDisplay
from warehouse.ui.play.outcome import Outcome
from warehouse.ui.play.player_card import rescue_prompt
from warehouse.ui.play.run_summary import RunSummary
from warehouse.ui.play.ways_on import SceneMaker, WaysOn
from warehouse.ui.play.wording import title_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.zones import zone_of

QUICK_RESTART_TICKS = 30  # A game that is no older restarts without asking.
WARNING_MS = 2500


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
        self._warning, self._warned_until = "", 0.0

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

    @property
    def repeat_gap(self) -> float:
        """The milliseconds between the steps of a held key."""
        return TICK_MS / self.speed

    def enter(self) -> None:
        """Take up the settings, which may have changed, with no key held but pull."""
        self._hand_out_keys()
        settings = self.app.settings
        for driver in self.drivers:
            timer = driver.timer
            timer.chord_wait, timer.repeat_delay = settings.chord_wait, settings.repeat_delay
            timer.repeat_gap, timer.latches = self.repeat_gap, settings.toggle_pull
            timer.let_go()
            for key in () if timer.latches else self.app.inputs.held & driver.bindings.pull:
                driver.press(key, self.app.now)

    def autosave(self) -> None:
        self.session.autosave()

    def close(self) -> None:
        self.session.save()

    def press(self, key: str) -> None:
        shortcut, self._warned_until = self.shortcut(key), 0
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
        for driver in self.drivers:
            if not driver.lives:  # Or its last taps would be played on its rescue.
                driver.timer.let_go()
        if any(event.actor not in self.game.stage for event in events):
            self.is_short = self._budget.is_short(self.game.stage)
        if self.game.is_over and not self.session.attempt.is_finished:
            self.session.finish()
            self.app.speaker.play("win" if self.game.stage.state is State.WON else "lose")

    def warn(self, why: str) -> None:
        """Say for a moment why something that was asked for was not done."""
        self._warning, self._warned_until = why, self.app.now + WARNING_MS
        self.app.speaker.play("refuse")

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
        mode = self.session.run.mode
        if isinstance(mode, OvertimeMode) and self.game.stage.state is State.LOST:
            return RunSummary(self.app, self.session, mode, self._ways_on)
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
        is_assisted = self.score.is_try_assisted
        hud.show_stage(
            side, level, stage, self.points, self.multiplier, is_assisted, self.game.teamwork
        )
        controls = self.app.controls
        labels = self.shortcuts() | {
            Shortcut.RESTART: "Restart",
            Shortcut.PAUSE: "Pause, help, quit",
        }
        listed = [
            ([key], label) for each, label in labels.items() if (key := controls.key_of(each))
        ]
        side.keys([*driving_keys(controls, self.drivers), *listed])
        marks = self.view.draw(canvas, side.field, scenery=side.scenery)
        if self.app.now < self._warned_until:
            side.say(self._warning, theme.WHITE)
        else:
            self.guide(side, marks)

    def shortcuts(self) -> dict[Shortcut, str]:
        """Label the shortcuts that belong to this way of playing."""
        raise NotImplementedError

    def guide(self, side: Sidebar, marks: Marks) -> None:
        """Tell the player what matters most just now."""
        label_of = self.app.controls.label_of
        if self.session.can_undo_restart:
            side.say(f"Drive to begin, or press {label_of(Shortcut.UNDO)} to undo the restart.")
        elif prompt := rescue_prompt(self.game.stage):
            side.say(prompt, theme.GREEN)
        elif self.is_short and not self.game.is_over:
            restart = label_of(Shortcut.RESTART)
            side.say(
                f"Too few boxes are left to trap the monsters. Press {restart} to restart.",
                theme.WHITE,
            )
        else:
            self.multiplier.draw_fuse(side.canvas, side.strip.center)
