"""The one card that the Loading Dock opens with."""

from pygame import Rect

from warehouse.ui.breakout.control import listed_keys
from warehouse.ui.breakout.rules_page import RulesPage, draw_aiming
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.shell.scene import Action
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.dialog import Dialog, Option


class DockWelcome(Dialog):
    """Says what to do, and with which keys. The rest is taught in play. Escape is the way out."""

    TITLE = "The Loading Dock"
    GOAL = "Bounce the ball off your pallet, and break every crate on the dock."
    PICTURE_HEIGHT = 110

    def __init__(self, app: App, play: Action, way_out: Option) -> None:
        options = [("Play", play), ("All the rules", lambda: app.push(RulesPage(app))), way_out]
        super().__init__(app, self.TITLE, self.GOAL, options, self.PICTURE_HEIGHT + 124)
        self.stay_open_for("All the rules")

    def back(self) -> None:
        self.menu.buttons[-1].action()

    def draw_body(self, canvas: Canvas) -> None:
        left, top, width, _ = self.body
        canvas.paragraph(self.message, Rect(left, top, width, 56), theme.BODY, centred=True)
        self.draw_picture(canvas, Rect(left, top + 64, width, self.PICTURE_HEIGHT))
        keys = listed_keys(self.app)[:2]
        legend.strip(canvas, keys, (self.body.centerx, self.body.bottom - 32))

    def draw_picture(self, canvas: Canvas, room: Rect) -> None:
        canvas.panel(room)
        draw_aiming(canvas, (room.centerx, room.centery + 6), zoom=1.7)
