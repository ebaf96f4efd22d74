"""A canvas that finds fault with the text that is written on it."""

import pygame
from pygame import Rect

from warehouse.ui.graphics import lettering, theme
from warehouse.ui.graphics.canvas import PAGE, Canvas
from warehouse.ui.graphics.legibility import luminance

INK_HEIGHT = 0.62  # The share of a line's height that its letters fill.
ROUNDING = 1.02  # Systems differ by this much in the width of a line.


def contrast(one, other):
    dark, light = sorted(luminance(pygame.Color(each)[:3]) for each in (one, other))
    return (light + 0.05) / (dark + 0.05)


class Proofreader(Canvas):
    """Notes each line that is shrunk, cut, faint, out of its panel or on top of another."""

    def __init__(self, legibility):
        super().__init__(pygame.Surface(PAGE.size).convert(), legibility)
        self.faults = []
        self._lines, self._panels = [], [PAGE]

    def panel(self, rect, colour=theme.PANEL, radius=12, rim=""):
        super().panel(rect, colour, radius, rim)
        if rect.height > 20:  # Anything less is a line or a meter.
            self._panels.append(rect.copy())
            self._lines = [(text, ink) for text, ink in self._lines if not rect.contains(ink)]
            self.faults += [
                f"{text!r} is hidden" for text, at in self._lines if at.colliderect(rect)
            ]

    def text(self, text, at, style, anchor="midleft", room=0):
        clip = self.surface.get_clip()
        self.surface.set_clip((0, 0, 0, 0))
        place = super().text(text, at, style, anchor, room)
        self.surface.set_clip(clip)
        if text.strip():
            ink = place.inflate(0, (INK_HEIGHT - 1) * place.height)
            self.faults += [f"{text!r} {fault}" for fault in self._check(text, ink, style, room)]
            self._lines.append((text, ink))
        return super().text(text, at, style, anchor, room)

    def _check(self, text, ink, style, room):
        if room and self.width_of(text, style) > room / lettering.NARROWEST * ROUNDING:
            yield f"is shrunk or cut: it needs {self.width_of(text, style):.0f}, and has {room:.0f}"
        panel = next((p for p in reversed(self._panels) if p.collidepoint(ink.center)), Rect(PAGE))
        if not (panel.contains(ink) and PAGE.contains(ink)):
            yield "runs out of its panel"
        yield from (f"runs into {other!r}" for other, at in self._lines if at.colliderect(ink))
        ground = pygame.transform.average_color(self.surface, ink)
        ratio = contrast(self.legibility.text(style.colour), ground)
        usual = 0 if style.colour == theme.DISABLED else 4.5
        if ratio < (7 if self.legibility.high_contrast else usual):
            yield f"has a contrast of only {ratio:.1f}"
