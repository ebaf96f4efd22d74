"""The one definition of "the same level": the same moves play out the same, and score the same."""

import json
from hashlib import sha256

from warehouse.levels.level import Level


def fingerprint(level: Level) -> str:
    """Return a short name that a level shares with its recordings, and with no other level.

    Its words, looks, par, challenge, stored moves and number of players make no difference.
    Profiles hold these names, so a fact that is added here must be left out while it is false.
    """
    setups = level.recording(()).setups.items()
    facts = {
        "format": min(level.format, 2),  # Format 3 has a header for each of its rules.
        "rows": level.rows,
        "under": sorted(level.under.items()),
        "monsters": sorted((cell, way and way.name, delay) for cell, (way, delay) in setups),
        "waves": [(wave.symbols, wave.tick, wave.door, wave.delay) for wave in level.waves],
        "upgrades": sorted(level.upgrades),
        "lives": level.lives,
        "teleports": level.teleports,
        "trap-time": level.trap_time,
        "bomb-time": level.bomb_time,
        "nest-time": level.nest_time,
        "pull": level.pull,
        "turn-based": level.turn_based,
        "delay": level.delay,
        "heading": level.heading.name,
        "seed": level.seed,
        "boss-patterns": level.boss_patterns,
        "live-traps": level.live_traps,
    }
    text = json.dumps({name: fact for name, fact in facts.items() if fact}, sort_keys=True)
    return sha256(text.encode()).hexdigest()[:16]
