"""Drives the App through pygame's event queue, on a clock that the test controls."""

from unittest.mock import patch

import pygame

from warehouse.profile import Profile
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.graphics.display_list import DisplayList
from warehouse.ui.input import keys
from warehouse.ui.play.start import open_file, play_from
from warehouse.ui.shell.app import FRAME, App
from warehouse.ui.zones.world import Scenery

FRAMES_A_GLANCE = 4


class User:
    """Presses keys by name, and clicks in page units. Use it in a `with` block."""

    is_watching = True
    """Whether frames are painted. If not, scenes still draw: when they come up, after each thing
    that the user does, and now and then in a wait. A call of `app.draw()` always paints."""

    def __init__(self):
        self.app = App(Profile.open(), open_file, play_from)
        self._last_drawn = None
        pygame.event.clear()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.profile.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen(self):
        """The name of the top scene's class, or in play of its pace's."""
        return type(getattr(self.scene, "pace", self.scene)).__name__

    def frame(self, seconds=FRAME, is_glanced_at=True):
        def draw_unseen():
            if is_glanced_at or self.scene is not self._last_drawn:
                self._last_drawn = self.scene
                with patch.object(self.app.window, "draw", self._draw_without_painting):
                    App.draw(self.app)

        if self.is_watching:
            self.app.frame(seconds)
        else:
            with patch.object(self.app, "draw", draw_unseen):
                self.app.frame(seconds)

    def _draw_without_painting(self, draw):
        canvas = self.app.window.canvas
        with patch.object(Scenery, "picture", lambda _: pygame.Surface((1, 1))):
            draw(Canvas(DisplayList(canvas.surface), canvas.legibility))

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    def send(self, kind, **details):
        self.post(kind, **details)
        self.frame()

    def down(self, *names):
        for name in names:
            self.post(pygame.KEYDOWN, scancode=keys.SCANCODES[name])
        self.frame(is_glanced_at=False)

    def up(self, *names):
        for name in names:
            self.post(pygame.KEYUP, scancode=keys.SCANCODES[name])
        self.frame()

    def tap(self, *names):
        """Tap keys one after another. "up+right" presses two together."""
        for name in names:
            self.down(*name.split("+"))
            self.up(*name.split("+"))

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def click(self, at, button=pygame.BUTTON_LEFT):
        pixel = self.app.window.canvas.to_pixel(at)
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def keep_tapping(self, name, seconds, gap=0.2, text=""):
        for _ in range(round(seconds / gap)):
            self.down(name)
            if text:
                self.type(text)
            self.up(name)
            self.wait(gap)

    def wait(self, seconds, frame=0.05):
        for frames_left in reversed(range(round(seconds / frame))):
            self.frame(frame, is_glanced_at=frames_left % FRAMES_A_GLANCE == 0)

    def choose(self, label):
        """Reach the button whose label starts so, by the arrow keys alone, and press Enter."""
        self.focus(label)
        self.tap("return")

    def leave(self):
        """Choose the nearest way out, whatever it is called here."""
        self.choose(next(b.label for b in self.scene.menu.buttons if "exit to" in b.label.lower()))

    def focus(self, label):
        for _ in range(40):
            alike = [b for b in self.scene.menu.buttons if b.label.startswith(label)]
            target = min(alike, key=lambda button: button.label != label)
            if self.scene.menu.focused is target:
                return
            here, there = self.scene.menu.focused.rect, target.rect
            if there.centery == here.centery:
                self.tap("right" if there.x > here.x else "left")
            else:
                self.tap("down" if there.centery > here.centery else "up")
        raise AssertionError(f"the arrow keys do not reach {label!r}")

    def resize(self, width, height):
        pygame.display.set_mode((width, height), pygame.RESIZABLE)
        self.send(pygame.WINDOWSIZECHANGED, x=width, y=height)

    def save_picture(self, path):
        self.app.draw()
        pygame.image.save(self.app.window.canvas.surface, path)
