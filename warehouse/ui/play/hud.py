"""What the sidebar says about a stage."""

from enum import Enum, auto

from pygame import Rect

from warehouse.gameplay import challenges
from warehouse.gameplay.teamwork import Teamwork
from warehouse.levels import Level
from warehouse.levels.challenge import Challenge
from warehouse.profile import Settings
from warehouse.rules import GameStage
from warehouse.ui.graphics import theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.play.monster_cards import show_bosses, show_monsters
from warehouse.ui.play.multiplier import MultiplierDisplay
from warehouse.ui.play.player_card import show_players, show_upgrades
from warehouse.ui.play.wording import clock, par_label
from warehouse.ui.widgets.sidebar import Sidebar
from warehouse.ui.widgets.stars import star_icon

STAR_ROW, PADDING = 30, 12
SCORE_CARD = 84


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
    show_players(side, level, stage, teamwork)
    show_upgrades(side, level)
    show_bosses(side, stage)
    show_monsters(side, level, stage)
    if level.challenge or (level.format > 1 and not level.turn_based):
        _show_score(side, points, multiplier or MultiplierDisplay(stage, Settings()))
        _show_stars(side, level, stage, is_assisted)
    else:
        _show_figures(side, level, stage, points)


def challenge_prospect(level: Level, stage: GameStage) -> Prospect:
    if challenges.is_met(level, stage):
        return Prospect.HELD
    return Prospect.LOST if challenges.is_limit(level) else Prospect.OPEN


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
    canvas.text("SCORE", (card.left, card.top + 13), theme.LABEL.sized(14))
    style = theme.HEADING.sized(40)
    canvas.text(f"{points:,}", (card.left, card.top + 45), style, room=card.width - SCORE_CARD)
    if multiplier.streak.ticks_left:
        at = (card.right - SCORE_CARD + 4, card.top + 13)
        canvas.text("NEXT KILL", at, theme.LABEL.sized(14).tinted(theme.WHITE), "midright")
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
        _draw_goal(side.canvas, row, words, prospect, is_assisted)
    side.canvas.text(time, (card.right, card.top + STAR_ROW / 2), theme.BUTTON, "midright")


def _draw_goal(
    canvas: Canvas, row: Rect, words: str, prospect: Prospect, is_assisted: bool
) -> None:
    icon = star_icon(prospect is Prospect.HELD, is_assisted)
    canvas.icon(icon, (row.left + 11, row.centery), 26)
    style = theme.STRONG.sized(17).tinted(theme.MUTED if prospect is Prospect.LOST else theme.WHITE)
    text = canvas.text(words, (row.left + 30, row.centery), style, room=row.width - 26)
    if prospect is Prospect.LOST:
        canvas.panel(Rect(text.left - 2, row.centery, text.width + 4, 2), theme.RED, 0)
