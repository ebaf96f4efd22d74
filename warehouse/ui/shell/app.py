"""The main loop, and the stack of scenes."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pygame
from pygame import Surface

from warehouse.gameplay.playthrough import Playthrough
from warehouse.profile import Profile, Settings
from warehouse.rules import blame
from warehouse.ui.audio.sound import Speaker
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.input.controls import Controls, Shortcut
from warehouse.ui.shell.dispatcher import Dispatcher
from warehouse.ui.shell.mistake import MistakeScene
from warehouse.ui.shell.scene import Scene
from warehouse.ui.shell.sudden_end import SuddenEnd, tell_terminal
from warehouse.ui.shell.toasts import Toasts
from warehouse.ui.shell.window import Window

FRAME, RESTING_FRAME = 1 / 60, 1 / 30
LONGEST_FRAME = 0.25  # Seconds. The rest of a longer stall is dropped, never caught up.
AUTOSAVE_GAP = 2000  # Milliseconds.
AWAKE_MS = 300_000  # How long after its last input a game keeps the screen from sleeping.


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
        self._last_mistake: tuple[Scene, str] | None = None
        self.apply_settings()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1] if self.scenes else Scene(self)

    def push(self, scene: Scene) -> None:
        self.inputs.compose("")
        self.scene.cover()
        self.scenes.append(scene)
        if scene.appears_unasked:
            self.inputs.guard.begin(self.now)
        self._enter()

    def pop(self) -> None:
        """Close the top scene. When the last one goes, the game ends."""
        self._close_top()
        self._enter()

    def replace(self, scene: Scene) -> None:
        self._close_top()
        self.push(scene)

    def quit(self) -> None:
        """Close every scene, unless one of them has work to save and is told to stay."""

        def leave() -> None:
            self._close_top()
            self.quit()

        if self.scenes:
            self.scene.confirm_leaving(leave)

    def apply_settings(self) -> None:
        self._set_volumes()
        self._beneath = None  # It may look different now.
        self.window.set_full_screen(self.settings.full_screen)
        self.profile.save_settings()  # Takes in another copy's keys, too.
        for clash in self.controls.drop_clashes():
            self.toasts.show(clash)

    def toggle(self, shortcut: Shortcut) -> None:
        """Switch the sound or full screen, whose keys work on every screen."""
        if shortcut is Shortcut.MUTE:
            self.settings.muted = not self.settings.muted
            self.toasts.show("Sound off" if self.settings.muted else "Sound on")
        else:
            self.settings.full_screen = not self.settings.full_screen
        self.apply_settings()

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
            with self._catch_mistakes(is_input=True):
                self.handle(event)
        self.window.note_place()
        self._tell_notices()
        with self._catch_mistakes():
            changes = [self.inputs.repeat(), self.toasts.update(seconds), not self.scene.is_still]
            self._needs_drawing |= any(changes)
            self.scene.update(seconds)
        if self.scenes and self._needs_drawing:
            with self._catch_mistakes(is_drawing=True):
                self.draw()
        with self._catch_mistakes():
            if self.now >= self._saved_at + AUTOSAVE_GAP:
                self._autosave()
            self._play_music(seconds)
        is_live = self.scene.is_game and self.inputs.idle_ms < AWAKE_MS
        pygame.display.set_allow_screensaver(not (is_live and self.inputs.has_focus))

    def handle(self, event: pygame.event.Event) -> None:
        self._needs_drawing = True
        self.window.handle(event)
        self.speaker.handle(event)
        if event.type == pygame.QUIT:
            self.quit()
        elif self.scenes:
            self.inputs.forward(event)

    def draw(self) -> None:
        self.window.draw(self._draw_on)
        self._needs_drawing = False

    @contextmanager
    def _catch_mistakes(self, is_input: bool = False, is_drawing: bool = False) -> Iterator[None]:
        """Show an error from a programmer's own class, where it would have ended the game.

        A menu or the editor may meet the same one in every frame. It is shown there only once,
        unless an input causes it, so that the screen can still be used.
        """
        try:
            yield
        except Exception as error:
            if not (message := blame(error)):
                raise
            is_new = is_input or self.scene.is_game or self._last_mistake != (self.scene, message)
            if is_new and not isinstance(self.scene, MistakeScene):
                self._last_mistake = self.scene, message
                tell_terminal(message)
                self.push(MistakeScene(self, message, can_be_drawn=not is_drawing))

    def _draw_on(self, canvas: Canvas) -> None:
        if (scene := self.scene).is_overlay:
            canvas.surface.blit(self._picture_beneath(canvas), (0, 0))
        scene.draw(canvas)
        self.toasts.draw(canvas, is_at_top=scene.is_game or scene.has_own_keys or scene.is_overlay)

    def _picture_beneath(self, window: Canvas) -> Surface:
        """Draw the nearest whole scene, dimmed. It is not running, so one picture will last."""
        size = window.surface.get_size()
        if not self._beneath or self._beneath.get_size() != size:
            self._beneath = Surface(size).convert()
            canvas = Canvas(self._beneath, window.legibility)
            canvas.clear()
            if whole_scenes := [scene for scene in self.scenes if not scene.is_overlay]:
                try:
                    whole_scenes[-1].draw(canvas)
                except Exception as error:
                    if not blame(error):  # A programmer's own error only leaves it half drawn.
                        raise
            canvas.dim()
        return self._beneath

    def _set_volumes(self) -> None:
        one_percent = 0 if self.settings.muted or self.window.is_minimised else 0.01
        self.speaker.volume = self.settings.volume * one_percent
        self.speaker.music.volume = self.settings.music_volume * one_percent

    def _play_music(self, seconds: float) -> None:
        """Follow the topmost scene that wants music. A game that is covered is paused."""
        cues = ((scene, cue) for scene in reversed(self.scenes) if (cue := scene.music))
        scene, cue = next(cues, (self.scene, None))
        is_ducked = not self.inputs.has_focus or (scene.is_game and scene is not self.scene)
        self._set_volumes()
        self.speaker.look_for_device(seconds, self.scene.is_still and self.inputs.idle_ms > 1000)
        self.speaker.music.update(seconds, cue if self.speaker.has_device else None, is_ducked)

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

    def _close_top(self) -> None:
        self.inputs.compose("")
        self.scenes.pop().close()

    def _enter(self) -> None:
        self._beneath, self._needs_drawing = None, True
        self.inputs.forget_newest_key()
        self.scene.enter()
        # While text input is on, holding a letter opens an accent picker on some systems.
        if self.scene.takes_text:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
