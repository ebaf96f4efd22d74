"""The sound effects, by the names that the game plays."""

from warehouse.composer.effects import board, screens, voices

EFFECTS = screens.EFFECTS | board.EFFECTS | voices.EFFECTS
