"""The sound of each thing that can happen on a stage."""

from collections.abc import Iterator, Sequence

from warehouse.rules import Cause, Cell, Event, EventKind, GameStage, Gate, Monster, Plate, Use
from warehouse.ui.audio.sound import SAME_INSTANT, Speaker
from warehouse.ui.audio.voices import voice_of
from warehouse.ui.board.camera import Camera
from warehouse.ui.board.looks import LANDING, is_hunting, look_of
from warehouse.ui.board.reactions import live_traps
from warehouse.ui.board.threats import FLIGHT_TICKS, announced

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
    EventKind.THROWN: "land",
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
    "belt": 0.3, "skid": 0.15, "swell": 0.7, "hatch": 0.3, "alarm": 1.5, "throw": 0.5,
    "call": 6, "warning": 0.5, "attack": 1.2, "entrance": 15,
}  # fmt: skip
"""The seconds before an effect whose name ends so may be heard again."""
EARSHOT = 5  # Cells. A monster calls only within this, and what is further away is softer.
FAINTEST, WIDEST_PAN = 0.45, 0.7

Sound = tuple[str, Cell]


def play_sounds(
    speaker: Speaker, events: Sequence[Event], stage: GameStage, camera: Camera, plates: set[Cell]
) -> None:
    """Sound what has happened in view. Of all that would sound alike, only the nearest is heard.

    `plates` are those that were pressed before, since no event tells of plates and gates.
    """
    nearby, live = camera.visible(margin=3), live_traps(events, stage)
    heard = [e for e in events if nearby.collidepoint(e.cell) or _is_heard_anywhere(e, stage)]
    sounds = [sound for event in heard for sound in _sounds_of(event, stage, event in live)]
    sounds += [*_boss_sounds(stage), *_plate_sounds(plates, stage), *_nearest_call(heard, stage)]
    nearest = dict(sorted(sounds, key=lambda sound: -_steps_away(sound[1], stage)))
    for name, cell in nearest.items():
        steps = 0 if name.startswith("live") else _steps_away(cell, stage)
        loudness = max(FAINTEST, EARSHOT / max(EARSHOT, steps))
        across = 2 * (camera.centre(cell).x - camera.view.centerx) / max(1, camera.view.width)
        gap = GAPS.get(name.rpartition("_")[2], SAME_INSTANT)
        speaker.play(name, WIDEST_PAN * min(max(across, -1), 1), loudness, gap)


def _sounds_of(event: Event, stage: GameStage, is_live: bool) -> Iterator[Sound]:
    actor, cell = event.actor, event.cell
    if _is_wave_warning(event, stage):
        yield "alarm", cell
        return
    if is_live:
        yield "live_shut" if event.kind is EventKind.SURROUNDED else "live_trap", cell
    if (not is_live or actor.traits.is_boss) and (effect := _effect_of(event, stage)):
        yield effect, cell
    if isinstance(actor, Monster) and (mood := _mood_of(event, actor, stage)):
        yield voice_of(actor, mood), cell


def _effect_of(event: Event, stage: GameStage) -> str | None:
    match event:
        case Use():
            return f"upgrade_{event.upgrade.word}"
        case Event(EventKind.ANNOUNCED):
            return look_of(event.actor).warning_sound
        case Event(EventKind.ATTACKED):
            return look_of(event.actor).attack_sound
        case Event(EventKind.DIED) if event.actor.traits.is_boss:
            return "boss_falls"
        case Event(cause=Cause.PINCHED):
            scored = list(stage.scoring.multiplied_kills(stage))
            return f"pinch_{scored[-1][1] if scored and scored[-1][0] is stage.kills[-1] else 1}"
        case Event(cause=Cause.FELL):
            return "fall" if isinstance(event.actor, Monster) else "fill"
    return SOUNDS.get(event.cause or event.kind)


def _mood_of(event: Event, monster: Monster, stage: GameStage) -> str | None:
    """A monster warns as it steps into biting range. What breeds only calls as it swells."""
    if event.kind is EventKind.CRAWLED and event.to:
        is_near = is_hunting(monster) and _steps_away(event.to, stage) == 1
        is_facing = event.to.step(monster.heading) in stage.player_cells()
        return "warning" if is_near or is_facing else None
    if event.kind is EventKind.ANNOUNCED and monster.traits.is_rooted:
        return "call"
    return MOODS.get(event.kind)


def _boss_sounds(stage: GameStage) -> Iterator[Sound]:
    """No event tells that a boss is there at the start, or that something has left the ground."""
    for monster in stage.monsters if stage.tick == 1 else ():
        if monster.traits.is_boss:
            yield voice_of(monster, "entrance"), stage.cell_of(monster)
    for forecast in announced(stage):
        if forecast.sign.emblem == LANDING.emblem and forecast.ticks_left == FLIGHT_TICKS:
            yield "throw", forecast.cell


def _nearest_call(events: Sequence[Event], stage: GameStage) -> Iterator[Sound]:
    crawls = (event for event in events if event.kind is EventKind.CRAWLED)
    crawl = min(crawls, key=lambda event: _steps_away(event.cell, stage), default=None)
    if crawl and isinstance(crawl.actor, Monster) and _steps_away(crawl.cell, stage) <= EARSHOT:
        yield voice_of(crawl.actor, "call"), crawl.cell


def pressed_plates(stage: GameStage) -> set[Cell]:
    return {cell for cell in stage.loaded if isinstance(stage.floors[cell], Plate)}


def _plate_sounds(before: set[Cell], stage: GameStage) -> Iterator[Sound]:
    now = pressed_plates(stage)
    yield from (("plate_down" if cell in now else "plate_up", cell) for cell in now ^ before)
    if bool(now) != bool(before):
        name = "gate_opens" if now else "gate_shuts"
        yield from ((name, cell) for cell, floor in stage.floors.items() if isinstance(floor, Gate))


def _is_heard_anywhere(event: Event, stage: GameStage) -> bool:
    is_wave = event.kind is EventKind.ARRIVED or _is_wave_warning(event, stage)
    return is_wave or event.actor in stage.players


def _is_wave_warning(event: Event, stage: GameStage) -> bool:
    return event.kind is EventKind.ANNOUNCED and event.actor in stage.goal.arrivals


def _steps_away(cell: Cell, stage: GameStage) -> int:
    return min(map(cell.steps_to, stage.player_cells()), default=0)
