"""When moves are made and ticks end: by the clock, by turns, or for a computer player."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from warehouse.autopilot.hints import Advice, Hint
from warehouse.gameplay.foresight import is_futile, next_happening, next_steps
from warehouse.levels.packs import all_packs
from warehouse.rules import TICK_MS, ComputerPlayer, Move, Player, State, is_built_in
from warehouse.ui.board.marks import Marks
from warehouse.ui.board.playback import TickClock
from warehouse.ui.graphics import theme
from warehouse.ui.input import chords
from warehouse.ui.input.controls import WAYS, Shortcut
from warehouse.ui.menus.help import description
from warehouse.ui.play.wording import count
from warehouse.ui.widgets.sidebar import Sidebar

if TYPE_CHECKING:
    from warehouse.ui.play.scene import PlayScene

REWIND_SPEED = 3
REWIND_TAP = 5  # Ticks that the briefest press takes back.
HINT_SECONDS = 0.007  # Seconds of each frame that a hint may take.
HOW_TURNS_GO = "Time moves when you do. A monster counts down, then its arrow grows big and red."


def pace_for(scene: PlayScene) -> Pace:
    if any(isinstance(player, ComputerPlayer) for player in scene.game.stage.players):
        return ComputerPlay(scene)
    is_turn_based = scene.game.level.turn_based or scene.app.settings.turn_based
    return TurnPlay(scene) if is_turn_based else LivePlay(scene)


class Pace:
    """The part of a PlayScene that runs time, forwards and back. The scene passes on its hooks."""

    reaction_ticks = 0
    """How long the cells that the mouse drives through must stay safe."""
    is_running = False
    """Whether time passes by itself."""
    speed: float = 1
    repeat_gap: float = 160
    """The milliseconds between the steps of a held key."""
    quick_restart_ticks: float = inf
    """A game that is no older than this restarts without asking."""

    def __init__(self, scene: PlayScene) -> None:
        self.scene, self.app, self.game, self.session = scene, scene.app, scene.game, scene.session

    def enter(self) -> None:
        """Hear that the scene has come to the top."""

    def press(self, key: str) -> None:
        """Do what a key that has just gone down does to time: start it, end a turn, or go back."""

    def repeat(self, key: str) -> None:
        """Hear that a key has been held for long enough to count again."""

    def release(self, key: str) -> None:
        """Hear that a key has come up."""

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def take_moves(self) -> None:
        """Carry out the moves that are asked for, as far as the game allows now."""

    def note_change(self) -> None:
        """Hear that the stage has moved on, or back."""

    def guide(self, side: Sidebar, marks: Marks) -> None:
        """Tell the player what matters most just now."""

    def shortcuts(self) -> dict[Shortcut, str]:
        """Label the shortcuts to list."""
        return {}

    def stop(self) -> None:
        """Have time wait for the player's next key."""
        self.is_running = False

    def take_back(self) -> bool:
        """Go back a little way, and say whether there was anything to go back over."""
        return self.scene.undo()


