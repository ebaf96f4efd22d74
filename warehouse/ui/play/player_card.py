"""The sidebar's card about the forklifts, and what is said when one of two is down."""

from pygame import Rect

from warehouse.gameplay.teamwork import Teamwork
from warehouse.levels import Level
from warehouse.rules import UPGRADES, GameStage, Wreck
from warehouse.ui.graphics import art, theme
from warehouse.ui.widgets.sidebar import Sidebar

ROW, PADDING = 38, 12
HEARTS_BESIDE_KILLS = 3
UPGRADES_CARD, UPGRADE_PITCH = 48, 41


def wreck_of(stage: GameStage) -> Wreck | None:
    return next((actor for actor in stage.others if isinstance(actor, Wreck)), None)


def rescue_prompt(stage: GameStage) -> str:
    """Say what to do about a partner who is down, if one is."""
    if not (stage.lives and (wreck := wreck_of(stage))):
        return ""
    if wreck.helper(stage):
        return f"Stay there! Mending player {wreck.seat + 1}..."
    return f"Player {wreck.seat + 1} is down! Stop beside the wreck to rescue them."


def show_players(side: Sidebar, level: Level, stage: GameStage, teamwork: Teamwork | None) -> None:
    """Show each forklift's lives or repair, its teleports and, if there are two, its kills."""
    height, wreck = PADDING + ROW * len(stage.players), wreck_of(stage)
    kills = (
        [teamwork.kills(p.seat) for p in stage.players] if teamwork and stage.players[1:] else []
    )

    card, canvas = side.card(height), side.canvas
    for player in stage.players:
        y = card.top + ROW * (player.seat + 0.5)
        canvas.icon(art.SEAT_ICONS[player.seat], (card.left + 14, y), 36)
        if wreck and wreck.seat == player.seat:
            canvas.meter(Rect(card.left + 38, y - 8, 82, 16), wreck.share_mended, theme.GREEN)
        elif kills and max(player.lives, level.lives) > HEARTS_BESIDE_KILLS:
            _draw_count(side, "heart", player.lives, card.left + 50, y)
        else:
            side.hearts((card.left + 36, y), player.lives, level.lives)
        if kills:
            _draw_count(side, "skull", kills[player.seat], card.left + 145, y)
        if level.teleports:
            _draw_count(side, "teleport", player.teleports, card.right - 36, y)


def _draw_count(side: Sidebar, icon: str, number: int, x: float, y: float) -> None:
    side.canvas.icon(icon, (x, y), 28)
    side.canvas.text(str(number), (x + 17, y), theme.BUTTON, room=32)


def show_upgrades(side: Sidebar, level: Level) -> None:
    if level.upgrades:
        card = side.card(UPGRADES_CARD)
        pitch = min(UPGRADE_PITCH, card.width / len(level.upgrades))
        for index, word in enumerate(level.upgrades):
            at = (card.left + pitch * (index + 0.5), card.centery)
            side.canvas.icon(art.icon_of(UPGRADES[word]), at, pitch - 3)
