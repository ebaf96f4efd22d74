"""The game's usual numbers. The rules only count ticks, and the window spaces them out."""

TICK_MS = 100
TICKS_A_SECOND = 1000 // TICK_MS

TRAP_TIME = 10  # The ticks that a trap takes to kill.
SHIELD_TICKS = 20  # For which a player who has come back cannot be harmed.
LIVES = 3
TELEPORTS = 3
