"""The level editor, and the ways into it."""

from datetime import datetime
from functools import partial
from pathlib import Path

from warehouse.levels import Level, LevelError
from warehouse.levels.editing.destination import Destination
from warehouse.ui.editor.files import RescueCopy
from warehouse.ui.editor.scene import EditorScene, load_editor
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option
from warehouse.ui.widgets.loading import show_sign, size_of


def open_editor(app: App, path: Path | None = None, number: int | None = None) -> None:
    """Edit a new level, a file or one level of a pack, unless the user prefers unsaved work."""
    offer_rescues(app, otherwise=partial(load_editor, app, path, number))


def offer_rescues(app: App, otherwise: Action | None = None) -> None:
    """Offer each copy that was left behind. If the user opens none, call `otherwise`."""
    copies = iter(RescueCopy.all_of(app.profile))

    def offer_next() -> None:
        if copy := next(filter(RescueCopy.claim, copies), None):
            show_sign(app, "Opening...", size_of(copy.path))
            app.push(RescueOffer(app, copy, offer_next))
        elif otherwise:
            otherwise()

    offer_next()


class RescueOffer(Dialog):
    """Asks what to do with one copy, which it holds meanwhile. Going back keeps it for later."""

    def __init__(self, app: App, copy: RescueCopy, go_on: Action) -> None:
        self._copy, self._go_on = copy, go_on
        options: list[Option] = [("Keep it for later", go_on), ("Delete it", self._ask_again)]
        try:
            level, destination = copy.read()
        except LevelError as error:
            message = f"A rescue copy cannot be read. {error.problem.describe(str(copy.path))}"
        else:
            name = destination.path.name if destination.path else level.title[:60]
            place = f"Level {destination.number} of " if destination.number else ""
            work = f'{place}"{name}"' if name else "A new level"
            message = f"{work} has changes that were never saved{_when(copy)}."
            options.insert(0, ("Open it", partial(self._open, level, destination)))
        super().__init__(app, "Unsaved work", message, options)
        self.stay_open_for("Delete it")

    def back(self) -> None:
        self.choose(self._go_on)

    def close(self) -> None:
        self._copy.release()

    def _open(self, level: Level, destination: Destination) -> None:
        if self._copy.claim():
            self.app.push(EditorScene(self.app, level, destination, rescue=self._copy))
        else:  # Another editor took it just now.
            self._go_on()

    def _ask_again(self) -> None:
        def delete() -> None:
            self._copy.delete()
            self.back()

        options: list[Option] = [("Cancel", None), ("Delete it", delete)]
        self.app.push(Dialog(self.app, "Delete it?", "The changes will be lost for good.", options))


def _when(copy: RescueCopy) -> str:
    try:
        return datetime.fromtimestamp(copy.path.stat().st_mtime).strftime(", from %d %B at %H:%M")
    except (OSError, ValueError):
        return ""
