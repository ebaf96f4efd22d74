"""The sidebar's cards about the enemy: a boss's life, the monsters left and the waves to come."""

from collections import Counter
from math import ceil

from pygame import Rect

from warehouse.levels import Level
from warehouse.rules import TICKS_A_SECOND, BossMonster, GameStage, Monster, WaveGoal
from warehouse.ui.graphics import art, theme
from warehouse.ui.play.wording import boss_title, count
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import Sidebar

Icon = tuple[type[Monster], int]
"""A kind of monster, and how many its icon stands for."""

MONSTER_ICON = 36
ICONS_A_ROW, SMALL_ICONS_A_ROW = 7, 9
HEADER, WAVE_ROW, BOSS_CARD = 34, 26, 62
MOST_BOSS_CARDS = 2


def monster_icons(stage: GameStage) -> list[Icon]:
    """Return an icon for each monster if they fit on one row, or else one for each kind."""
    kinds = [type(monster) for monster in stage.monsters]
    if len(kinds) <= ICONS_A_ROW:
        return [(kind, 1) for kind in kinds]
    return Counter(kinds).most_common()


def boss_lives(stage: GameStage) -> Counter[type[BossMonster]]:
    """Count the traps that each kind of boss has still to fall to. The Blob's halves add up."""
    lives: Counter[type[BossMonster]] = Counter()
    for monster in stage.monsters:
        if isinstance(monster, BossMonster):
            lives[type(monster)] += monster.life
    return lives


def empty_floor_news(stage: GameStage) -> tuple[str, str]:
    """Say why there is no monster to show, and in what colour."""
    if stage.goal.monsters_to_come:
        return "Get ready...", theme.ORANGE
    return ("All clear", theme.GREEN) if stage.kills else ("Free play", theme.MUTED)


def wave_news(level: Level, stage: GameStage) -> tuple[str, str]:
    """Say how many waves are to come and when the next does, and in what colour."""
    goal = stage.goal
    if not isinstance(goal, WaveGoal):
        return "", ""
    if not goal.monsters_to_come:
        return "No more waves", theme.MUTED
    waves = count(len(goal.waiting) + len(goal.coming), "wave")
    timed = [wave.tick - stage.tick for wave in goal.waiting if wave.tick is not None]
    if ticks := [*goal.coming.values(), *timed]:
        soonest = min(ticks)
        wait = count(soonest, "move") if level.turn_based else f"{ceil(soonest / TICKS_A_SECOND)} s"
        return f"{waves} to come, in {wait}", theme.ORANGE if goal.coming else theme.WHITE
    return f"{waves} to come, once clear", theme.WHITE


def show_bosses(side: Sidebar, stage: GameStage) -> None:
    for kind, life in list(boss_lives(stage).items())[:MOST_BOSS_CARDS]:
        _show_boss(side, kind, life)


def show_monsters(side: Sidebar, level: Level, stage: GameStage) -> None:
    icons, news = monster_icons(stage), empty_floor_news(stage)
    waves, colour = wave_news(level, stage)
    height = HEADER + _height_of(icons) + (WAVE_ROW if waves else 0)

    card, canvas = side.card(height), side.canvas
    more = stage.goal.monsters_to_come
    label = count(len(stage.monsters), "monster") + ("" if more else " left")
    canvas.text(label.upper(), (card.left, card.top + 9), theme.LABEL.sized(14))
    if more:
        style = theme.LABEL.sized(14).tinted(theme.ORANGE)
        canvas.text(f"+{more} OUTSIDE", (card.right, card.top + 9), style, "midright")
    _draw_icons(side, card, icons)
    if not icons:
        canvas.text(news[0], (card.left, card.top + 40), theme.BUTTON.tinted(news[1]))
    if waves:
        style = theme.STRONG.sized(17).tinted(colour)
        canvas.text(waves, (card.left, card.bottom - 12), style, room=card.width)


def _show_boss(side: Sidebar, kind: type[BossMonster], life: int) -> None:
    card, canvas = side.card(BOSS_CARD), side.canvas
    canvas.icon(art.icon_of(kind), (card.left + 22, card.centery), 56)
    left, room = card.left + 60, card.width - 60
    canvas.text(boss_title(kind), (left, card.top + 13), theme.BUTTON, room=room)
    parts = kind.FULL_LIFE
    bars = grid(Rect(left, card.top + 31, room // parts - 3, 15), parts, gap=4)
    whole_lives = ceil(life / parts)  # More than one, if a level has two of a kind.
    for index in range(parts):
        canvas.meter(next(bars), life / whole_lives - index, theme.RED)


def _layout(icons: list[Icon]) -> tuple[int, int]:
    """Return the icons to a row, and their size. They shrink rather than take a third row."""
    columns = ICONS_A_ROW if len(icons) <= 2 * ICONS_A_ROW else SMALL_ICONS_A_ROW
    return columns, MONSTER_ICON * ICONS_A_ROW // columns


def _height_of(icons: list[Icon]) -> int:
    columns, size = _layout(icons)
    return size * max(1, ceil(len(icons) / columns))


def _draw_icons(side: Sidebar, card: Rect, icons: list[Icon]) -> None:
    columns, size = _layout(icons)
    for index, (kind, many) in enumerate(icons):
        row, column = divmod(index, columns)
        x, y = card.left - 2 + size * (column + 0.5), card.top + 21 + size * (row + 0.5)
        side.canvas.icon(art.icon_of(kind), (x, y), size)
        if many > 1:
            side.canvas.badge(str(many), (x + size / 4, y + size / 3), 16)
