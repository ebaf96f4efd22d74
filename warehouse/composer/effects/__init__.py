"""The sound effects, by the names that the game plays."""

from warehouse.composer.effects import board, screens, upgrades, voices

EFFECTS = screens.EFFECTS | board.EFFECTS | upgrades.EFFECTS | voices.EFFECTS
