"""What comes after a level: each mode's rules, and a run as plain data. No pygame.

Each of these holds the one before it:

- A Mode is a place in a series of levels, and says what follows it. It never changes.
- A Run is a mode with its RunningScore: all that carries over from one level to the next.
- An Attempt is one try at a run's level: the game itself, and its line in the high scores.
- A Session goes from attempt to attempt, and has the profile keep what they earn.

A Bookmark is an attempt read back from the profile. Progress is a view of a pack's stored results.
"""

from warehouse.modes.own import own_id
from warehouse.modes.run import Run
from warehouse.modes.session import Session
from warehouse.modes.start import level_run, practice_run, run_of

__all__ = ["Run", "Session", "level_run", "own_id", "practice_run", "run_of"]
