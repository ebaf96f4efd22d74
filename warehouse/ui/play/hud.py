"""What the sidebar says about a stage."""

from collections import Counter
from math import ceil

from warehouse.gameplay.scoring import TICKS_A_SECOND
from warehouse.levels import Level
from warehouse.rules import Monster, Stage
from warehouse.ui.graphics import art, theme
from warehouse.ui.input.controls import Controls
from warehouse.ui.menus.help import diagonal_keys
from warehouse.ui.widgets import legend
from warehouse.ui.widgets.sidebar import Sidebar

Icon = tuple[type[Monster], int]
"""A kind of monster, and how many its icon stands for."""

UNTITLED = "Untitled level"
PLAYER_ROW = 38
CARD_TRIM = 62  # The height of all else in the players' card and the monsters' card.
MONSTER_ICON = 36
ICONS_A_ROW, SMALL_ICONS_A_ROW = 7, 9


def title_of(level: Level) -> str:
    return level.title or UNTITLED


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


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
    if level.par:
        figures.append(("Par", measure(level.par)))
    icons = monster_icons(stage)

    def draw() -> None:
        _show_players(side, level, stage)
        _show_monsters(side, stage, icons)

    players = tuple((player.lives, player.teleports) for player in stage.players)
    content = (level.lives, level.teleports, players, bool(stage.kills), *icons)
    side.keep(PLAYER_ROW * len(players) + _height_of(icons) + CARD_TRIM, content, draw)
    side.figures(*figures)


def monster_icons(stage: Stage) -> list[Icon]:
    """Return an icon for each monster if they fit on one row, or else one for each kind."""
    kinds = [type(monster) for monster in stage.monsters]
    if len(kinds) <= ICONS_A_ROW:
        return [(kind, 1) for kind in kinds]
    return Counter(kinds).most_common()


def driving_keys(controls: Controls, level: Level, players: int) -> list[legend.Entry]:
    """List the keys that move the forklifts on this level."""
    left, right = controls.hand(0), controls.hand(1)
    up, _, _, east = arrows = list(right.arrows)
    together = ([up, east], "Together: diagonal")
    entries: list[legend.Entry]
    if players > 1:
        hands = [left, right]
        entries = [(list(left.arrows), "Player 1"), (arrows, "Player 2"), together]
    else:
        hands = [left]
        entries = [(arrows, "Drive"), together, (diagonal_keys(left), "Diagonals too")]
    if level.pull:
        entries.append(([key for hand in hands for key in hand.pull], "Hold to pull"))
    if level.teleports:
        entries.append(([key for hand in hands for key in hand.teleport], "Teleport"))
    return entries


def _show_players(side: Sidebar, level: Level, stage: Stage) -> None:
    card, canvas = side.card(12 + PLAYER_ROW * len(stage.players)), side.canvas
    for player in stage.players:
        y = card.top + 19 + PLAYER_ROW * player.seat
        canvas.icon(art.SEAT_ICONS[player.seat], (card.left + 16, y), 36)
        side.hearts((card.left + 40, y), player.lives, level.lives)
        if level.teleports:
            canvas.icon("teleport", (card.right - 42, y), 28)
            canvas.text(str(player.teleports), (card.right - 22, y), theme.BUTTON, room=32)


def _layout(icons: list[Icon]) -> tuple[int, int]:
    """Return the icons to a row, and their size. They shrink rather than take a third row."""
    columns = ICONS_A_ROW if len(icons) <= 2 * ICONS_A_ROW else SMALL_ICONS_A_ROW
    return columns, MONSTER_ICON * ICONS_A_ROW // columns


def _height_of(icons: list[Icon]) -> int:
    columns, size = _layout(icons)
    return size * max(1, ceil(len(icons) / columns))


def _show_monsters(side: Sidebar, stage: Stage, icons: list[Icon]) -> None:
    card, canvas, left = side.card(34 + _height_of(icons)), side.canvas, len(stage.monsters)
    label = f"{count(left, 'monster')} left"
    canvas.text(label.upper(), (card.left, card.top + 9), theme.LABEL.sized(14))
    if not left:
        news, colour = ("All clear", theme.GREEN) if stage.kills else ("Free play", theme.MUTED)
        canvas.text(news, (card.left, card.top + 40), theme.BUTTON.tinted(colour))
    columns, size = _layout(icons)
    for index, (kind, many) in enumerate(icons):
        row, column = divmod(index, columns)
        x, y = card.left - 2 + size * (column + 0.5), card.top + 21 + size * (row + 0.5)
        canvas.icon(art.icon_of(kind), (x, y), size)
        if many > 1:
            canvas.badge(str(many), (x + size / 4, y + size / 3), 16)
