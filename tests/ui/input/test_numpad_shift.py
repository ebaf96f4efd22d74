"""What Windows reports for Shift and the numpad. + is down, - is up, and | ends a frame."""

import pygame
import pytest

from tests.ui.shell.listener import ReleaseListener, listen
from warehouse.ui.input.keyboard import NumpadShift
from warehouse.ui.input.keys import SCANCODES


def report(user, story, mod=pygame.KMOD_NUM):
    """Return the keys that went down, each marked ~ if Shift was held, and what is left held."""
    user.app.inputs.numpad_shift = NumpadShift()
    heard = listen(user, ReleaseListener)
    for word in [*story.split(), "|", "|"]:
        if word == "|":
            user.app.frame(0.01)
        else:
            kind = pygame.KEYDOWN if word[0] == "+" else pygame.KEYUP
            user.post(kind, scancode=SCANCODES[word[1:]], mod=mod)
    presses, is_shifted = [], False
    for each in heard:
        if "shift" in each:
            is_shifted = not each.startswith("end")
        elif not each.startswith("end"):
            presses.append("~" * is_shifted + each)
    return " ".join(presses), is_shifted


@pytest.mark.parametrize(
    ("story", "presses", "is_shifted"),
    [
        ("+lshift | -lshift +kp_8 | | | -kp_8 +lshift", "~kp_8", True),
        ("+rshift | -rshift | +kp_8 | -kp_8 | +rshift | | +up", "~kp_8 ~up", True),
        ("+lshift -lshift +kp_8 | | +kp_6 -kp_8 | | -kp_6 +lshift", "~kp_8 ~kp_6", True),
        ("+lshift -lshift +kp_8 -kp_8 +lshift | -lshift | | +kp_2", "~kp_8 kp_2", False),
        # Shift really comes up while the numpad key is down: Windows says nothing more of it.
        ("+lshift | -lshift +kp_8 | | -kp_8 | | +kp_2", "~kp_8 kp_2", False),
        ("+lshift | -lshift +up", "up", False),
        ("+kp_8 | +lshift | -lshift", "kp_8", False),
        ("+lshift | -lshift +kp_enter", "kp_enter", False),
    ],
)
def test_only_a_false_release_of_shift_is_dropped(user, story, presses, is_shifted):
    assert report(user, story) == (presses, is_shifted)


def test_without_num_lock_every_release_is_real(user):
    assert report(user, "+lshift | -lshift +kp_8", mod=0) == ("kp_8", False)
