"""What the sidebar says about a stage: the forklifts, the monsters, the score and the stars."""

from collections import Counter
from enum import Enum, auto
from math import ceil

from pygame import Rect

from warehouse.gameplay import challenges
from warehouse.gameplay.teamwork import Teamwork
from warehouse.levels import Level
from warehouse.levels.challenge import Challenge
from warehouse.profile import Settings
from warehouse.rules import TICKS_A_SECOND, UPGRADES, GameStage, Monster, WaveGoal, Wreck
from warehouse.ui.board.looks import look_of
from warehouse.ui.graphics import art, theme
from warehouse.ui.play.multiplier import MultiplierDisplay
from warehouse.ui.play.wording import clock, count, par_label
from warehouse.ui.widgets.menu import grid
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.widgets.stars import star_icon

# Heights, in page units.
PADDING, PLAYER_ROW, STAR_ROW, WAVE_ROW, HEADER = 12, 38, 30, 26, 34
UPGRADES_CARD, BOSS_CARD, SCORE_CARD = 48, 62, 84
UPGRADE_PITCH, MONSTER_ICON = 41, 36
ICONS_A_ROW, SMALL_ICONS_A_ROW = 7, 9
HEARTS_BESIDE_KILLS, MOST_BOSS_CARDS, MOST_BARS = 3, 2, 8
_CAPTION = theme.LABEL.sized(14)


class Prospect(Enum):
    """How a star stands while its level is played."""

    HELD = auto()
    OPEN = auto()
    LOST = auto()


def show_stage(
    side: Sidebar,
    level: Level,
    stage: GameStage,
    points: int,
    multiplier: MultiplierDisplay | None = None,
    is_assisted: bool = False,
    teamwork: Teamwork | None = None,
) -> None:
    """Show the lives, the enemy, the score, the time, and what the stars ask for."""
    _show_players(side, level, stage, teamwork)
    if level.upgrades:
        _show_upgrades(side, level)
    for kind, life in list(boss_lives(stage).items())[:MOST_BOSS_CARDS]:
        _show_boss(side, kind, *life)
    _show_monsters(side, level, stage)
    if level.challenge or (level.format > 1 and not level.turn_based):
        _show_score(side, points, multiplier or MultiplierDisplay(stage, Settings()))
        _show_stars(side, level, stage, is_assisted)
    else:
        _show_figures(side, level, stage, points)


# Forklifts


def _wreck_of(stage: GameStage) -> Wreck | None:
    return next((actor for actor in stage.others if isinstance(actor, Wreck)), None)


def rescue_prompt(stage: GameStage) -> str:
    """Say what to do about a partner who is down, if one is."""
    if not (stage.lives and (wreck := _wreck_of(stage))):
        return ""
    if wreck.helper(stage):
        return f"Stay there! Mending player {wreck.seat + 1}..."
    return f"Player {wreck.seat + 1} is down! Stop beside the wreck to rescue them."


def _show_players(side: Sidebar, level: Level, stage: GameStage, teamwork: Teamwork | None) -> None:
    """Show each forklift's lives or repair, its teleports and, if there are two, its kills."""
    height, wreck = PADDING + PLAYER_ROW * len(stage.players), _wreck_of(stage)
    kills = (
        [teamwork.kills(p.seat) for p in stage.players] if teamwork and stage.players[1:] else []
    )

    card, canvas = side.card(height), side.canvas
    for player in stage.players:
        y = card.top + PLAYER_ROW * (player.seat + 0.5)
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


def _show_upgrades(side: Sidebar, level: Level) -> None:
    card = side.card(UPGRADES_CARD)
    pitch = min(UPGRADE_PITCH, card.width / len(level.upgrades))
    for index, word in enumerate(level.upgrades):
        at = (card.left + pitch * (index + 0.5), card.centery)
        side.canvas.icon(art.icon_of(UPGRADES[word]), at, pitch - 3)


# Monsters


def boss_lives(stage: GameStage) -> dict[type[Monster], tuple[int, int]]:
    """Return the traps left and a full life, by kind of boss. The Blob's halves add up."""
    lives: dict[type[Monster], tuple[int, int]] = {}
    for monster in stage.monsters:
        left, full = look_of(monster).life(monster)
        if full:
            lives[type(monster)] = left + lives.get(type(monster), (0, 0))[0], full
    return lives


def monster_icons(stage: GameStage) -> list[tuple[type[Monster], int]]:
    """Return each monster that has no life bar, or if they would not fit on a row, each kind."""
    with_bars = list(boss_lives(stage))[:MOST_BOSS_CARDS]
    kinds = [type(monster) for monster in stage.monsters if type(monster) not in with_bars]
    return Counter(kinds).most_common() if kinds[ICONS_A_ROW:] else [(kind, 1) for kind in kinds]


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


