"""Bringing what earlier releases stored up to date."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from zlib import crc32

from warehouse.levels import Level, LevelError, packs, read_level
from warehouse.levels.catalog import built_in, built_in_ids
from warehouse.levels.fingerprint import fingerprint
from warehouse.levels.format.level_file import LevelFile
from warehouse.modes.own import OwnLevels, own_id
from warehouse.modes.prizes import PRIZES, with_prizes
from warehouse.profile import Profile
from warehouse.profile.profile import OUTDATED

OLD_OWN = "own/"
OLD_MODES = {
    "PackMode": "pack",
    "ClassicMode": "classic",
    "EndlessMode": "endless",
    "OvertimeMode": "overtime",
    "DailyMode": "daily",
    "SingleLevelMode": "single",
    "OwnPackMode": "own pack",
    "PracticeMode": "practice",
}


def update_results(profile: Profile) -> None:
    """File each result under the level that it was won on.

    A win on a built-in map that has since changed becomes outdated. A win that needs a programmer's
    classes waits for a start that has them.
    """
    edition = str(crc32(b"".join(map(Path.read_bytes, sorted(packs.HOME.glob("*/*.txt"))))))
    have_maps_changed = profile.facts("migration").get("maps") != edition
    for level_id, result in profile.records().items():
        with suppress(LevelError):  # A skipped level has no replay.
            if level_id.startswith(OLD_OWN):
                profile.move_result(level_id, own_id(read_level(result.replay)))
            elif have_maps_changed and _is_remade(level_id, read_level(result.replay)):
                profile.move_result(level_id, OUTDATED + level_id)
    if have_maps_changed:
        _update_skipped_levels(profile)
        profile.keep_fact("migration", "maps", edition)


def _is_remade(level_id: str, played: Level) -> bool:
    if level_id not in built_in_ids():
        return False
    today = (with_prizes(built_in(level_id), won) for won in range(len(PRIZES) + 1))
    return fingerprint(replace(played, is_built_in=True)) not in map(fingerprint, today)


def _update_skipped_levels(profile: Profile) -> None:
    """Find the levels of the player's own packs whose results have no replay to go by."""
    left = {level_id for level_id in profile.records() if level_id.startswith(OLD_OWN)}
    slots = (saved.slot.partition("/") for saved in profile.saved_games())
    paths = [*profile.own_levels(), *(Path(path) for kind, _, path in slots if kind == "pack")]
    for path in paths if left else ():
        with suppress(LevelError):
            for _, mode in OwnLevels(LevelFile.open(path)).playable():
                if (old_id := f"{OLD_OWN}{old_checksum(mode.level, is_for_stars=True)}") in left:
                    profile.move_result(old_id, mode.result_id)


def record_from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    """Return a saved game's record as version 2 has it, but for "level", which is a checksum."""
    score, best, place = old["score"], old["score"]["best"], old["place"]
    mode = OLD_MODES[old["mode"]]
    if "level" in place:
        place.pop("file", None)
        if place.pop("level_id") and mode == "single":
            mode = "own level"
    flags = {"level": "knows_solution", "try": "is_try_assisted", "score": "is_assisted"}
    return {
        "version": 2,
        "mode": mode,
        "place": place,
        "level": f"{old['level']:08x}",
        "moves": " ".join(old["moves"]),
        "begun": old["begun"],
        "banked": score["banked"],
        "assisted": next((word for word, flag in flags.items() if score[flag]), "no"),
        "team": bool(score["banked"] and best and best["detail"].endswith("two players")),
        "line": score["id"],
        "best": best and [best["points"], best["assisted"], best["detail"], best["day"]],
    }


def old_checksum(level: Level, is_for_stars: bool = False) -> str:
    """Return what profile version 2 knew a level by: a checksum of the text that it then wrote."""
    headers = {
        "format": level.format,
        "players": level.players if level.players > 1 and not is_for_stars else None,
        "lives": level.lives,
        "teleports": level.teleports,
        "trap-time": level.trap_time,
        "bomb-time": level.bomb_time,
        "pull": "yes" if level.pull else None,
        "turn-based": "yes" if level.turn_based else None,
        "delay": level.delay,
        "heading": level.heading.name if level.heading != Level.heading else None,
        "seed": level.seed,
        "par": level.par if is_for_stars else None,
        "challenge": level.challenge,
        "zone": level.zone or None,
        "nest-time": level.nest_time if level.nest_time != Level.nest_time else None,
        "upgrades": ", ".join(level.upgrades) or None,
    }
    lines = [f"{name}: {value}" for name, value in headers.items() if value is not None]
    for (x, y), (way, delay) in level.setups.items():
        if words := [str(word) for word in (way and way.name, delay) if word]:
            lines.append(f"at {x},{y}: {' '.join(words)}")
    lines += [f"under {x},{y}: {symbol}" for (x, y), symbol in level.under.items()]
    for symbols, tick, door, delay in level.waves:
        where = f" at {door.x},{door.y}" if door else ""
        lines.append(f"wave: {tick or 'clear'} {symbols}{where}" + f" delay {delay}" * bool(delay))
    text = "\n".join([*lines, "", *level.rows, ""])
    return f"{crc32(text.encode(errors='replace')):08x}"
