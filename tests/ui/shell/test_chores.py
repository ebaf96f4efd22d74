"""What is drawn between frames reaches the window."""

import math

from tests.ui.shell.listener import listen
from warehouse.ui.graphics import chores


def test_a_still_scene_is_drawn_again_after_a_chore_and_then_rests(user):
    drawings = []
    listen(user, draw=drawings.append)
    user.app.frame(0)
    chores.plan(user.scene, [lambda: None])
    for _ in range(3):
        user.app.do_chores(until=math.inf)
        user.app.frame(0)
    assert len(drawings) == 2
