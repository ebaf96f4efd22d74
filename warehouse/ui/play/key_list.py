"""The keys that the sidebar lists for driving."""

from collections.abc import Sequence

from warehouse.rules import KeyboardPlayer
from warehouse.ui.input.controls import Controls
from warehouse.ui.menus.controls_help import diagonal_keys
from warehouse.ui.widgets import legend


def driving_keys(controls: Controls, drivers: Sequence[KeyboardPlayer]) -> list[legend.Entry]:
    """List the keys that move the forklifts, or the buttons if one person is on a gamepad."""
    left, right = controls.hand(0), controls.hand(1)
    up, _, _, east = arrows = list(right.arrows)
    together = ([up, east], "Together: diagonal")
    entries: list[legend.Entry]
    if len(drivers) > 1:
        hands = [left, right]
        entries = [(list(left.arrows), "Player 1"), (arrows, "Player 2"), together]
    elif controls.is_pad_in_use:
        hands = [controls.gamepad("pad1")]
        entries = [(["stick", "d-pad"], "Drive")]
    else:
        hands = [left]
        entries = [(arrows, "Drive"), together, (diagonal_keys(left), "Diagonals too")]
    if any(driver.may_pull for driver in drivers):
        entries.append(([key for hand in hands for key in hand.pull], _pulling(drivers)))
    if any(driver.teleports for driver in drivers):
        entries.append(([key for hand in hands for key in hand.teleport], "Teleport"))
    return entries


def _pulling(drivers: Sequence[KeyboardPlayer]) -> str:
    if not drivers[0].timer.latches:
        return "Hold to pull"
    return "Pull: " + ", ".join("on" if driver.timer.is_modified else "off" for driver in drivers)
