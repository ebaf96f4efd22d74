"""The built-in levels. A pack is a folder of level files, with a manifest named pack.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

HOME = Path(__file__).parent


@dataclass(frozen=True)
class Chapter:
    """One zone's part of a pack's story. Its last level has the boss."""

    zone: str
    hour: str
    opening: str
    entrance: str
    """What is said as the boss comes on."""
    victory: str
    """What is said when the boss has fallen."""


@dataclass(frozen=True)
class Pack:
    """Some levels in order, and how they are played. All but `name` comes from the manifest."""

    name: str
    """The folder's name. It begins each level's id, and names the table of high scores."""
    title: str
    noun: str
    """What one of its levels is called."""
    place: int
    """Where it comes among the packs."""
    icon: str = "box"
    about: str = ""
    """A line for its poster."""
    is_scored: bool = True
    """Whether its levels are played in a row, for stars and a high score."""
    least_players: int = 1
    most_players: int = 2
    bonus_every: int = 0
    """How many levels come between bonus rounds, if it has any."""
    openers: tuple[str, ...] = ()
    """The levels that come first. The rest follow in the order of their names."""
    ideas: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The first hint for each level that has one, by the level's id: its idea, in a sentence."""
    zones: Mapping[str, Mapping[str, str]] = field(default_factory=dict, hash=False)
    """For each zone, the ids by title of the levels that are set there and do not say so."""
    chapters: tuple[Chapter, ...] = ()
    """Its story, if it has one. The chapters share the levels out equally."""
    ending_title: str = ""
    ending: str = ""

    @cached_property
    def level_ids(self) -> list[str]:
        others = sorted({path.stem for path in (HOME / self.name).glob("*.txt")} - {*self.openers})
        return [f"{self.name}/{stem}" for stem in (*self.openers, *others)]

    def levels_of(self, chapter: Chapter) -> list[str]:
        length = len(self.level_ids) // len(self.chapters)
        return self.level_ids[self.chapters.index(chapter) * length :][:length]

    def chapter_of(self, level_id: str) -> Chapter | None:
        return next((each for each in self.chapters if level_id in self.levels_of(each)), None)


@cache
def all_packs() -> dict[str, Pack]:
    """Return every pack by its name, in order."""
    packs = sorted(map(_read_manifest, HOME.glob("*/pack.toml")), key=lambda pack: pack.place)
    return {pack.name: pack for pack in packs}


def level_ids(pack_name: str) -> list[str]:
    return all_packs()[pack_name].level_ids


def _read_manifest(path: Path) -> Pack:
    manifest = tomllib.loads(path.read_text("utf-8"))
    manifest["openers"] = tuple(manifest.get("openers", ()))
    manifest["chapters"] = tuple(Chapter(**each) for each in manifest.get("chapters", ()))
    return Pack(path.parent.name, **manifest)
