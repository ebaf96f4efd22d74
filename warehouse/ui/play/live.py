"""Real-time play."""

from pathlib import Path

from warehouse.ui.board.marks import Marks
from warehouse.ui.board.playback import TickClock
from warehouse.ui.graphics import theme
from warehouse.ui.input import chords
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.play.scene import PlayScene
from warehouse.ui.widgets.sidebar import Sidebar

REWIND_SPEED = 3
REWIND_TAP = 5  # Ticks that the briefest press takes back.


class LivePlay(PlayScene):
    """Ticks end by the clock, which waits for the first key. A key runs it backwards."""

    reaction_ticks = 4
    _is_running = False

    def enter(self) -> None:
        super().enter()
        self._tick_clock = TickClock()
        self._rewind_key = ""

    def control_time(self, key: str) -> None:
        shortcut = self.shortcut(key)
        if shortcut is Shortcut.UNDO and self._rewind_key:
            self._rewind_key = ""
        elif shortcut is Shortcut.UNDO and self.take_back():
            self._rewind_key = key
        elif shortcut in (None, Shortcut.WAIT) and not self._is_running:
            self.enter()
            self._is_running = self._starts_clock(key)

    def take_back(self) -> bool:
        if undone := self.undo(REWIND_TAP):
            self.enter()
            self._is_running = False
            self.score.assist()
            self.app.speaker.play("rewind")
        return undone

    def _starts_clock(self, key: str) -> bool:
        """Any key does, but for pull, and those that switch or close windows and do not drive."""
        for driver in self.drivers:
            if key in (*driver.bindings.directions, *driver.bindings.teleport):
                return True
            if key in driver.bindings.pull:
                return False
        return not (chords.is_chord(key) or key in chords.MODIFIERS or key == "tab")

    def release(self, key: str) -> None:
        if key == self._rewind_key and not self.app.settings.toggle_rewind:
            self._rewind_key = ""
        super().release(key)

    def show_help(self) -> None:
        self._is_running = False
        super().show_help()

    def drop(self, path: Path) -> None:
        self._is_running = False
        super().drop(path)

    def interrupt(self) -> None:
        super().interrupt()
        if self._is_running and not self.game.is_over:
            self.pause(is_unasked=True)

    def update(self, seconds: float) -> None:
        if self._rewind_key:
            ticks = self._tick_clock.ticks_in(seconds, REWIND_SPEED)
            if ticks and not self.undo(ticks):
                self._rewind_key = ""
        elif self._is_running:
            if self.speed < 1:
                self.score.assist()
            for _ in range(self._tick_clock.ticks_in(seconds, self.speed)):
                self.show(self.game.end_tick())
                self.take_moves()
        super().update(seconds)

    def take_moves(self) -> None:
        for driver in sorted(self.drivers, key=lambda driver: driver.key_timer.waiting_since):
            if self._is_running and driver.can_move and (move := self.next_move(driver)):
                self.show(self.game.play(move))

    def shortcuts(self) -> dict[Shortcut, str]:
        toggle = "Stop rewinding" if self._rewind_key else "Rewind"
        label = toggle if self.app.settings.toggle_rewind else "Hold to rewind"
        return {Shortcut.UNDO: label} | super().shortcuts()

    def guide(self, side: Sidebar, marks: Marks) -> None:
        stage = self.game.stage
        if self._rewind_key:
            side.say("Rewinding", theme.BLUE)
            side.canvas.icon("rewind", (side.strip.centerx - 84, side.strip.centery), 34)
        elif self._is_running or self.is_short:
            super().guide(side, marks)
        else:
            self._invite(side, marks)
            for player in stage.players:
                if player in stage:
                    at = self.view.camera.centre(stage.cell_of(player))
                    marks.beacon(at, theme.SEAT_COLOURS[player.seat])

    def _invite(self, side: Sidebar, marks: Marks) -> None:
        """Say how to start the clock."""
        if self.session.can_undo_restart:
            super().guide(side, marks)
        elif self.game.has_begun:
            side.say("Drive to go on.")
        elif self.game.level.tip:
            side.say("Drive to begin.")
        else:
            side.say("Close all eight sides of every monster. Drive to begin.")
