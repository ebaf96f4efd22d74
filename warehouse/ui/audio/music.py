"""The music: which track plays, and how loud its layers are."""

from warehouse.ui.audio.cue import Cue
from warehouse.ui.audio.device import MUSIC_CHANNELS
from warehouse.ui.audio.track import LAYERS, Track

# The seconds that each takes, from nothing to full or back.
CROSS_FADE, DANGER_RISES, DANGER_FALLS, DUCKING = 1.2, 0.8, 4, 0.5
DUCKED = 0.3  # The share of its volume that ducked music keeps.


class Music:
    """Follows a cue, at a `volume` from 0 to 1, and makes every change a fade."""

    def __init__(self, has_device: bool) -> None:
        self.volume: float = 0
        self.tracks: dict[str, Track] = {}
        """The one that is wanted, and any that is fading out."""
        self._danger = 0.0
        self._ducking = 1.0
        self._spare = list(range(0, MUSIC_CHANNELS, len(LAYERS))) if has_device else []

    def update(self, seconds: float, cue: Cue | None, is_ducked: bool = False) -> None:
        """Call this on every frame. While the volume is 0, the tune waits where it is."""
        wanted, danger = cue or (None, 0)
        if wanted and wanted not in self.tracks and self._spare and self.volume:
            self.tracks[wanted] = Track(wanted, self._spare.pop())
        pace = DANGER_RISES if danger > self._danger else DANGER_FALLS
        self._danger = _towards(danger, self._danger, seconds / pace)
        self._ducking = _towards(DUCKED if is_ducked else 1, self._ducking, seconds / DUCKING)
        for name, track in list(self.tracks.items()):
            track.fade = _towards(name == wanted, track.fade, seconds / CROSS_FADE)
            if name == wanted or track.fade:
                self._play(track)
            else:
                self._drop(name)

    def stop(self) -> None:
        for name in list(self.tracks):
            self._drop(name)

    def _play(self, track: Track) -> None:
        if self.volume:
            track.feed()
        volume = self.volume * self._ducking * track.fade**0.5  # Two fades add up to even power.
        track.set_volumes(volume, volume * self._danger)

    def _drop(self, name: str) -> None:
        track = self.tracks.pop(name)
        track.stop()
        self._spare.append(track.first_channel)


def _towards(goal: float, value: float, step: float) -> float:
    return min(max(goal, value - step), value + step)
