"""Playing a level: what real-time and turn-based play have in common."""

from __future__ import annotations

from warehouse.gameplay import challenges
from warehouse.levels.box_budget import BoxBudget
from warehouse.modes import Session
from warehouse.modes.overtime import OvertimeMode
from warehouse.modes.running_score import RunningScore
from warehouse.rules import Event, State
from warehouse.ui.audio.cue import Cue, cue_for
from warehouse.ui.board.marks import Marks
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.help import HelpScene
from warehouse.ui.menus.pause import confirm_ending
from warehouse.ui.play import hud
from warehouse.ui.play.driving import DrivingScene
from warehouse.ui.play.multiplier import MultiplierDisplay
from warehouse.ui.play.outcome import Outcome
from warehouse.ui.play.player_card import rescue_prompt
from warehouse.ui.play.run_summary import RunSummary
from warehouse.ui.play.ways_on import SceneMaker, WaysOn
from warehouse.ui.play.wording import title_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Scene
from warehouse.ui.widgets.sidebar import Sidebar

QUICK_RESTART_TICKS = 30  # A game that is no older restarts without asking.


class PlayScene(DrivingScene):
    """Shows one try of a session, and tells the session how it goes.

    A subclass decides when ticks end. `scene_for` makes the scene for the next try or level.
    """

    def __init__(self, app: App, session: Session, scene_for: SceneMaker) -> None:
        game = session.game
        super().__init__(app, game)
        self.session: Session = session
        self.score: RunningScore = session.run.score
        self.multiplier: MultiplierDisplay = MultiplierDisplay(
            game.stage, app.settings, app.speaker
        )
        self._caption = session.run.mode.caption
        self._ways_on = WaysOn(app, session, scene_for)
        self._is_challenge_met = challenges.is_met(game.level, game.stage)
        self._budget = BoxBudget(game.stage)
        self.is_short = self._budget.is_short(game.stage)

    @property
    def is_kept(self) -> bool:
        return self.session.is_kept

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def points(self) -> int:
        return self.session.run.points(self.game.stage)

    @property
    def music(self) -> Cue:
        return cue_for(self.view.zone.key, self.game.stage)

    @property
    def has_much_to_lose(self) -> bool:
        return not (self.is_over or self.is_short) and self.game.stage.tick > QUICK_RESTART_TICKS

    def autosave(self) -> None:
        self.session.autosave()

    def close(self) -> None:
        self.session.save()

    def press(self, key: str) -> None:
        shortcut = self.shortcut(key)
        if shortcut is Shortcut.UNDO and self.session.can_undo_restart:
            self.app.speaker.play("rewind")
            self._ways_on.undo_restart()
        elif shortcut is Shortcut.RESTART and self.session.run.is_retry_costly(self.game.stage):
            confirm_ending(self.app, self.points, self.restart)
        else:
            super().press(key)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.view.update(seconds, self.speed)
        self.multiplier.follow(self.game.stage, seconds)

    def show(self, events: list[Event]) -> None:
        """Pass on what has happened to the board, and the end of the game to the session."""
        self.view.show(events)
        self._cheer_challenge()
        self.steering.drop_taps_of_the_dead()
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
            self.steering.hand_out_keys()  # The players of an earlier tick may have had others.
            self.is_short = self.is_short and self._budget.is_short(self.game.stage)
        return undone

    def take_back(self) -> bool:
        """Go back a little way, and say whether there was anything to go back over."""
        return self.undo()

    def outcome(self) -> Scene:
        mode = self.session.run.mode
        if isinstance(mode, OvertimeMode) and self.game.stage.state is State.LOST:
            return RunSummary(self.app, self.session, mode, self._ways_on, self.take_back)
        return Outcome(self.app, self.session, self._ways_on, self.take_back)

    def show_help(self) -> None:
        self.app.push(HelpScene(self.app))

    def leave(self) -> None:
        self._ways_on.leave()

    def restart(self) -> None:
        self._ways_on.restart()

    def draw(self, canvas: Canvas) -> None:
        level, stage = self.game.level, self.game.stage
        side = self.side = Sidebar(canvas, zone=self.view.zone)
        side.heading(self._caption, title_of(level))
        side.note(level.tip)
        is_assisted = self.score.is_try_assisted
        hud.show_stage(
            side, level, stage, self.points, self.multiplier, is_assisted, self.game.teamwork
        )
        self.draw_controls(side)
        marks = self.draw_board(side)
        if self.warning:
            side.say(self.warning, theme.WHITE)
        else:
            self.guide(side, marks)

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