class LivePlay(Pace):
    """Ticks end by the clock, which waits for the first key. A key runs it backwards."""

    reaction_ticks = 4
    quick_restart_ticks = 30

    def enter(self) -> None:
        self.speed = self.scene.speed
        self.repeat_gap = TICK_MS / self.speed
        self._tick_clock = TickClock()
        self._rewind_key = ""

    def press(self, key: str) -> None:
        shortcut = self.scene.shortcut(key)
        if shortcut is Shortcut.UNDO and self._rewind_key:
            self._rewind_key = ""
        elif shortcut is Shortcut.UNDO and self.take_back():
            self._rewind_key = key
        elif shortcut in (None, Shortcut.WAIT) and not self.is_running:
            self.scene.enter()
            self.is_running = self._starts_clock(key)

    def release(self, key: str) -> None:
        if key == self._rewind_key and not self.app.settings.toggle_rewind:
            self._rewind_key = ""

    def take_back(self) -> bool:
        if undone := self.scene.undo(REWIND_TAP):
            self.scene.enter()
            self.stop()
            self.session.score.assist()
            self.app.speaker.play("rewind")
        return undone

    def update(self, seconds: float) -> None:
        if self._rewind_key:
            ticks = self._tick_clock.ticks_in(seconds, REWIND_SPEED)
            if ticks and not self.scene.undo(ticks):
                self._rewind_key = ""
        elif self.is_running:
            if self.speed < 1:
                self.session.score.assist()
            for _ in range(self._tick_clock.ticks_in(seconds, self.speed)):
                self.end_tick()

    def end_tick(self) -> None:
        self.scene.show(self.game.end_tick())
        self.take_moves()

    def take_moves(self) -> None:
        steering = self.scene.steering
        for driver in sorted(steering.drivers, key=lambda each: each.key_timer.waiting_since):
            if self.is_running and driver.can_move and (move := steering.next_move(driver)):
                self.scene.show(self.game.play(move))

    def shortcuts(self) -> dict[Shortcut, str]:
        toggle = "Stop rewinding" if self._rewind_key else "Rewind"
        return {Shortcut.UNDO: toggle if self.app.settings.toggle_rewind else "Hold to rewind"}

    def guide(self, side: Sidebar, marks: Marks) -> None:
        stage = self.game.stage
        if self._rewind_key:
            side.say("Rewinding", theme.BLUE)
            side.canvas.icon("rewind", (side.strip.centerx - 84, side.strip.centery), 34)
        elif self.is_running or self.scene.lacks_boxes:
            self.scene.guide(side)
        else:
            self._say_how_to_start(side)
            for player in stage.players:
                if player in stage:
                    at = self.scene.view.camera.centre(stage.cell_of(player))
                    marks.beacon(at, theme.SEAT_COLOURS[player.seat])

    def _say_how_to_start(self, side: Sidebar) -> None:
        if self.session.is_after_restart:
            self.scene.guide(side)
        elif self.game.has_begun:
            side.say("Drive to go on.")
        elif self.game.level.tip:
            side.say("Drive to begin.")
        elif not is_built_in(goal := type(self.game.stage.goal)):
            side.say(f"{description(goal)} Drive to begin.")
        else:
            side.say("Close all eight sides of every monster. Drive to begin.")

    def _starts_clock(self, key: str) -> bool:
        """Any key does, but for pull, and those that switch or close windows and do not drive."""
        for driver in self.scene.steering.drivers:
            if key in (*driver.bindings.directions, *driver.bindings.teleport):
                return True
            if key in driver.bindings.pull:
                return False
        return not (chords.is_chord(key) or key in chords.MODIFIERS or key == "tab")


class ComputerPlay(LivePlay):
    """A programmer's own players drive, and the clock waits for nobody."""

    is_running = True

    def stop(self) -> None:
        """There is no player to wait for."""

    def end_tick(self) -> None:
        for player in list(self.game.stage.players):
            if self.game.is_over:
                break
            if isinstance(player, ComputerPlayer) and (move := player.next_move(self.game.stage)):
                self.scene.show(self.game.play(move))
        super().end_tick()


