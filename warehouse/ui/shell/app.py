"""The main loop, and the stack of scenes."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

import pygame
from pygame import Surface

from warehouse.gameplay.playthrough import Playthrough
from warehouse.profile import Profile, Settings
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Controls, Shortcut
from warehouse.ui.quiet import tell_terminal
from warehouse.ui.shell.dispatcher import Dispatcher
from warehouse.ui.shell.scene import Scene
from warehouse.ui.shell.sudden_end import SuddenEnd
from warehouse.ui.shell.toasts import Toasts
from warehouse.ui.shell.window import Window

FRAME, RESTING_FRAME = 1 / 60, 1 / 30
LONGEST_FRAME = 0.25  # Seconds. The rest of a longer stall is dropped, never caught up.
AUTOSAVE_GAP = 2000  # Milliseconds.


class App:
    """Owns the window, the speaker and the profile, and runs whichever scene is on top."""

    def __init__(
        self,
        profile: Profile,
        open_file: Callable[[App, Path], None],
        play_from: Callable[[App, Playthrough], None],
    ) -> None:
        self.profile: Profile = profile
        self.settings: Settings = profile.settings
        self.open_file = open_file
        self.play_from = play_from
        self.window: Window = Window(self.settings)
        self.speaker: Speaker = Speaker()
        self.controls: Controls = Controls(self.settings)
        self.inputs: Dispatcher = Dispatcher(self)
        self.toasts: Toasts = Toasts()
        self.scenes: list[Scene] = []
        self.players = 1
        """How many play the next game that is started from a menu."""
        self.now = 0.0
        """Milliseconds since the start, less any stalls."""
        self._saved_at = 0.0
        self._beneath: Surface | None = None
        self._needs_drawing = True
        self.apply_settings()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1] if self.scenes else Scene(self)

    def push(self, scene: Scene) -> None:
        self.scene.cover()
        self.scenes.append(scene)
        if scene.appears_unasked:
            self.inputs.guard.begin(self.now)
        self._enter()

    def pop(self) -> None:
        """Close the top scene. When the last one goes, the game ends."""
        self.scenes.pop().close()
        self._enter()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().close()
        self.push(scene)

    def quit(self) -> None:
        """Close every scene, unless one of them has work to save and is told to stay."""

        def leave() -> None:
            self.scenes.pop().close()
            self.quit()

        if self.scenes:
            self.scene.confirm_leaving(leave)

    def apply_settings(self) -> None:
        a_percent = 0 if self.settings.muted else 0.01
        self.speaker.volume = self.settings.volume * a_percent
        self.speaker.music.volume = self.settings.music_volume * a_percent
        self._beneath = None  # It may look different now.
        self.window.set_full_screen(self.settings.full_screen)
        self.profile.save_settings()  # Takes in another copy's keys, too.
        for clash in self.controls.drop_clashes():
            self.toasts.show(clash)

    def takes(self, key: str) -> bool:
        """Act on a key that works on every screen, and say whether it was one."""
        shortcut = self.scene.shortcut(key)
        if shortcut is Shortcut.MUTE:
            self.settings.muted = not self.settings.muted
            self.toasts.show("Sound off" if self.settings.muted else "Sound on")
        elif shortcut is Shortcut.FULL_SCREEN:
            self.settings.full_screen = not self.settings.full_screen
        else:
            return False
        self.apply_settings()
        return True

    def run(self) -> None:
        """Show frames until the last scene closes or the system ends the game, and then close."""
        last = time.perf_counter()
        with SuddenEnd(self.close) as end, closing(self):
            while self.scenes and not end.is_asked_for:
                start = time.perf_counter()
                self.frame(start - last)
                last = start
                gap = RESTING_FRAME if self.scene.is_still else FRAME
                time.sleep(max(0, start + gap - time.perf_counter()))

    def do_chores(self, until: float) -> None:
        """Nothing is done between frames. This goes when its last callers do."""

    def close(self) -> None:
        """Close every scene, with no questions, and then the profile. No failure skips a step."""
        with ExitStack() as last_first:
            last_first.callback(self._tell_notices)
            last_first.callback(self.speaker.music.stop)
            last_first.callback(self.profile.close)
            last_first.callback(self.profile.save_settings)
            for _ in self.scenes:
                last_first.callback(lambda: self.scenes.pop().close())

    def frame(self, seconds: float) -> None:
        """Take in the input, let `seconds` pass, and redraw if anything can have changed."""
        seconds = min(seconds, LONGEST_FRAME)
        self.now += seconds * 1000
        for event in self.inputs.events():
            self.handle(event)
        self.window.note_place()
        self._tell_notices()
        changed = [
            self.inputs.repeat(),
            self.toasts.update(seconds),
            not self.scene.is_still,
        ]
        self.scene.update(seconds)
        if self.scenes and (self._needs_drawing or any(changed)):
            self.draw()
        self._play_music(seconds)
        if self.now >= self._saved_at + AUTOSAVE_GAP:
            self._autosave()

    def handle(self, event: pygame.event.Event) -> None:
        self._needs_drawing = True
        self.window.hear(event)
        if event.type == pygame.QUIT:
            self.quit()
        elif self.scenes:
            self.inputs.forward(event)

    def draw(self) -> None:
        self.window.draw(self._draw_on)
        self._needs_drawing = False

    def _draw_on(self, canvas: Canvas) -> None:
        if self.scene.is_overlay:
            canvas.surface.blit(self._picture_beneath(canvas), (0, 0))
        self.scene.draw(canvas)
        self.toasts.draw(canvas, is_over_board=self.scene.is_game or self.scene.has_own_keys)

    def _picture_beneath(self, window: Canvas) -> Surface:
        """Draw the nearest whole scene, dimmed. It is not running, so one picture will last."""
        size = window.surface.get_size()
        if not self._beneath or self._beneath.get_size() != size:
            self._beneath = Surface(size).convert()
            canvas = Canvas(self._beneath, window.legibility)
            canvas.clear()
            if whole_scenes := [scene for scene in self.scenes if not scene.is_overlay]:
                whole_scenes[-1].draw(canvas)
            canvas.dim()
        return self._beneath

    def _play_music(self, seconds: float) -> None:
        """Follow the topmost scene that wants music. A game that is covered is paused."""
        cues = ((scene, cue) for scene in reversed(self.scenes) if (cue := scene.music))
        scene, cue = next(cues, (self.scene, None))
        is_ducked = not self.inputs.has_focus or (scene.is_game and scene is not self.scene)
        self.speaker.music.update(seconds, cue, is_ducked)

    def _autosave(self) -> None:
        self._saved_at = self.now
        for scene in self.scenes:
            scene.autosave()
        self.profile.save_settings()

    def _tell_notices(self) -> None:
        """Tell of trouble with saving, in the terminal too, for the window may be closing."""
        while self.profile.notices:
            self.toasts.show(notice := self.profile.notices.pop(0))
            tell_terminal(notice)

    def _enter(self) -> None:
        self._beneath, self._needs_drawing = None, True
        self.inputs.forget_newest_key()
        self.scene.enter()
        # While text input is on, holding a letter opens an accent picker on some systems.
        if self.scene.takes_text:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
