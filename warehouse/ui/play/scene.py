"""Playing a level."""

from functools import partial
from math import ceil
from pathlib import Path

from pygame import BUTTON_RIGHT, Rect, Vector2

from warehouse.gameplay import challenges
from warehouse.gameplay.playthrough import Playthrough
from warehouse.levels.box_budget import BoxBudget
from warehouse.modes import Session
from warehouse.rules import UPGRADES, BossMonster, Event, State
from warehouse.ui.audio.cue import Cue, cue_for
from warehouse.ui.board.coach import Coach
from warehouse.ui.board.view import BoardView
from warehouse.ui.breakout import offer_bonus
from warehouse.ui.game_scene import GameScene
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.menus.help import HelpScene, description
from warehouse.ui.menus.pause import confirm_ending
from warehouse.ui.menus.scores import ask_for_name
from warehouse.ui.play import hud, overtime
from warehouse.ui.play.multiplier import MultiplierDisplay
from warehouse.ui.play.outcome import Outcome
from warehouse.ui.play.pace import Pace, pace_for
from warehouse.ui.play.steering import Steering
from warehouse.ui.play.story import cutscene
from warehouse.ui.play.wording import title_of
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action, Scene
from warehouse.ui.shell.stray_keys import CLICK
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import STRIP, Sidebar
from warehouse.ui.zones import zone_of

WARNING_MS = 2500
NOTE_COLUMNS, NOTE_HEIGHT = 3, 108  # The cards that describe upgrades while the game is paused.


