"""The game's unit of time. The rules only count ticks, and the window spaces them out."""

TICK_MS = 100
