"""The sound of each thing that can happen on a stage."""

from collections.abc import Iterable

from warehouse.rules import Cause, Event, EventKind, Stage
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.board.camera import Camera

SOUNDS: dict[EventKind | Cause, str] = {
    EventKind.DROVE: "step",
    EventKind.PUSHED: "push",
    EventKind.JAMMED: "bump",
    EventKind.STUCK: "stick",
    EventKind.SURROUNDED: "trapping",
    EventKind.HURT: "hurt",
    EventKind.TELEPORTED: "teleport",
    EventKind.APPEARED: "appear",
    EventKind.ALERTED: "alert",
    EventKind.LIT: "fuse",
    EventKind.EXPLODED: "blast",
    Cause.TRAPPED: "trapped",
    Cause.SQUISHED: "squish",
    Cause.SHATTERED: "shatter",
}


def play_sounds(speaker: Speaker, events: Iterable[Event], stage: Stage, camera: Camera) -> None:
    """Sound what has happened in view, or to a player."""
    nearby = camera.visible(margin=3)
    for event in events:
        is_heard = nearby.collidepoint(event.cell) or event.actor in stage.players
        if is_heard and (sound := SOUNDS.get(event.cause or event.kind)):
            speaker.play(sound)