class PlayScene(GameScene):
    """Shows the try that a session has in play.

    Its Steering turns input into moves, and its Pace decides when they are made and ticks end.
    """

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        game = session.game
        self.session: Session = session
        self.game: Playthrough = game
        self.view: BoardView = BoardView(game.stage, app.settings, app.speaker, zone_of(game.level))
        self.pace: Pace = pace_for(self)
        reaction = self.pace.reaction_ticks
        self.steering: Steering = Steering(app, game, self.view, reaction, self.warn)
        if self.steering.drivers:
            self.view.coach = Coach(app.profile.lessons(), app.profile.learn, app.controls)
        self.multiplier = MultiplierDisplay(game.stage, app.settings, app.speaker)
        self._caption = session.mode.caption_in(app.profile, session.score)
        self._is_challenge_met = challenges.is_met(game.level, game.stage)
        self._budget = BoxBudget(game.stage)
        self.lacks_boxes = self._budget.is_short(game.stage)
        """Whether too few boxes are left to win."""
        self._warning, self._warned_until = "", 0.0

    @property
    def is_kept(self) -> bool:
        return self.session.is_kept

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def has_much_to_lose(self) -> bool:
        is_long = self.game.stage.tick > self.pace.quick_restart_ticks
        return is_long and not (self.is_over or self.lacks_boxes)

    @property
    def seats(self) -> int:
        return len(self.steering.drivers)

    @property
    def music(self) -> Cue:
        return cue_for(self.view.zone.key, self.game.stage)

    @property
    def warning(self) -> str:
        return self._warning if self.app.now < self._warned_until else ""

    # What comes before and after this try.

    def introduce(self) -> None:
        """Open what comes before the level: a bonus round, upgrades, a zone or a boss."""
        app, session = self.app, self.session
        if number := session.mode.bonus_round:
            offer_bonus(app, number, lambda won: self.go_on(partial(session.end_bonus_round, won)))
        elif scene := overtime.introduction(self) or cutscene.introduction(app, session):
            app.push(scene)

    def outcome(self) -> Scene:
        return overtime.outcome(self) or Outcome(self)

    def go_on(self, move_session_on: Action) -> None:
        """Have the session move to another try or level, and show that in place of this one."""
        move_session_on()
        self.app.replace(scene := PlayScene(self.app, self.session))
        scene.introduce()

    def restart(self) -> None:
        self.go_on(self.session.restart)

    def leave(self) -> None:
        """Close the game. The end of a run that has won a level is the time to ask for a name."""
        session = self.session
        session.save()
        if session.is_kept or not (session.score.banked or session.state is State.WON):
            self.app.pop()
            return
        if not session.line.needs_name and (place := session.line.place) is not None:
            self.app.toasts.show(f"That score is number {place + 1} in the top ten.")
        ask_for_name(self.app, session.line, self.app.pop)

    def show_help(self) -> None:
        self.pace.stop()
        self.app.push(HelpScene(self.app))

    def drop(self, path: Path) -> None:
        self.pace.stop()
        super().drop(path)

    def autosave(self) -> None:
        self.session.autosave()

    def close(self) -> None:
        self.session.save()

    # Input.

    def enter(self) -> None:
        self.pace.enter()
        self.steering.reset(self.pace.repeat_gap)

    def interrupt(self) -> None:
        self.enter()
        if self.pace.is_running and not self.is_over:
            self.pause(is_unasked=True)

    def recover(self) -> None:
        """Go on from the last whole tick, after an error in a programmer's own class."""
        self.view.switch_to(self.game.stage)
        self.pause()

    def press(self, key: str) -> None:
        shortcut, session = self.shortcut(key), self.session
        if shortcut is Shortcut.UNDO and session.is_after_restart:
            self.app.speaker.play("rewind")
            self.go_on(session.undo)
        elif shortcut is Shortcut.RESTART and session.ends_run and session.score.banked:
            confirm_ending(self.app, session.points, self.restart)
        else:
            if not self.steering.is_second_players(key):
                self._warning = ""
                self.steering.stop_mouse(hide=key != self._clicked_key)
            self.pace.press(key)
            if shortcut:
                super().press(key)
            else:
                self.steering.press(key)
                self.pace.take_moves()

    def repeat(self, key: str) -> None:
        self.pace.repeat(key)

    def release(self, key: str) -> None:
        self.pace.release(key)
        self.steering.release(key)
        self.pace.take_moves()

    def point(self, at: Vector2) -> None:
        self.steering.pointer.move_to(at)

    def click(self, at: Vector2, button: int) -> None:
        steering, self._warning = self.steering, ""
        steering.pointer.at = at
        cell, ground = steering.pointer.cell, steering.mouse.ground
        if button == BUTTON_RIGHT and not (cell and steering.mouse.can_pull(cell)):
            self.pause()
        elif cell and ground and steering.drivers:
            self.app.inputs.is_mouse_driving = True
            if cell == ground.here:
                self.hold_key(self.app.controls.key_of(Shortcut.WAIT))
            else:
                self.pace.press(CLICK)
                is_pulling = button == BUTTON_RIGHT or steering.is_pulling
                steering.mouse.start(cell, is_pulling, self.app.now)
                self.pace.take_moves()
        else:
            super().click(at, button)

    def unclick(self, at: Vector2, button: int) -> None:
        super().unclick(at, button)
        self.steering.mouse.is_dragging = False

    # The game.

    def update(self, seconds: float) -> None:
        self.pace.update(seconds)
        self.pace.take_moves()
        self.steering.mouse.hover(self.steering.pointer.cell, self.steering.is_pulling)
        super().update(seconds)
        self.view.update(seconds, self.pace.speed)
        self.multiplier.follow(self.game.stage, seconds)

    def show(self, events: list[Event]) -> None:
        """Pass on what has happened to the board, and the end of the game to the session."""
        level, stage = self.game.level, self.game.stage
        self.view.show(events)
        was_met, self._is_challenge_met = self._is_challenge_met, challenges.is_met(level, stage)
        if self._is_challenge_met and not was_met and not challenges.is_limit(level):
            self.app.speaker.play("challenge")
        self.steering.clear_dead_players_keys()
        if any(event.actor not in stage for event in events):
            self.lacks_boxes = self._budget.is_short(stage)
        if self.is_over and not self.session.is_finished:
            self.session.finish()
            self.app.speaker.play("win" if stage.state is State.WON else "lose")
        self.pace.note_change()

    def undo(self, ticks: int = 1) -> bool:
        """Take back some ticks of this try, and say whether there were any."""
        if undone := self.game.has_begun and self.session.undo(ticks):
            self.view.switch_to(self.game.stage)
            self.steering.bind_keys()  # The players of an earlier tick may have had others.
            self.lacks_boxes = self.lacks_boxes and self._budget.is_short(self.game.stage)
            self.pace.note_change()
        return undone

    def warn(self, why: str) -> None:
        """Say for a moment why something that was asked for was not done."""
        self._warning, self._warned_until = why, self.app.now + WARNING_MS
        self.app.speaker.play("refuse")

    def draw(self, canvas: Canvas) -> None:
        game, level = self.game, self.game.level
        points, is_assisted = self.session.points, self.session.score.are_stars_assisted
        side = self.side = Sidebar(canvas, zone=self.view.zone)
        side.heading(self._caption, title_of(level))
        side.note(level.tip)
        hud.show_stage(side, level, game.stage, points, self.multiplier, is_assisted, game.teamwork)
        shortcuts = {Shortcut.RESTART: "Restart", Shortcut.PAUSE: "Pause, help, exit"}
        self.steering.list_keys(side, self.pace.shortcuts() | shortcuts)
        marks = self.view.draw(canvas, side.field, scenery=side.scenery)
        self.steering.draw(marks)
        if self.warning:
            side.say(self.warning, theme.WHITE)
        else:
            self.pace.guide(side, marks)

    def pause_note(self) -> str:
        """Give the lives and a boss's life, which the menu hides, and under them the tip."""
        stage, level = self.game.stage, self.game.level
        lives = "Lives: " + " and ".join(str(player.lives) for player in stage.players)
        bosses = [f"Traps to go: {m.life}" for m in stage.monsters if isinstance(m, BossMonster)]
        return level.tip if level.turn_based else "\n".join([lives, *bosses[:1], level.tip])

    def draw_paused(self, canvas: Canvas) -> Sidebar:
        """Draw the whole board, and under it what each of the level's upgrades does."""
        held = [UPGRADES[word] for word in self.game.level.upgrades]
        rows = ceil(len(held) / NOTE_COLUMNS)
        side = Sidebar(canvas, max(STRIP, rows * (NOTE_HEIGHT + 6) + 10), self.view.zone)
        self.view.draw(canvas, side.field, scenery=side.scenery)
        size = ((side.strip.width - 28) // NOTE_COLUMNS, NOTE_HEIGHT)
        cards = grid(Rect(side.strip.move(8, 8).topleft, size), NOTE_COLUMNS, gap=6)
        for kind, card in zip(held, cards, strict=False):
            canvas.panel(card)
            canvas.icon(art.icon_of(kind), (card.left + 26, card.top + 22), 34)
            canvas.text(kind.name, (card.left + 52, card.top + 22), theme.BUTTON.sized(22))
            words = Rect(card.left + 10, card.top + 40, card.width - 18, card.height - 42)
            canvas.paragraph(description(kind), words, theme.BODY.sized(15))
        return side

    def guide(self, side: Sidebar) -> None:
        """Tell the player what matters most just now, when the pace has nothing to say."""
        label_of = self.app.controls.label_of
        if self.session.is_after_restart:
            side.say(f"Drive to begin, or press {label_of(Shortcut.UNDO)} to undo the restart.")
        elif prompt := hud.rescue_prompt(self.game.stage):
            side.say(prompt, theme.GREEN)
        elif self.lacks_boxes and not self.is_over:
            advice = f"Press {label_of(Shortcut.RESTART)} to restart."
            side.say(f"Too few boxes are left to trap the monsters. {advice}", theme.WHITE)
