"""What each key and gamepad button does on the editor's board."""

from warehouse.levels.editing.map_edits import BELTS, is_a, tile_at
from warehouse.levels.level import Setup
from warehouse.rules import Door, Monster
from warehouse.ui.editor.commands import EditorActions
from warehouse.ui.editor.forms import MonsterForm
from warehouse.ui.editor.waves import open_waves
from warehouse.ui.editor.work_area import WorkArea
from warehouse.ui.input.chords import chord_of, modifiers, without_modifiers
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import WAYS

SHIFT_CELLS = 10  # How far an arrow goes with Shift.
REPEATING = ("ctrl+Z", "ctrl+Y", "ctrl+shift+Z", "tab", "shift+tab", "pad_lb", "pad_rb")


class EditorKeys:
    """Runs a key's command if that has anything to do, and otherwise acts at the cursor."""

    def __init__(self, app: App, area: WorkArea, actions: EditorActions) -> None:
        self._app = app
        self._area = area
        self._draft = area.draft
        self._palette = area.palette
        self._actions = actions

    @property
    def hints(self) -> list[legend.Entry]:
        """The keys that matter most just now."""
        area, level = self._area, self._draft.level
        actor, floor, _ = tile_at(level, area.cursor)
        if area.selector.selection:
            verb = "Put it down" if area.tool.is_down else "Move it"
            return [(["space"], verb), (["ctrl", "R"], "Rotate"), (["escape"], "Let go")]
        if area.tool.outline:
            return [(["space"], "End here"), (["escape"], "Cancel")]
        if area.tool is area.selector:
            return [(["space"], "Select from here"), (["ctrl", "A"], "Select all")]
        if is_a(actor, Monster):
            return [(["return"], "Set it up"), (["ctrl", "R"], "Turn it")]
        if is_a(floor, Door):
            return [(["return"], "Waves")]
        if floor in BELTS.values():
            return [(["ctrl", "R"], "Turn the belt")]
        return [(["space"], "Paint"), (["delete"], "Erase"), (["tab"], "Brush")]

    def press(self, key: str) -> None:
        chord = chord_of(key, self._app.inputs.held)
        if chord == "escape" and self._area.put_away():
            return
        if command := self._actions.ready_for(chord):
            self._draft.settle()
            command.run()
        else:
            self._work(key, chord)

    def repeat(self, key: str) -> None:
        (self.press if chord_of(key, self._app.inputs.held) in REPEATING else self._steer)(key)

    def set_up(self) -> None:
        """Open the form for the monster or the door at the cursor, or else turn a belt."""
        level, cell = self._draft.level, self._area.cursor
        actor, floor, _ = tile_at(level, cell)
        if is_a(actor, Monster):
            self._app.push(MonsterForm(self._app, self._draft, cell))
        elif is_a(floor, Door):
            open_waves(self._app, self._area)
        else:
            self._turn()

    def _turn(self) -> None:
        """Turn the monster at the cursor, or else the belt there, or else a belt on the brush."""
        level, cell = self._draft.level, self._area.cursor
        actor, floor, (heading, delay) = tile_at(level, cell)
        clockwise = {belt: BELTS[way.turned(2)] for way, belt in BELTS.items()}
        if is_a(actor, Monster):
            self._draft.set_up(cell, Setup((heading or level.heading).turned(1), delay))
        elif floor in clockwise:
            self._draft.paint(clockwise[floor], cell, cell)
        else:
            self._palette.take(clockwise.get(self._palette.brush.symbol, ""))

    def _work(self, key: str, chord: str) -> None:
        area = self._area
        match chord:
            case "space" | "shift+space" | "pad_a":
                area.paint(key)
            case "delete" | "backspace" | "pad_b":
                area.erase(key)
            case "tab" | "pad_rb":
                self._palette.step(1)
            case "shift+tab" | "pad_lb":
                self._palette.step(-1)
            case "pad_x":
                area.take(area.tools[(area.tools.index(area.tool) + 1) % len(area.tools)])
            case "return" | "kp_enter" if area.tool.is_down:
                area.tool.lift()
            case "return" | "kp_enter" | "pad_y":
                self.set_up()
            case "ctrl+R":
                self._turn()
            case _ if len(chord) == 1:  # A dead key, as ^ and ~ often are, types nothing yet.
                self._palette.take(chord)
            case _:
                self._steer(key)

    def _steer(self, key: str) -> None:
        """Act on an arrow. Letters, which steer in menus, are brushes here."""
        key = without_modifiers(key)
        way = WAYS.get(meaning_of(key))
        if way and len(key) > 1:
            match modifiers(self._app.inputs.held):
                case ["ctrl", "shift"]:
                    self._draft.slide(*way)
                case ["ctrl"]:
                    self._resize_by(*way)
                case ["shift"]:
                    self._area.step(way[0] * SHIFT_CELLS, way[1] * SHIFT_CELLS)
                case _:
                    self._area.step(*way)

    def _resize_by(self, dx: int, dy: int) -> None:
        try:
            self._draft.resize(self._draft.level.width + dx, self._draft.level.height + dy)
        except ValueError as error:
            self._app.speaker.play("refuse")
            self._app.toasts.show(f"{str(error).capitalize()}.")
