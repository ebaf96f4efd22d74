"""How far a player has come in a pack."""

from functools import cached_property

from warehouse.gameplay.scoring import PAR, star_names
from warehouse.levels import Level
from warehouse.levels.packs import Pack
from warehouse.profile import Profile, Result

SKIPPED = Result(stars=0, points=0, ticks=0, assisted=True, replay="")
"""What the profile holds for a level that was skipped. Any win is better, and replaces it."""


class Progress:
    """A pack's wins and skipped levels, as the profile has them now."""

    def __init__(self, pack: Pack, profile: Profile) -> None:
        self.pack: Pack = pack
        self.level_ids = pack.level_ids
        stored = profile.results()
        results = {each: stored[each] for each in self.level_ids if each in stored}
        self.wins: dict[str, Result] = {each: best for each, best in results.items() if best.stars}
        self.skipped = results.keys() - self.wins.keys()

    @property
    def next_id(self) -> str | None:
        """The way on: the first level that is neither won nor skipped, or else a skipped one."""
        unwon = [level_id for level_id in self.level_ids if level_id not in self.wins]
        fresh = [level_id for level_id in unwon if level_id not in self.skipped]
        return next(iter(fresh + unwon), None)

    @property
    def has_reached_the_end(self) -> bool:
        return self.level_ids[-1] in self.wins

    @cached_property
    def zones_reached(self) -> list[str]:
        reached = {*self.wins, *self.skipped, self.next_id}
        return [each.zone for each in self.pack.chapters if reached & {*self.pack.levels_of(each)}]


def stars_held(level: Level, best: Result | None) -> list[bool]:
    """Say which of a level's stars a result holds. It keeps their number, and its time."""
    _, *names = star_names(level)
    if not best or best.stars != len(names):
        return [bool(best and best.stars > index) for index in range(1 + len(names))]
    made_par = best.ticks <= (level.par or best.ticks)
    return [True, *((name == PAR) == made_par for name in names)]
