"""The sound of each thing that can happen on a stage."""

from collections.abc import Iterator, Sequence

from warehouse.rules import (
    BossMonster,
    Cause,
    Cell,
    ChasingMonster,
    Event,
    EventKind,
    GameStage,
    Monster,
    ShovingMonster,
    SpawningMonster,
    Use,
    WaveGoal,
)
from warehouse.ui.audio.plates import plate_sounds
from warehouse.ui.audio.sound import SAME_INSTANT, Speaker
from warehouse.ui.audio.voices import voice_of
from warehouse.ui.board.camera import Camera

SOUNDS: dict[EventKind | Cause, str] = {
    EventKind.DROVE: "step",
    EventKind.PUSHED: "push",
    EventKind.CARRIED: "belt",
    EventKind.SLID: "skid",
    EventKind.JAMMED: "bump",
    EventKind.BIT: "bite",
    EventKind.STUCK: "stick",
    EventKind.SURROUNDED: "trapping",
    EventKind.HURT: "hurt",
    EventKind.TELEPORTED: "teleport",
    EventKind.APPEARED: "appear",
    EventKind.ALERTED: "alert",
    EventKind.LIT: "fuse",
    EventKind.EXPLODED: "blast",
    EventKind.HATCHED: "hatch",
    EventKind.ARRIVED: "arrive",
    EventKind.DAZED: "dazed",
    EventKind.WOUNDED: "wounded",
    EventKind.MENDED: "mend",
    EventKind.RESCUED: "rescue",
    Cause.TRAPPED: "trapped",
    Cause.SQUISHED: "squish",
    Cause.SHATTERED: "shatter",
    Cause.SMASHED: "smash",
}
MOODS = {
    EventKind.ALERTED: "warning",
    EventKind.LIT: "warning",
    EventKind.ANNOUNCED: "warning",
    EventKind.ATTACKED: "attack",
    EventKind.ARRIVED: "entrance",
    EventKind.HATCHED: "call",
    EventKind.DAZED: "daze",
    EventKind.WOUNDED: "wound",
    EventKind.DIED: "death",
}
GAPS = {
    "belt": 0.3, "skid": 0.15, "swell": 0.7, "hatch": 0.3, "alarm": 1.5,
    "call": 6, "warning": 0.5, "attack": 1.2, "entrance": 15,
}  # fmt: skip
"""The seconds before an effect whose name ends so may be heard again."""
EARSHOT = 5  # Cells. A monster calls only within this, and what is further away is softer.
FAINTEST, WIDEST_PAN = 0.45, 0.7

Sound = tuple[str, Cell]


def play_sounds(
    speaker: Speaker, events: Sequence[Event], stage: GameStage, camera: Camera
) -> None:
    """Sound what has happened in view. Of all that would sound alike, only the nearest is heard."""
    nearby = camera.visible(margin=3)
    audible = _without_far_steps(events, stage)
    heard = [e for e in audible if nearby.collidepoint(e.cell) or _is_heard_anywhere(e, stage)]
    sounds = [sound for event in heard for sound in _sounds_of(event, stage)]
    sounds += [*_entrances(stage), *plate_sounds(events, stage), *_nearest_call(heard, stage)]
    nearest = dict(sorted(sounds, key=lambda sound: -_steps_away(sound[1], stage)))
    for name, cell in nearest.items():
        loudness = max(FAINTEST, EARSHOT / max(EARSHOT, _steps_away(cell, stage)))
        gap = GAPS.get(name.rpartition("_")[2], SAME_INSTANT)
        speaker.play(name, _pan(cell, camera), loudness, gap)


def _without_far_steps(events: Sequence[Event], stage: GameStage) -> Iterator[Event]:
    """Leave out the steps that no forklift could hear, which in a crowd are most events."""
    ears = stage.player_cells()
    for event in events:
        is_step = event.kind is EventKind.CRAWLED
        if not is_step or min(map(event.cell.steps_to, ears), default=0) <= EARSHOT:
            yield event


def _sounds_of(event: Event, stage: GameStage) -> Iterator[Sound]:
    if effect := _effect_of(event, stage):
        yield effect, event.cell
    if isinstance(event.actor, Monster) and (mood := _mood_of(event, stage)):
        yield voice_of(event.actor, mood), event.cell


def _effect_of(event: Event, stage: GameStage) -> str | None:
    match event:
        case Event(EventKind.ANNOUNCED) if _is_wave_warning(event, stage):
            return "alarm"
        case Use():
            return f"upgrade_{event.upgrade.word}"
        case Event(EventKind.ANNOUNCED, SpawningMonster()):
            return "swell"
        case Event(EventKind.ANNOUNCED):
            return "wind_up"
        case Event(EventKind.ATTACKED, ShovingMonster()):
            return "shove"
        case Event(EventKind.DIED, BossMonster()):
            return "boss_falls"
        case Event(cause=Cause.PINCHED):
            return f"pinch_{_multiplier(stage)}"
        case Event(cause=Cause.FELL):
            return "fall" if isinstance(event.actor, Monster) else "fill"
    return SOUNDS.get(event.cause or event.kind)


def _mood_of(event: Event, stage: GameStage) -> str | None:
    match event:
        case Event(EventKind.ANNOUNCED) if _is_wave_warning(event, stage):
            return None
        case Event(EventKind.ANNOUNCED, SpawningMonster()):
            return "call"
        case Event(EventKind.CRAWLED, Monster() as monster, to=Cell() as cell):
            return "warning" if _could_bite(monster, cell, stage) else None
    return MOODS.get(event.kind)


def _entrances(stage: GameStage) -> Iterator[Sound]:
    for monster in stage.monsters if stage.tick == 1 else ():
        if isinstance(monster, BossMonster):
            yield voice_of(monster, "entrance"), stage.cell_of(monster)


def _nearest_call(events: Sequence[Event], stage: GameStage) -> Iterator[Sound]:
    crawls = (event for event in events if event.kind is EventKind.CRAWLED)
    crawl = min(crawls, key=lambda event: _steps_away(event.cell, stage), default=None)
    if crawl and isinstance(crawl.actor, Monster):
        yield voice_of(crawl.actor, "call"), crawl.cell


def _is_heard_anywhere(event: Event, stage: GameStage) -> bool:
    is_wave = event.kind is EventKind.ARRIVED or _is_wave_warning(event, stage)
    return is_wave or event.actor in stage.players


def _is_wave_warning(event: Event, stage: GameStage) -> bool:
    goal = stage.goal
    if event.kind is not EventKind.ANNOUNCED or not isinstance(goal, WaveGoal):
        return False
    return any((event.actor, event.cell) in wave.arrivals for wave in goal.coming)


def _could_bite(monster: Monster, cell: Cell, stage: GameStage) -> bool:
    """Say whether a monster on a cell is a hunter beside a forklift, or is heading into one."""
    if isinstance(monster, ChasingMonster):
        return _steps_away(cell, stage) == 1
    return cell.step(monster.heading) in stage.player_cells()


def _multiplier(stage: GameStage) -> int:
    """Return what the newest kill was multiplied by."""
    scored = list(stage.scoring.multiplied_kills(stage))
    return scored[-1][1] if scored and scored[-1][0] is stage.kills[-1] else 1


def _steps_away(cell: Cell, stage: GameStage) -> int:
    return min(map(cell.steps_to, stage.player_cells()), default=0)


def _pan(cell: Cell, camera: Camera) -> float:
    across = 2 * (camera.centre(cell).x - camera.view.centerx) / max(1, camera.view.width)
    return WIDEST_PAN * min(max(across, -1), 1)
