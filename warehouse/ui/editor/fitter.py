"""Setting up what is on a cell."""

from warehouse.levels.draft import Draft
from warehouse.levels.level import Setup
from warehouse.levels.map_edits import belts_of, is_a, layers_at
from warehouse.rules import Cell, Door, Monster
from warehouse.ui.editor.monster_form import MonsterForm
from warehouse.ui.editor.palette import BrushPage, Palette
from warehouse.ui.editor.wave_list import WaveList
from warehouse.ui.shell.app import App
from warehouse.ui.widgets import legend


class Fitter:
    """Knows what there is to set on a monster, a door and a belt."""

    def __init__(self, app: App, draft: Draft, palette: Palette) -> None:
        self._app = app
        self._draft = draft
        self._palette = palette

    def hints(self, cell: Cell) -> list[legend.Entry]:
        level = self._draft.level
        actor, floor = layers_at(level, cell)
        if is_a(level, actor, Monster):
            return [(["return"], "Set it up"), (["ctrl", "R"], "Turn it")]
        if is_a(level, floor, Door):
            return [(["return"], "Waves")]
        return [(["ctrl", "R"], "Turn the belt")] if floor in belts_of(level).values() else []

    def has_own_form(self, cell: Cell) -> bool:
        """Say whether a cell holds a monster or a door of the kind that is on the brush."""
        level, symbol = self._draft.level, self._palette.brush.symbol
        is_same = level.rows[cell.y][cell.x] == symbol
        return is_same and (is_a(level, symbol, Monster) or is_a(level, symbol, Door))

    def set_up(self, cell: Cell) -> None:
        """Open the form for a cell's monster or door, or turn its belt. Or else offer brushes."""
        level = self._draft.level
        actor, floor = layers_at(level, cell)
        if is_a(level, actor, Monster):
            self._app.push(MonsterForm(self._app, self._draft, cell))
        elif is_a(level, floor, Door):
            self.open_waves()
        elif floor in belts_of(level).values():
            self.turn(cell)
        else:
            self.open_brushes()

    def turn(self, cell: Cell) -> None:
        """Turn a cell's monster, or else its belt, or else a belt that is on the brush."""
        level = self._draft.level
        actor, floor = layers_at(level, cell)
        belts = belts_of(level)
        clockwise = {belt: belts.get(way.turned(2), belt) for way, belt in belts.items()}
        if is_a(level, actor, Monster):
            heading, delay = level.setups.get(cell, Setup())
            self._draft.set_up(cell, Setup((heading or level.heading).turned(1), delay))
        elif floor in clockwise:
            self._draft.paint(clockwise[floor], cell, cell)
        else:
            self._palette.take(clockwise.get(self._palette.brush.symbol, ""))

    def open_brushes(self) -> None:
        self._app.push(BrushPage(self._app, self._palette))

    def open_waves(self) -> None:
        if self._draft.level.doors:
            self._app.push(WaveList(self._app, self._draft))
        else:
            self._palette.take(Door.symbol)
            self._app.toasts.show("Waves come in at doors. Paint one first: it is on your brush.")
