"""A voice for each kind of monster. Its effects are named for its class and a mood."""

from dataclasses import dataclass
from typing import NamedTuple

from tools.composer.effects.effect import LOUD, PLAIN, SOFT, Effect
from tools.composer.recipes import Cry, Ingredient, Noise, repeated

EE, EH, AH, OH, OO = (320, 2400), (560, 1850), (780, 1250), (480, 850), (320, 700)


class Mood(NamedTuple):
    """How a voice is bent to say something."""

    loudness: float
    glide: tuple[float, ...]
    stretch: float
    """How many times as long as a syllable it lasts."""
    takes: int


MOODS = {
    "warning": Mood(PLAIN, (1.15, 1.6), 1.6, 2),
    "death": Mood(PLAIN, (1.4, 0.9, 0.45), 2.4, 2),
}
BOSS_MOODS = {
    "entrance": Mood(LOUD, (1.5, 1.6, 1.5, 1.3, 0.8), 6, 1),
    "warning": Mood(PLAIN, (1.1, 1.3, 1.8), 2.2, 2),
    "attack": Mood(LOUD, (1.9, 1.3, 1), 1.4, 2),
    "daze": Mood(PLAIN, (1.3, 0.9, 1.2, 0.8, 1.1, 0.7), 4, 1),
    "wound": Mood(LOUD, (2.2, 1.8, 1.1), 3, 1),
    "death": Mood(LOUD, (2, 1.7, 1.2, 0.8, 0.45), 7, 1),
}


@dataclass(frozen=True)
class Voice:
    """A throat, and the call that it makes as it goes about: a few syllables that each glide."""

    pitch: float
    vowel: tuple[float, float]
    syllables: int
    seconds: float
    glide: tuple[float, ...]
    growl: float = 0
    warble: float = 0
    breath: float = 0

    def effects(self, moods: dict[str, Mood]) -> dict[str, Effect]:
        call = [
            each
            for part in self._syllable(self.seconds, self.glide)
            for each in repeated(part, self.syllables, 1.2 * self.seconds, rise=1.06)
        ]
        return {"call": Effect(SOFT, *call, takes=3)} | {
            name: Effect(loudness, *self._syllable(self.seconds * stretch, glide), takes=takes)
            for name, (loudness, glide, stretch, takes) in moods.items()
        }

    def _syllable(self, seconds: float, glide: tuple[float, ...]) -> list[Ingredient]:
        attack = seconds / 8
        cry = Cry(
            self.pitch, seconds, 1, self.vowel, self.warble,
            glide=glide, attack=attack, fall=0.8, flutter=self.growl,
        )  # fmt: skip
        hiss = Noise(1.5 * self.vowel[1], seconds, self.breath, 0.5, attack=attack, fall=1)
        return [cry, hiss]


VOICES = {
    "monster": Voice(220, OH, 2, 0.11, (1.4, 1)),
    "navigating_monster": Voice(440, OO, 3, 0.08, (1,)),
    "fleeing_monster": Voice(620, EE, 2, 0.09, (1.5,), warble=0.06),
    "chasing_monster": Voice(140, AH, 2, 0.14, (1.3, 0.8), growl=38, breath=0.2),
    "watching_monster": Voice(300, OO, 1, 0.24, (0.9, 1.5)),
    "random_monster": Voice(350, EH, 2, 0.13, (1.6, 0.7, 1.3), warble=0.1),
    "disguised_monster": Voice(110, EH, 1, 0.22, (1.5,), growl=24),
    "pushable_monster": Voice(165, OO, 1, 0.2, (1.2, 0.8), breath=0.15),
    "squishable_monster": Voice(270, OH, 3, 0.09, (2,), warble=0.14),
    "fragile_monster": Voice(1050, EE, 3, 0.07, (1.05,)),
    "exploding_monster": Voice(125, OH, 1, 0.2, (1.1,), growl=55, breath=0.6),
    "evolving_monster": Voice(196, EH, 2, 0.14, (0.8, 1.7), growl=20, breath=0.3),
    "time_bomb_monster": Voice(760, AH, 4, 0.06, (0.9,), breath=0.5),
    "proximity_bomb_monster": Voice(880, OO, 2, 0.1, (1, 1.33), growl=60),
    "swarming_monster": Voice(520, EH, 3, 0.07, (1.25, 0.9), growl=75, breath=0.25),
    "spawning_monster": Voice(98, OO, 2, 0.2, (1.4,), growl=14, warble=0.1),
    "shoving_monster": Voice(82, OH, 1, 0.26, (1.15, 0.8), growl=30, breath=0.25),
}
BOSS_VOICES = {
    "nesting_monster": Voice(330, EE, 3, 0.19, (1.3, 0.85), growl=48, warble=0.05, breath=0.2),
    "trailing_monster": Voice(150, EE, 1, 0.26, (0.9,), growl=26, breath=1.8),
    "charging_monster": Voice(104, AH, 2, 0.24, (1.2, 0.8), growl=9, warble=0.04, breath=0.4),
    "splitting_monster": Voice(87, OO, 3, 0.22, (1.8,), growl=16, warble=0.18),
    "bulldozing_monster": Voice(65, EH, 2, 0.25, (1.5, 1.3), growl=33),
}

EFFECTS = {
    f"{kind}_{mood}": effect
    for voices, moods in ((VOICES, MOODS), (BOSS_VOICES, BOSS_MOODS))
    for kind, voice in voices.items()
    for mood, effect in voice.effects(moods).items()
}
