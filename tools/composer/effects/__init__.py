"""The sound effects, by the names that the game plays."""

from tools.composer.effects import board, screens, upgrades, voices

EFFECTS = screens.EFFECTS | board.EFFECTS | upgrades.EFFECTS | voices.EFFECTS
