"""What each key and gamepad button does on the editor's board."""

from warehouse.levels.draft import Draft
from warehouse.ui.editor.actions import EditorActions
from warehouse.ui.editor.easel import Easel
from warehouse.ui.editor.fitter import Fitter
from warehouse.ui.editor.palette import Palette
from warehouse.ui.input.chords import chord_of, modifiers, without_modifiers
from warehouse.ui.input.keys import meaning_of
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.menu import WAYS

SHIFT_CELLS = 10  # How far an arrow goes with Shift.
REPEATING = ("ctrl+Z", "ctrl+Y", "ctrl+shift+Z", "tab", "shift+tab", "pad_lb", "pad_rb")


class EditorKeys:
    """Runs a key's command if that has anything to do, and otherwise works the easel."""

    def __init__(
        self,
        app: App,
        draft: Draft,
        easel: Easel,
        palette: Palette,
        fitter: Fitter,
        actions: EditorActions,
    ) -> None:
        self._app = app
        self._draft = draft
        self._easel = easel
        self._palette = palette
        self._fitter = fitter
        self._actions = actions

    @property
    def hints(self) -> list[legend.Entry]:
        """The keys that matter most just now."""
        easel = self._easel
        if easel.selector.selection:
            verb = "Put it down" if easel.tool.is_down else "Move it"
            return [(["space"], verb), (["ctrl", "R"], "Rotate"), (["escape"], "Let go")]
        if easel.tool.outline:
            return [(["space"], "End here"), (["escape"], "Cancel")]
        if easel.tool is easel.selector:
            return [(["space"], "Select from here"), (["ctrl", "A"], "Select all")]
        usual: list[legend.Entry] = [
            (["space"], "Paint"),
            (["delete"], "Erase"),
            (["tab"], "Brush"),
        ]
        return self._fitter.hints(easel.cursor) or usual

    def press(self, key: str) -> None:
        chord = chord_of(key, self._app.inputs.held)
        if chord == "escape" and self._easel.put_away():
            return
        if command := self._actions.ready_for(chord):
            self._draft.settle()
            command.run()
        else:
            self._work(key, chord)

    def repeat(self, key: str) -> None:
        (self.press if chord_of(key, self._app.inputs.held) in REPEATING else self._steer)(key)

    def _work(self, key: str, chord: str) -> None:
        easel = self._easel
        match chord:
            case "space" | "shift+space" | "pad_a":
                easel.paint(key, self._palette.brush.symbol)
            case "delete" | "backspace" | "pad_b":
                easel.erase(key)
            case "tab" | "pad_rb":
                self._palette.step(1)
            case "shift+tab" | "pad_lb":
                self._palette.step(-1)
            case "pad_x":
                easel.take(easel.tools[(easel.tools.index(easel.tool) + 1) % len(easel.tools)])
            case "return" | "kp_enter" if easel.tool.is_down:
                easel.tool.lift()
            case "return" | "kp_enter" | "pad_y":
                self._fitter.set_up(easel.cursor)
            case "ctrl+R":
                self._fitter.turn(easel.cursor)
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
                    self._easel.step(way[0] * SHIFT_CELLS, way[1] * SHIFT_CELLS)
                case _:
                    self._easel.step(*way)

    def _resize_by(self, dx: int, dy: int) -> None:
        try:
            self._draft.resize(self._draft.level.width + dx, self._draft.level.height + dy)
        except ValueError as error:
            self._app.speaker.play("refuse")
            self._app.toasts.show(f"{str(error).capitalize()}.")
