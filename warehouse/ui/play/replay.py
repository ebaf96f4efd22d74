"""Watching a level's stored moves."""

import re
from datetime import datetime

from pygame import Rect

from warehouse.levels import Level
from warehouse.levels.format.writer import save_level
from warehouse.ui.audio.cue import Cue, cue_for
from warehouse.ui.board.playback import Playback
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.play import hud
from warehouse.ui.play.multiplier import MultiplierDisplay
from warehouse.ui.play.wording import title_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import STRIP, Sidebar, SidebarScene

SLOWEST, FASTEST = 0.125, 8
LONGEST_FILE_NAME = 40


class ReplayScene(SidebarScene):
    """Plays a recording, with pause, single steps both ways, and speed. It can be taken over."""

    name = "replay"
    strip_height = STRIP

    def __init__(self, app: App, level: Level, caption: str = "Replay") -> None:
        super().__init__(app)
        self.level: Level = level
        self.caption = caption
        self.playback: Playback = Playback(level, app.settings, app.speaker)
        self._multiplier = MultiplierDisplay(self.playback.game.stage, app.settings, app.speaker)

    @property
    def music(self) -> Cue:
        return cue_for(self.playback.view.zone.key, self.playback.game.stage)

    @property
    def is_still(self) -> bool:
        return self.playback.is_paused and self.playback.view.is_at_rest

    def press(self, key: str) -> None:
        shortcut, meaning = self.shortcut(key), self.app.controls.meaning_of(key)
        if shortcut is Shortcut.RESTART:
            self.playback.restart()
        elif shortcut is Shortcut.HINT:
            self.app.toasts.show(self._save())
        elif meaning == "back":
            self.app.pop()
        elif shortcut in (Shortcut.WAIT, Shortcut.PAUSE):
            self.playback.is_paused = not self.playback.is_paused
        elif meaning == "choose":
            self.playback.is_paused = True
            self.app.play_from(self.app, self.playback.game)
        else:
            self.repeat(key)

    def repeat(self, key: str) -> None:
        match self.app.controls.meaning_of(key):
            case "right":
                self.playback.is_paused = True
                self.playback.step()
            case "left":
                self.playback.is_paused = True
                self.playback.step_back()
            case "up":
                self.playback.speed = min(self.playback.speed * 2, FASTEST)
            case "down":
                self.playback.speed = max(self.playback.speed / 2, SLOWEST)

    def update(self, seconds: float) -> None:
        self.playback.update(seconds)
        self._multiplier.follow(self.playback.game.stage, seconds)

    def recover(self) -> None:
        """Stop at the last whole tick, after an error in a programmer's own class."""
        self.playback.is_paused = True
        self.playback.view.switch_to(self.playback.game.stage)

    def draw(self, canvas: Canvas) -> None:
        stage, teamwork = self.playback.game.stage, self.playback.game.teamwork
        side = self.side = Sidebar(canvas, self.strip_height, zone=self.playback.view.zone)
        side.heading(self.caption, title_of(self.level))
        points = stage.score.total
        hud.show_stage(side, self.level, stage, points, self._multiplier, teamwork=teamwork)
        self._draw_progress(canvas, side.card(58))
        again = ([self.app.controls.key_of(Shortcut.RESTART)], "Watch it again")
        side.keys([*self.keys(), again, (["escape"], "Back")])
        self.playback.view.draw(canvas, side.field, scenery=side.scenery)
        self.guide(side)

    def keys(self) -> list[legend.Entry]:
        key_of = self.app.controls.key_of
        return [
            (["return"], "Play from here"),
            (["left", "right"], "Step"),
            (["up", "down"], "Faster, slower"),
            ([key_of(Shortcut.WAIT)], "Pause"),
            ([key_of(Shortcut.HINT)], "Save as a file"),
        ]

    def guide(self, side: Sidebar) -> None:
        if self.playback.game.is_over:
            side.say(f"The stage was {self.playback.game.stage.state}.")

    def _save(self) -> str:
        """Write the replay where it can be found and shared, and say how that went."""
        if not self.app.profile.folder:
            return "There is no folder to save replays in."
        name = "-".join(re.findall(r"\w+", self.level.title.lower()))[:LONGEST_FILE_NAME] or "game"
        path = self.app.profile.folder / "replays" / f"{name}-{datetime.now():%Y%m%d-%H%M%S}.txt"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            save_level(self.level, path)
        except OSError as error:
            return f"Cannot save the replay: {error.strerror}."
        return f"Saved as {path}"

    def _draw_progress(self, canvas: Canvas, card: Rect) -> None:
        tick, length = self.playback.game.stage.tick, len(self.level.moves)
        state = "The end" if self.playback.has_ended else f"Speed x{self.playback.speed:g}"
        state = "Paused" if self.playback.is_paused else state
        canvas.text(state, (card.left, card.top + 13), theme.STRONG)
        canvas.text(f"{tick} / {length}", (card.right, card.top + 13), theme.NOTE, "midright")
        canvas.meter(Rect(card.left, card.top + 32, card.width, 10), tick / max(1, length))
