"""What a result says of two players: who did what."""

from pygame import Rect

from warehouse.gameplay.teamwork import Deed, Teamwork
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas

SIZE, ROW = (296, 240), 28
TITLES = {
    Deed.RESCUE: "Roadside Assistance",
    Deed.TRAP: "Master Packer",
    Deed.CRUSH: "Flat-Pack Expert",
    Deed.BLAST: "Demolition Crew",
    Deed.ASSIST: "Right-Hand Fork",
    Deed.BITE: "Monsters' Favourite",
}
"""What the one who did more of each is called, the proudest first."""


def title(teamwork: Teamwork, seat: int) -> str:
    """Return what a player has earned the right to be called. Nobody goes without."""
    own, partners = teamwork.deeds(seat), teamwork.deeds(1 - seat)
    earned = (words for deed, words in TITLES.items() if own[deed] > partners[deed])
    return next(earned, "Team Player" if own[Deed.BITE] else "Not a Scratch")


def draw_team_card(canvas: Canvas, card: Rect, heading: str, teamwork: Teamwork) -> None:
    """Draw a column of deeds under each forklift, and then each one's title."""
    canvas.panel(card, theme.SLATE, 18, rim=theme.RAISED)
    canvas.text(heading, (card.centerx, card.top + 30), theme.LABEL, "center", 160)
    rows = [card.top + 70 + ROW * index for index in range(4)]
    for y, label in zip(rows, ("Kills", "Assists", "Rescues", "Bites"), strict=True):
        canvas.text(label, (card.centerx, y), theme.BODY, "center")
    for seat, x in enumerate((card.left + 42, card.right - 42)):
        style, deeds = theme.BUTTON.tinted(theme.SEAT_COLOURS[seat]), teamwork.deeds(seat)
        canvas.icon(art.SEAT_ICONS[seat], (x, card.top + 32), 44)
        numbers = teamwork.kills(seat), deeds[Deed.ASSIST], deeds[Deed.RESCUE], deeds[Deed.BITE]
        for y, number in zip(rows, numbers, strict=True):
            canvas.text(str(number), (x, y), style, "center")
        y = card.bottom - 52 + ROW * seat
        canvas.icon(art.SEAT_ICONS[seat], (card.left + 30, y), 26)
        canvas.text(title(teamwork, seat), (card.left + 52, y), style.sized(22), room=232)
