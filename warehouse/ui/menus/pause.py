"""The ways out of any game, as the pause menu and the outcome screens offer them."""

from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets.dialog import Dialog, Option

DESKTOP = "desktop"


def leave_option(app: App, leave: Action, is_kept: bool = False) -> Option:
    """Offer to leave the top scene, and say where that leads and whether its game is kept."""
    return (exit_label(app.scenes[-2].name if len(app.scenes) > 1 else DESKTOP, is_kept), leave)


def exit_label(place: str, is_kept: bool) -> str:
    return f"Save and exit to {place}" if is_kept else f"Exit to {place}"


def confirm_ending(app: App, points: int, end: Action) -> None:
    """Ask before a key ends a run. The answer that Enter or Escape gives is the safe one."""
    message = f"It would end with a score of {points:,}."
    app.push(Dialog(app, "End this run?", message, [("Keep going", None), ("End the run", end)]))
