"""The showcase: each feature in a few seconds, under a caption."""

from warehouse.levels.catalog import built_in
from warehouse.levels.packs import level_ids
from warehouse.modes import SingleLevelMode
from warehouse.rules import State
from warehouse.ui.graphics import theme
from warehouse.ui.input.controls import Shortcut
from warehouse.ui.play.replay import ReplayScene
from warehouse.ui.play.start import start
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import Sidebar

END_SECONDS = 2.5  # How long the last picture of a demo stays.


class DemoScene(ReplayScene):
    """Plays one demo, and then the next. One that was asked for by name plays again instead."""

    name = "Showcase"
    strip_height = 84

    def __init__(self, app: App, level_id: str = "") -> None:
        self._ids = level_ids("showcase")
        self._index = self._ids.index(level_id) if level_id else 0
        self._stays = bool(level_id)
        _, _, name = self._ids[self._index].partition("/")
        caption = f"Demo {self._index + 1} of {len(self._ids)}: {name}"
        super().__init__(app, built_in(self._ids[self._index]), caption)

    def press(self, key: str) -> None:
        meaning = self.app.controls.meaning_of(key)
        if meaning in ("left", "right"):
            self._skip(1 if meaning == "right" else -1)
        elif meaning == "choose" and self.shortcut(key) is not Shortcut.WAIT:
            opening = [] if self.playback.has_ended else self.playback.game.turns
            start(self.app, SingleLevelMode(self.level, "Your turn"), opening)
        else:
            super().press(key)

    def repeat(self, key: str) -> None:
        if self.app.controls.meaning_of(key) in ("up", "down"):
            super().repeat(key)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.playback.ended_for > END_SECONDS:
            self._skip(0 if self._stays else 1)

    def keys(self) -> list[legend.Entry]:
        take_over = (["return"], "Take over the forklift")
        pause = ([self.app.controls.key_of(Shortcut.WAIT)], "Pause")
        return [(["left"], "Previous"), (["right"], "Next"), take_over, pause]

    def guide(self, side: Sidebar) -> None:
        box = side.strip.inflate(-80, -14)
        side.canvas.paragraph(self.level.tip, box, theme.STRONG.sized(24), centred=True)
        if self.playback.game.is_over:
            won = self.playback.game.stage.state is State.WON
            words, colour = ("Cleared!", theme.YELLOW) if won else ("Game over", theme.RED)
            side.canvas.badge(words, (side.field.centerx, side.field.top + 50), 64, colour)

    def _skip(self, step: int) -> None:
        demo = DemoScene(self.app, self._ids[(self._index + step) % len(self._ids)])
        demo._stays = self._stays
        self.app.replace(demo)
