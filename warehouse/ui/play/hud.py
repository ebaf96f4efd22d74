"""What the sidebar says about a stage."""

from collections import Counter

from warehouse.gameplay.scoring import TICKS_A_SECOND
from warehouse.levels import Level
from warehouse.rules import Stage
from warehouse.ui.graphics import art, theme
from warehouse.ui.widgets.sidebar import Sidebar

MOST_ICONS = 7
PLAYER_ROW, CARDS = 38, 98  # The heights of a player's row, and of the rest of the two cards.


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_A_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def duration(level: Level, ticks: int) -> str:
    """Give a length of play as the level measures it: in moves, or in time."""
    return count(ticks, "move") if level.turn_based else clock(ticks)


def show_stage(side: Sidebar, level: Level, stage: Stage, points: int) -> None:
    """Show the lives, the monsters left, the score and the time."""
    measure = str if level.turn_based else clock
    figures = [
        ("Score", f"{points:,}"),
        ("Moves" if level.turn_based else "Time", measure(stage.tick)),
    ]
    figures += [("Par", measure(level.par))] if level.par else []

    def draw() -> None:
        _show_players(side, level, stage)
        _show_monsters(side, stage)

    players = tuple((player.lives, player.teleports) for player in stage.players)
    content = (level.lives, level.teleports, players, bool(stage.kills), *map(type, stage.monsters))
    side.keep(PLAYER_ROW * len(players) + CARDS, content, draw)
    side.figures(*figures)


def _show_players(side: Sidebar, level: Level, stage: Stage) -> None:
    card, canvas = side.card(12 + PLAYER_ROW * len(stage.players)), side.canvas
    for player in stage.players:
        y = card.top + 19 + PLAYER_ROW * player.seat
        canvas.icon(art.SEAT_ICONS[player.seat], (card.left + 16, y), 36)
        side.hearts((card.left + 40, y), player.lives, level.lives)
        if level.teleports:
            canvas.icon("teleport", (card.right - 42, y), 28)
            canvas.text(str(player.teleports), (card.right - 22, y), theme.BUTTON, room=32)


def _show_monsters(side: Sidebar, stage: Stage) -> None:
    card, canvas, left = side.card(70), side.canvas, len(stage.monsters)
    label = f"{count(left, 'monster')} left"
    canvas.text(label.upper(), (card.left, card.top + 9), theme.LABEL.sized(14))
    if not left:
        news, colour = ("All clear", theme.GREEN) if stage.kills else ("Free play", theme.MUTED)
        canvas.text(news, (card.left, card.top + 40), theme.BUTTON.tinted(colour))
    kinds = [(type(monster), 1) for monster in stage.monsters[:MOST_ICONS]]
    if left > MOST_ICONS:
        kinds = Counter(map(type, stage.monsters)).most_common(MOST_ICONS)
    for index, (kind, many) in enumerate(kinds):
        x, y = card.left + 16 + 36 * index, card.top + 39
        canvas.icon(art.icon_of(kind), (x, y), 36)
        if many > 1:
            canvas.badge(str(many), (x + 9, y + 12), 16)
