"""The cards to either side of the result, which say who did what, and let a partner come or go."""

from pygame import Rect

from warehouse.gameplay.teamwork import Deed, Teamwork
from warehouse.modes import Session
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import Button, Menu

WIDTH, HEIGHT, GAP, ROW = 300, 276, 24, 30
MOST_TITLES = 2
TITLES = {
    Deed.RESCUE: "Roadside Assistance",
    Deed.TRAP: "Master Packer",
    Deed.CRUSH: "Flat-Pack Expert",
    Deed.BLAST: "Demolition Crew",
    Deed.ASSIST: "Right-Hand Fork",
    Deed.BITE: "Monsters' Favourite",
}
"""What the one who did more of each is called, the proudest first."""


def titles(teamwork: Teamwork, seat: int) -> list[str]:
    """Return a title or two. Nobody goes without."""
    own, partners = teamwork.deeds(seat), teamwork.deeds(1 - seat)
    earned = [title for deed, title in TITLES.items() if own[deed] > partners[deed]]
    unhurt = [] if own[Deed.BITE] else ["Not a Scratch"]
    return [*earned, *unhurt][:MOST_TITLES] or ["Team Player"]


class TeamCards:
    """Stands beside a dialog's `frame`, and adds player 2's button to its `menu`."""

    def __init__(self, app: App, session: Session, frame: Rect, menu: Menu) -> None:
        self._app, self._session, self._menu = app, session, menu
        self._players = len(session.game.stage.players)
        first = menu.buttons[0].rect
        lefts = (frame.left - GAP - WIDTH, frame.right + GAP)
        self._cards = [Rect(left, frame.top, WIDTH, HEIGHT) for left in lefts]
        place = Rect(lefts[1], first.top, WIDTH, first.height)
        self._button = Button(place, self._label(), self._come_or_go, art.SEAT_ICONS[1])
        if session.run.mode.may_change_players:
            menu.buttons.append(self._button)

    def draw(self, canvas: Canvas) -> None:
        for seat, card in enumerate(self._cards if self._players > 1 else ()):
            _draw_card(canvas, card, self._session.game.teamwork, seat)

    @property
    def _next_players(self) -> int:
        return self._session.next_players or self._players

    def _label(self) -> str:
        return "Player 2: drop out" if self._next_players > 1 else "Player 2: join in"

    def _come_or_go(self) -> None:
        self._app.players = self._session.next_players = 1 if self._next_players > 1 else 2
        self._button.label, self._menu.focused = self._label(), self._menu.buttons[0]
        news = "joins" if self._next_players > 1 else "sits out"
        self._app.toasts.show(f"Player 2 {news} from the next start.")


def _draw_card(canvas: Canvas, card: Rect, teamwork: Teamwork, seat: int) -> None:
    colour, deeds = theme.SEAT_COLOURS[seat], teamwork.deeds(seat)
    canvas.panel(card, theme.SLATE, 18, rim=colour)
    canvas.icon(art.SEAT_ICONS[seat], (card.left + 50, card.top + 40), 52)
    canvas.text(f"Player {seat + 1}", (card.left + 92, card.top + 40), theme.HEADING.tinted(colour))
    rows = [
        ("skull", "Kills", teamwork.kills(seat)),
        ("box", "Assists", deeds[Deed.ASSIST]),
        ("heart", "Rescues", deeds[Deed.RESCUE]),
        ("heart_empty", "Bites", deeds[Deed.BITE]),
    ]
    for index, (icon, label, number) in enumerate(rows):
        y = card.top + 86 + ROW * index
        canvas.icon(icon, (card.left + 40, y), 28)
        canvas.text(label, (card.left + 66, y), theme.BODY)
        canvas.text(str(number), (card.right - 28, y), theme.BUTTON, "midright")
    plaque = Rect(card.left + 16, card.bottom - 78, card.width - 32, 66)
    canvas.panel(plaque)
    earned = titles(teamwork, seat)
    for index, title in enumerate(earned):
        at = (plaque.centerx, plaque.centery + ROW * (index - (len(earned) - 1) / 2))
        canvas.text(title, at, theme.BUTTON.tinted(colour), "center", plaque.width - 16)
