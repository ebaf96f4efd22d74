"""How to play: the rules, the floors, the controls, every monster, and the score."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import cleandoc

from pygame import Rect

from warehouse.levels import Level, read_level
from warehouse.levels.catalog import built_in
from warehouse.levels.level import monster_kinds
from warehouse.rules import (
    BONUS_SECONDS,
    PATTERN_BOSSES,
    STREAK_TICKS,
    TICKS_A_SECOND,
    TOP_MULTIPLIER,
    BossMonster,
    LiveTrapScoring,
    Monster,
    Piece,
    Scoring,
    StreakScoring,
)
from warehouse.ui.board.playback import Playback
from warehouse.ui.graphics import art, theme
from warehouse.ui.graphics.canvas import Canvas
from warehouse.ui.menus.controls_help import draw_card, draw_controls
from warehouse.ui.shell.app import App
from warehouse.ui.widgets.menu import split
from warehouse.ui.widgets.page import BODY, TabbedPage
from warehouse.ui.widgets.stars import star_icon

MONSTERS_A_PAGE, LARGE_MONSTERS_A_PAGE = 18, 12
CARDS = Rect(BODY.topleft, (BODY.width, 450))
FOOTNOTE = Rect(BODY.left, CARDS.bottom + 10, BODY.width, 72)
LESSON_GAP = 1.5  # Seconds before a lesson plays again.

# Each lesson has a name, a text, and the level or the name of the demo that shows it.
LESSONS = (
    (
        "Push",
        "Drive into a box to push its whole row, column or diagonal. Walls and edges jam it.",
        "moves: .*8 E .*3 E .*3 E .*3 E\n........\n.@$$$...\n........",
    ),
    (
        "Trap",
        "Close all eight sides of a monster for a second, and it dies. Kill them all to win.",
        "delay: 999\nmoves: .*12 E .*3 E .*10\n...$$$..\n@$..M$..\n...$$$..",
    ),
    (
        "Mind the corners",
        "Monsters slip out through diagonal gaps, and so can you. Gaps are outlined.",
        "heading: NE\ndelay: 20\nmoves: .*25\n...$$...\n.@.$M$..\n...$$$..",
    ),
    (
        "Use the walls",
        "Walls, edges and other monsters close a side too. A corner needs only three boxes.",
        "delay: 999\nmoves: .*14 E .*3 E .*10\n...@$..M\n......$$\n........",
    ),
    (
        "Glue",
        "A monster that hits a sticky box, or is hit by one, stays put until the box is moved.",
        "heading: W\nmoves: .*30\n........\n.@.%...M\n........",
    ),
    (
        "Keep your distance",
        "A bite or a blast costs a life. You come back with a short shield, so drive clear.",
        "heading: W\ndelay: 9\nmoves: .*40\n........\n.....@.M\n........",
    ),
)
SIEGE_LESSONS = (
    (
        "Pinch",
        "Push a plain box into a gremlin with a box or a wall behind it, and it dies at once.",
        "gremlin",
    ),
    ("Nests", "A nest hatches gremlins until you trap it. The sooner, the more it pays.", "nest"),
    ("Brutes", "A brute shoves single boxes. Back your trap with more, or glue it.", "brute"),
    ("Waves", "A door warns for two seconds, and more come in. Beat them all to win.", "waves"),
    (
        "Live traps",
        f"Shut a monster in while it is on the move, for {LiveTrapScoring.LIVE_BONUS} more points.",
        "heading: E\nmoves: .*7 E . E . E . E .*12\n....####\n.@$..M..\n....####",
    ),
    (
        "Bosses",
        "A boss marks each attack in red, and is dazed after it. That is your opening.",
        "format: 3\nboss-patterns: yes\nmoves: .*37 N .*24\n.........\n#@......Y\n.........",
    ),
)
FLOOR_LESSONS = (
    ("Belts", "A belt carries boxes, forklifts and any monster that is not stuck.", "belt"),
    ("Ice", "A pushed box slides on until it is off the ice, and pinches what it hits.", "ice"),
    ("Pits", "A pit closes a side of a trap. A box fills it. A monster pushed in dies.", "pit"),
    ("Plates and gates", "Every gate stands open while anything is on any plate.", "gate"),
)
LESSONS_BY_PART = {"Rules": LESSONS, "The Siege": SIEGE_LESSONS, "Floors": FLOOR_LESSONS}
_MINUTES = BONUS_SECONDS // 60
_STREAK_SECONDS = STREAK_TICKS // TICKS_A_SECOND
_POINTS = "A monster scores its points, unless it blows itself up."
# The two ways of scoring. Each line has an icon and a text.
SCORING = {
    "The Siege and Overtime": (
        ("monster", f"{_POINTS} A nest's are divided by {LiveTrapScoring.NEST_DISCOUNT}."),
        ("trophy", f"{LiveTrapScoring.LIVE_BONUS} more for a live trap, shut on a moving monster."),
        (
            "explosion",
            f"Kills within {_STREAK_SECONDS} s of each other multiply, up to x{TOP_MULTIPLIER}, "
            "until a bite. Bosses, nests and gremlins only raise it.",
        ),
        ("box", f"{StreakScoring.GROUP_BONUS} for each extra monster in one push or trap."),
        ("clock", f"{StreakScoring.POINTS_A_SECOND} for each second left of {_MINUTES} minutes."),
        ("star", "A star each for a win, for par and for a challenge."),
    ),
    "Day Shift, Classic and Endless": (
        ("monster", _POINTS),
        ("box", f"{Scoring.GROUP_BONUS} for each extra monster in one trap."),
        ("clock", f"{Scoring.POINTS_A_SECOND} for each second left of {_MINUTES} minutes."),
        ("star", "A star each for a win, for par and for losing no life."),
    ),
}
BOSSES = (
    "Get off the red cells, then box the boss in while its green ring lasts. It leaps clear of two "
    f"traps, fiercer each time, and falls to the third. Each trap scores {BossMonster.points:,}."
)
ASSISTED = (
    "Rewind, a hint, a solution, a slower speed or turn-based play mark a score as assisted, "
    "and its stars look like this."
)


def description(kind: type[Piece]) -> str:
    """Return what players are told about a kind: the first paragraph of its docstring."""
    paragraph, _, _ = cleandoc(kind.__doc__ or "").partition("\n\n")
    return " ".join(paragraph.split())


class HelpScene(TabbedPage):
    """The player's reference, in several parts, and more if there are many monsters."""

    title = "How to play"

    def __init__(self, app: App) -> None:
        others = [kind for kind in monster_kinds().values() if kind not in PATTERN_BOSSES]
        self._parts: list[tuple[str, Callable[[Canvas], None]]] = [
            *((name, self._draw_lessons) for name in LESSONS_BY_PART),
            ("Controls", partial(draw_controls, app.controls)),
            ("Score", _draw_scoring),
        ]
        most = LARGE_MONSTERS_A_PAGE if app.settings.large_text else MONSTERS_A_PAGE
        for first in range(0, len(others), most):
            draw = partial(_draw_monsters, others[first : first + most], most // 3)
            self._parts.append(("More" if first else "Monsters", draw))
        self._parts.append(("Bosses", _draw_bosses))
        super().__init__(app, [name for name, _ in self._parts])

    @property
    def is_still(self) -> bool:
        return not self._lessons or self.app.settings.reduced_motion

    def open(self, tab: int) -> None:
        super().open(tab)
        self._lessons = [
            (name, text, Playback(_level_of(source), self.app.settings))
            for name, text, source in LESSONS_BY_PART.get(self.tabs[tab].label, ())
        ]

    def update(self, seconds: float) -> None:
        if self.is_still:
            return
        for _, _, playback in self._lessons:
            playback.update(seconds)
            if playback.ended_for > LESSON_GAP:
                playback.restart()

    def draw_body(self, canvas: Canvas) -> None:
        _, draw = self._parts[self.tab]
        draw(canvas)

    def _draw_lessons(self, canvas: Canvas) -> None:
        cards = split(BODY, len(self._lessons) // 2, 2)
        text_height = 76 if canvas.legibility.large_text else 50
        for (name, text, playback), card in zip(self._lessons, cards, strict=True):
            canvas.panel(card)
            box = Rect(card.left + 10, card.bottom - 10 - text_height, card.width - 20, text_height)
            playback.view.draw(canvas, Rect(box.left, card.top + 8, box.width, 210 - text_height))
            heading = theme.BUTTON.tinted(theme.YELLOW)
            canvas.text(name, (card.centerx, box.top - 18), heading, "center")
            canvas.paragraph(text, box, theme.NOTE.tinted(theme.WHITE), centred=True)


def _level_of(source: str) -> Level:
    """Return a lesson's level, from its text or from the name of a demo."""
    return read_level(source) if "\n" in source else built_in(f"showcase/{source}")


def _draw_scoring(canvas: Canvas) -> None:
    for (title, lines), card in zip(SCORING.items(), split(CARDS, 2), strict=True):
        draw_card(canvas, card, title)
        rows = split(Rect(card.left, card.top + 60, card.width, card.height - 66), 1, 6, gap=0)
        for (icon, text), row in zip(lines, rows, strict=False):
            _draw_line(canvas, row, icon, text)
    canvas.panel(FOOTNOTE)
    _draw_line(canvas, FOOTNOTE, star_icon(True, is_assisted=True), ASSISTED)


def _draw_line(canvas: Canvas, row: Rect, icon: str, text: str) -> None:
    canvas.icon(icon, (row.left + 44, row.centery), 46)
    canvas.paragraph(text, row.inflate(-100, 0).move(32, 0), theme.BODY, midway=True)


def _draw_monsters(kinds: Sequence[type[Monster]], rows: int, canvas: Canvas) -> None:
    for kind, card in zip(kinds, split(BODY.inflate(0, 12), 3, rows, gap=6), strict=False):
        canvas.panel(card)
        canvas.panel(Rect(card.left + 8, card.centery - 33, 66, 66), theme.CONCRETE, 10)
        canvas.icon(art.icon_of(kind), (card.left + 41, card.centery), 60)
        left, top = card.left + 84, card.top + 20
        canvas.text(kind.name, (left, top), theme.BUTTON.sized(20).tinted(theme.YELLOW), room=190)
        points = f"{kind.points:,} points"
        canvas.text(points, (card.right - 12, top), theme.LABEL.sized(14), "midright")
        box = Rect(left, top + 13, 298, card.height - 37)
        canvas.paragraph(description(kind), box, theme.BODY.sized(15), midway=True)


def _draw_bosses(canvas: Canvas) -> None:
    for kind, card in zip(PATTERN_BOSSES.values(), split(CARDS, len(PATTERN_BOSSES)), strict=True):
        canvas.panel(card)
        portrait = Rect(card.left + 14, card.top + 14, card.width - 28, 200)
        canvas.panel(portrait, theme.CONCRETE, 10)
        canvas.icon(art.icon_of(kind), portrait.center, portrait.width * 0.9)
        heading = theme.HEADING.tinted(theme.YELLOW)
        canvas.text(kind.name, (card.centerx, card.top + 242), heading, "center", portrait.width)
        canvas.paragraph(description(kind), portrait.move(0, 252), theme.BODY, centred=True)
    canvas.panel(FOOTNOTE)
    _draw_line(canvas, FOOTNOTE, "alert", BOSSES)