def _show_boss(side: Sidebar, kind: type[Monster], life: int, full: int) -> None:
    card, canvas = side.card(BOSS_CARD), side.canvas
    canvas.icon(art.icon_of(kind), (card.left + 22, card.centery), 56)
    left, room = card.left + 60, card.width - 60
    canvas.text(f"The {kind.name}", (left, card.top + 13), theme.BUTTON, room=room)
    parts = full if full <= MOST_BARS else 1
    share = life / (full * ceil(life / full) or 1)  # A level may have two of a kind.
    bars = grid(Rect(left, card.top + 31, room // parts - 3, 15), parts, gap=4)
    for index in range(parts):
        canvas.meter(next(bars), round(share * parts - index, 2), theme.RED)


def _show_monsters(side: Sidebar, level: Level, stage: GameStage) -> None:
    """The icons shrink rather than take a third row. A boss whose fall wins needs no such card."""
    icons, more = monster_icons(stage), stage.goal.monsters_to_come
    if not more and boss_lives(stage) and (level.boss_patterns or not icons):
        return
    waves, colour = wave_news(level, stage)
    columns = ICONS_A_ROW if len(icons) <= 2 * ICONS_A_ROW else SMALL_ICONS_A_ROW
    size = MONSTER_ICON * ICONS_A_ROW // columns
    rows = ceil(len(icons) / columns) if stage.monsters else 1
    card, canvas = side.card(HEADER + size * rows + WAVE_ROW * bool(waves)), side.canvas
    label = count(len(stage.monsters), "monster") + ("" if more else " left")
    canvas.text(label.upper(), (card.left, card.top + 9), _CAPTION)
    if more:
        style = _CAPTION.tinted(theme.ORANGE)
        canvas.text(f"+{more} OUTSIDE", (card.right, card.top + 9), style, "midright")
    for index, (kind, many) in enumerate(icons):
        row, column = divmod(index, columns)
        x, y = card.left - 2 + size * (column + 0.5), card.top + 21 + size * (row + 0.5)
        canvas.icon(art.icon_of(kind), (x, y), size)
        if many > 1:
            canvas.badge(str(many), (x + size / 4, y + size / 3), 16)
    if not stage.monsters:
        news, tint = empty_floor_news(stage)
        canvas.text(news, (card.left, card.top + 40), theme.BUTTON.tinted(tint))
    if waves:
        style = theme.STRONG.sized(17).tinted(colour)
        canvas.text(waves, (card.left, card.bottom - 12), style, room=card.width)


# The score and the stars


def challenge_prospect(level: Level, stage: GameStage) -> Prospect:
    if challenges.is_lost(level, stage):
        return Prospect.LOST
    return Prospect.HELD if challenges.is_met(level, stage) else Prospect.OPEN


def _measure(level: Level, ticks: int) -> str:
    return str(ticks) if level.turn_based else clock(ticks)


def _show_figures(side: Sidebar, level: Level, stage: GameStage, points: int) -> None:
    figures = [
        ("Score", f"{points:,}"),
        ("Moves" if level.turn_based else "Time", _measure(level, stage.tick)),
    ]
    if level.par:
        figures.append(("Par", _measure(level, level.par)))
    side.figures(*figures)


def _show_score(side: Sidebar, points: int, multiplier: MultiplierDisplay) -> None:
    card, canvas = side.card(SCORE_CARD), side.canvas
    canvas.text("SCORE", (card.left, card.top + 13), _CAPTION)
    style = theme.HEADING.sized(40)
    canvas.text(f"{points:,}", (card.left, card.top + 45), style, room=card.width - SCORE_CARD)
    if multiplier.streak.ticks_left:
        at = (card.right - SCORE_CARD + 4, card.top + 13)
        canvas.text("STREAK", at, _CAPTION.tinted(theme.WHITE), "midright")
    multiplier.draw_dial(canvas, (card.right - 34, card.centery))


def _show_stars(side: Sidebar, level: Level, stage: GameStage, is_assisted: bool) -> None:
    """Show par beside the clock, and the challenge, each with the star that it would win."""
    height, time = PADDING + 2 * STAR_ROW, _measure(level, stage.tick)
    is_late = level.par and stage.tick > level.par
    goals = (
        (par_label(level), Prospect.LOST if is_late else Prospect.HELD),
        ((level.challenge or Challenge("unhurt")).words, challenge_prospect(level, stage)),
    )

    card = side.card(height)
    for index, (words, prospect) in enumerate(goals):
        row = Rect(card.left, card.top + STAR_ROW * index, card.width, STAR_ROW)
        _draw_goal(side, row, words, prospect, is_assisted)
    side.canvas.text(time, (card.right, card.top + STAR_ROW / 2), theme.BUTTON, "midright")


def _draw_goal(side: Sidebar, row: Rect, words: str, prospect: Prospect, is_assisted: bool) -> None:
    canvas, icon = side.canvas, star_icon(prospect is Prospect.HELD, is_assisted)
    canvas.icon(icon, (row.left + 11, row.centery), 26)
    style = theme.STRONG.sized(17).tinted(theme.MUTED if prospect is Prospect.LOST else theme.WHITE)
    text = canvas.text(words, (row.left + 30, row.centery), style, room=row.width - 26)
    if prospect is Prospect.LOST:
        canvas.panel(Rect(text.left - 2, row.centery, text.width + 4, 2), theme.RED, 0)