class TurnPlay(Pace):
    """A tick ends when a player moves or waits. There is undo, redo and a hint.

    The first hint is the level's idea, if it has one. Only a hint that gives a move is help.
    """

    hint: Hint | None = None

    @property
    def idea(self) -> str:
        """What there is to discover in this level, if its pack says."""
        level_id = self.session.mode.result_id
        return next((p.ideas[level_id] for p in all_packs().values() if level_id in p.ideas), "")

    def enter(self) -> None:
        if not self.game.level.turn_based:
            self.session.score.assist()
        self.note_change()

    def press(self, key: str) -> None:
        if self.scene.shortcut(key) is Shortcut.HINT and self.game.stage.state is not State.WON:
            if self.game.is_over:
                self.scene.undo()
            self._give_hint()
        elif self.scene.shortcut(key) is Shortcut.LONG_WAIT and not self.game.is_over:
            self._wait_for_a_move()
        self.repeat(key)

    def _wait_for_a_move(self) -> None:
        """Wait until something moves, but never into a bite or a blast."""
        ticks, is_harmful = next_happening(self.game.stage)
        for _ in range(ticks - is_harmful):
            self.scene.show(self.game.step(()))
        if is_harmful:
            self.scene.warn("One more turn here would cost a life.")
        elif not ticks:
            self.scene.warn("Nothing is about to move.")

    def _give_hint(self) -> None:
        if self.idea and not self.session.is_idea_given:
            self.session.is_idea_given = True
        else:
            self.hint = self.hint or Hint(self.game)
            self.session.score.assist()

    def repeat(self, key: str) -> None:
        match self.scene.shortcut(key):
            case Shortcut.WAIT:
                self.scene.show(self.game.step(()))
            case Shortcut.UNDO:
                self.app.speaker.play("menu_back" if self.scene.undo() else "refuse")
            case Shortcut.REDO if (events := self.game.redo()) is not None:
                self.scene.show(events)

    def update(self, seconds: float) -> None:
        if self.hint and not self.hint.advice:
            self.hint.work(HINT_SECONDS)

    def take_moves(self) -> None:
        for driver in self.scene.steering.drivers:
            if driver.can_move and (move := self.scene.steering.next_move(driver)):
                self._make(driver, move)

    def _make(self, driver: Player, move: Move) -> None:
        """Play a move. In a puzzle, where every move counts, a bump into a wall is free."""
        stage = self.game.stage
        if move.direction and self.game.level.turn_based and is_futile(stage, move):
            self.scene.view.motion.bump(driver, move.direction)
            self.app.speaker.play("bump")
        else:
            self.scene.show(self.game.step((move,)))

    def shortcuts(self) -> dict[Shortcut, str]:
        hint = "Hint: a move" if self.session.is_idea_given else "Hint: the idea"
        return {
            Shortcut.WAIT: "Wait",
            Shortcut.LONG_WAIT: "Wait for a move",
            Shortcut.UNDO: "Undo",
            Shortcut.REDO: "Redo",
            Shortcut.HINT: hint if self.idea else "Hint",
        }

    def guide(self, side: Sidebar, marks: Marks) -> None:
        if self.hint:
            advice = self.hint.advice
            side.say(self._advise(advice, marks) if advice else "Thinking...", theme.GREEN)
        elif self.session.is_idea_given and not self.scene.lacks_boxes:
            side.say(self.idea, theme.GREEN)
        elif self.scene.lacks_boxes or self.game.has_begun or self.session.is_after_restart:
            self.scene.guide(side)
        elif not self.session.score.banked:  # Whoever has won a level of this run knows.
            side.say(HOW_TURNS_GO)

    def note_change(self) -> None:
        """Drop the hint for the last position, and see what the monsters would do next."""
        self.hint = None
        self.scene.view.next_steps = next_steps(self.game.stage)

    def _advise(self, advice: Advice, marks: Marks) -> str:
        if advice.undo:
            moves = count(advice.undo, "move")
            return f"Hint: undo {moves} with {self.app.controls.label_of(Shortcut.UNDO)}."
        if advice.turn is None:
            return "No win was found from here. Try undoing, or restart."
        stage = self.game.stage
        if not advice.turn or is_futile(stage, move := advice.turn[0]):
            return f"Hint: wait a turn with {self.app.controls.label_of(Shortcut.WAIT)}."
        if not move.direction:
            return "Hint: teleport."
        at = self.scene.view.camera.centre(stage.cell_of(stage.players[move.seat]))
        marks.pointer(at, move.direction, 0.8, theme.GREEN)
        return f"Hint: {'pull' if move.pulling else 'drive'} {WAYS[move.direction]}."
