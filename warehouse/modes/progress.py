"""How far a player has come in a pack."""

from collections.abc import Iterator
from dataclasses import replace

from warehouse.gameplay.stars import PAR, star_names
from warehouse.levels import Level
from warehouse.levels.packs import Pack
from warehouse.profile import Profile, Result

SKIPPED = Result(stars=0, points=0, ticks=0, assisted=True, replay="")
"""What the profile holds for a level that was skipped. Any win is better, and replaces it."""


def standing(best: Result | None) -> int:
    """Rank a level as the next to play: new ones first, then skipped ones, then won ones."""
    if not best:
        return 0
    return 2 if best.stars else 1


class Progress:
    """A pack's wins and skipped levels, as the profile has them now."""

    def __init__(self, pack: Pack, profile: Profile) -> None:
        self.pack: Pack = pack
        self.level_ids = pack.level_ids
        stored = profile.results()
        results = {each: stored[each] for each in self.level_ids if each in stored}
        self.wins: dict[str, Result] = {each: best for each, best in results.items() if best.stars}
        self._records = profile.records()
        self.skipped = results.keys() - self.wins.keys()
        first = min(self.level_ids, key=lambda each: standing(results.get(each)))
        self.next_id = None if first in self.wins else first

    def wins_for_totals(self) -> Iterator[Result]:
        """Yield each level's best stars, with the figures of its record on today's map, if any."""
        for level_id, win in self.wins.items():
            record = self._records.get(level_id, SKIPPED)
            yield replace(record if record.stars else win, stars=win.stars, assisted=win.assisted)

    @property
    def has_reached_the_end(self) -> bool:
        return self.level_ids[-1] in self.wins

    @property
    def zones_reached(self) -> list[str]:
        reached = {*self.wins, *self.skipped, self.next_id}
        return [each.zone for each in self.pack.chapters if reached & {*self.pack.levels_of(each)}]


def stars_held(level: Level, best: Result | None) -> list[bool]:
    """Work out which of a level's stars a result holds, from their number and its time."""
    _, *names = star_names(level)
    if not best or best.is_outdated or best.stars != len(names):
        return [bool(best and best.stars > index) for index in range(1 + len(names))]
    made_par = best.ticks <= (level.par or best.ticks)
    return [True, *((name == PAR) == made_par for name in names)]
