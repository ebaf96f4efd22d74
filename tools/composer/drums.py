"""The drums, some of which are things that lie about a warehouse."""

from tools.composer.recipes import Ingredient, Metal, Noise, Tone, repeated

Drum = tuple[Ingredient, ...]

KICK: Drum = (Tone(150, 0.24, glide=(0.42, 0.36, 0.33, 0.32)), Noise(1800, 0.015, 0.15))
SNARE: Drum = (Tone(220, 0.09, 0.7, glide=(0.8,)), Noise(2600, 0.19, 0.8, 1.1, fall=3.5))
CLAP: Drum = (*repeated(Noise(1500, 0.02), 2, 0.011), Noise(1500, 0.16, at=0.022, fall=4))
BRUSH: Drum = (Noise(3500, 0.2, attack=0.012),)
RIM: Drum = (Tone(880, 0.035), Noise(2200, 0.02, 0.6))
HAT: Drum = (Noise(8000, 0.055, octaves=0.4),)
OPEN_HAT: Drum = (Noise(7500, 0.22, octaves=0.4),)
SHAKER: Drum = (Noise(6000, 0.08, octaves=0.4, attack=0.018),)
CYMBAL: Drum = (Noise(6000, 1.6, octaves=0.6, fall=4),)
SLEIGH_BELLS: Drum = (Noise(7000, 0.2, octaves=0.12, flutter=45), Noise(4700, 0.15, 0.5, 0.05))
TOM: Drum = (Tone(165, 0.3, glide=(0.7, 0.66)), Noise(700, 0.04, 0.3))
BIG_DRUM: Drum = (Tone(110, 0.5, glide=(0.6, 0.5, 0.5)), Noise(320, 0.16, 0.5))
WOOD_BLOCK: Drum = (Tone(1175, 0.05, fall=4),)
PIPE: Drum = (Metal(330, 0.6), Noise(1800, 0.02, 0.3))
ANVIL: Drum = (Metal(880, 0.25), Noise(4000, 0.02, 0.4))
DRIP: Drum = (Tone(800, 0.07, glide=(1.2, 2.2)),)
