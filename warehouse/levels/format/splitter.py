"""Sharing out the lines between a pack's maps among its levels, by the rule in docs/levels.md.

The ends of the file show its style: what stands above the first map (the head), and not below the
last (the tail), belongs above every map. Each gap between two maps is cut in that style, and then
checked for headers whose side the ends do not show.
"""

from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from warehouse.levels.format.headers import ALWAYS_WRITTEN
from warehouse.levels.format.outline import HEADERS, Outline, Role, is_label

_NAMES = {Role.TITLE, Role.LABEL}
_SETTINGS = {Role.FORMAT, Role.SETTING}
_OTHERS = {Role.SETTING, Role.MOVES}
_PLAY = _SETTINGS | _OTHERS


class Part(NamedTuple):
    """The lines of one level, and those of its map, counting from 0."""

    lines: range
    rows: range
    doubts: dict[int, bool]
    """The headers on either side that may be another level's, and whether each is an error."""


class _Paragraph:
    """Lines with no blank one among them, in the space between two maps or at an end."""

    def __init__(self, outline: Outline, lines: list[int], space: range) -> None:
        self.start = lines[0]
        self.touches_upper = 0 < lines[0] == space[0]
        self.touches_lower = lines[-1] == space[-1]
        self.is_apart = not (self.touches_upper or self.touches_lower)
        self.roles = {index: _role_in(outline, index) for index in lines}
        self.order = list(self.roles.values())
        headers = [index for index in lines if self.roles[index] in HEADERS]
        self.first_header = self.roles[headers[0]] if headers else None
        keys = [outline.lines[index].partition(":")[0].lower() for index in headers]
        self.is_saved = len({*keys} & {*ALWAYS_WRITTEN}) > len(ALWAYS_WRITTEN) / 2
        """Whether the game wrote its headers. The editor may have left a few elsewhere."""
        self.is_file = self.is_saved and self.first_header is Role.FORMAT and not self.touches_lower
        """Whether they stand as they do in a saved file of one level."""
        self.has_repeat = any(keys.count(key) > 1 for key in ("title", *ALWAYS_WRITTEN))


Gap = list[_Paragraph]


def split(outline: Outline) -> list[Part]:
    """Return the part that each level of a pack takes."""
    edges = [0, *(edge for rows in outline.maps for edge in (rows.start, rows.stop))]
    spaces = map(range, edges[::2], [*edges[1::2], len(outline.lines)])
    head, *gaps, tail = (_paragraphs(outline, space) for space in spaces)
    style = _Style(head, gaps, tail)
    cuts = [style.cut(gap, rows.start) for gap, rows in zip(gaps, outline.maps[1:], strict=True)]
    start = style.drop_preamble(gaps[0], cuts[0], outline.maps[0].start)
    spans = pairwise([start, *cuts, len(outline.lines)])
    doubts = pairwise([{}, *map(style.doubts, gaps, cuts), {}])
    return [
        Part(range(*span), rows, above | below)
        for span, rows, (above, below) in zip(spans, outline.maps, doubts, strict=True)
    ]


class _Style:
    """On which side of its maps a pack puts their names and headers."""

    def __init__(self, head: Gap, gaps: list[Gap], tail: Gap) -> None:
        _forget_pack_title(head, gaps)
        self._head = head
        self._above, self._below = above, below = _roles(head), _roles(tail)
        between = set().union(*map(_roles, gaps))
        self._openers = {*_NAMES, Role.FORMAT} & between & above - below
        self._names_open = all(map(_bare_names, (head, *gaps))) and not _bare_names(tail)
        self._is_head_apart = bool(head) and not head[-1].touches_lower
        self._is_tail_apart = bool(tail) and not tail[0].touches_upper
        ends_in_name = tail and tail[0].touches_upper and tail[0].order[0] is Role.WORDS
        self._all_follow = bool(
            (tail and not head)
            or (ends_in_name and self._is_head_apart)
            or (_NAMES | {Role.FORMAT} - above) & between & below
            or (_OTHERS & between and _OTHERS & below and not _OTHERS & above)
        )
        saved = [each for gap in (head, *gaps) for each in gap if each.is_saved]
        saves_below = bool(head or tail) and not HEADERS & above  # As older editors did.
        are_files = (each.is_file and not (saves_below and each.touches_upper) for each in saved)
        self._is_edited = not all(are_files) or any(each.is_saved for each in tail)
        """The editor reads a pack back as it saves, so one that it has saved is never refused."""

    def cut(self, gap: Gap, next_row: int) -> int:
        """Return the first line of the level below a gap."""
        if dashes := self._dashes(gap):
            return dashes.start + 1
        if (opener := self._opener(gap)) is not None:
            paragraph = next(each for each in gap if opener in each.roles)
            cut = opener if paragraph.touches_upper and HEADERS & self._below else paragraph.start
        else:
            cut = next((each.start for each in gap if self._goes_down(each, gap)), next_row)
        if gap and Role.MOVES in self._below - self._above:
            moves = takewhile(lambda line: gap[0].roles[line] is Role.MOVES, gap[0].roles)
            return max([cut, *(line + 1 for line in moves)])
        return cut

    def _dashes(self, gap: Gap) -> _Paragraph | None:
        rules = (each for each in gap if each.is_apart and each.order == [Role.RULE])
        return None if Role.RULE in self._above else next(rules, None)

    def _opener(self, gap: Gap) -> int | None:
        """Find the line that begins a level. It has one of each sort, so only the last can be."""
        sorts = [_lines(gap, role) for role in self._openers]
        sorts += [_bare_names(gap)] if self._names_open else []
        return min((lines[-1] for lines in sorts if lines), default=None)

    def _goes_down(self, paragraph: _Paragraph, gap: Gap) -> bool:
        """A paragraph goes with the one map that it touches, or else by the style."""
        if paragraph.touches_upper == paragraph.touches_lower:
            is_title = paragraph.is_apart and Role.TITLE in self._above & set(paragraph.order)
            return not self._all_follow or (is_title and not self._is_tail_apart)
        return paragraph.touches_lower or (len(gap) == 1 and self._begins_a_file(paragraph))

    def _begins_a_file(self, paragraph: _Paragraph) -> bool:
        """Say whether headers touch the map above only because like files were joined."""
        if _SETTINGS & self._below or paragraph.first_header in (None, Role.MOVES):
            return False
        if paragraph.is_saved:
            return paragraph.is_file and bool(HEADERS & self._above)
        return self._is_head_apart and bool(_SETTINGS & self._above)

    def drop_preamble(self, gap: Gap, cut: int, first_row: int) -> int:
        """Return where the first level begins: as the next one does, or at its first header."""
        head, opener = self._head, self._opener(self._head)
        own = [each for each in head if opener in each.roles]
        own += [each for each in head if _PLAY & set(each.order)]
        if Role.TITLE in _roles(head[-1:]):
            own += [] if any(line < cut for line in _lines(gap, Role.TITLE)) else head[-1:]
        elif not self._is_head_apart or any(max(each.roles) >= cut for each in gap):
            own += head[-1:]
        start = own[0].start if own else first_row
        self._above = _roles([each for each in head if each.start >= start])
        return start

    def doubts(self, gap: Gap, cut: int) -> dict[int, bool]:
        """Find the headers whose side is not shown, and say of each whether that is an error."""
        opener, doubts = self._opener(gap), {}
        for paragraph in [] if self._dashes(gap) else gap:
            for line, role in paragraph.roles.items():
                is_up = line < cut
                if role not in HEADERS or (opener is not None and (is_up or line >= opener)):
                    continue
                if paragraph.has_repeat and opener is None:
                    doubts[line] = True
                elif not self._is_shown(paragraph, role, is_up):
                    matters = role in _SETTINGS and not self._is_edited
                    doubts[line] = matters and not self._is_likely(paragraph, gap, is_up)
        return doubts

    def _is_shown(self, paragraph: _Paragraph, role: Role, is_up: bool) -> bool:
        """Say whether the ends have a header's like on its side, or failing that any others."""
        own, other = (self._below, self._above) if is_up else (self._above, self._below)
        like = _SETTINGS if role in _SETTINGS else {role}
        if role is Role.MOVES and role not in own ^ other:  # They often trail a map, alone.
            return is_up or paragraph.first_header is not Role.MOVES
        if paragraph.is_saved and (paragraph.touches_lower or not is_up):
            return True
        if bool(like & own) != bool(like & other):
            return bool(like & own)
        touches_only_its_own = paragraph.touches_upper == is_up != paragraph.touches_lower
        has_own = bool(own - {Role.COMMENT, Role.MOVES})
        return has_own and (touches_only_its_own or not other & HEADERS)

    def _is_likely(self, paragraph: _Paragraph, gap: Gap, is_up: bool) -> bool:
        """Say whether settings whose side is not shown stand where a reader expects them."""
        if is_up:
            return paragraph.touches_upper and paragraph is not gap[-1] and not _PLAY & self._above
        return paragraph is gap[-1] and not paragraph.touches_upper and not _PLAY & self._below


def _paragraphs(outline: Outline, space: range) -> Gap:
    runs = groupby(space, lambda index: outline.roles[index] is Role.BLANK)
    return [_Paragraph(outline, list(lines), space) for is_blank, lines in runs if not is_blank]


def _role_in(outline: Outline, index: int) -> Role:
    """Between maps, a comment such as `; 2` numbers a level as `Level 2` does."""
    is_number = outline.roles[index] is Role.COMMENT and is_label(outline.lines[index])
    return Role.LABEL if is_number else outline.roles[index]


def _roles(gap: Gap) -> set[Role]:
    return {role for each in gap for role in each.roles.values()}


def _lines(gap: Gap, role: Role) -> list[int]:
    return [index for each in gap for index in each.roles if each.roles[index] is role]


def _bare_names(gap: Gap) -> list[int]:
    """Find each single line of words that follows a blank one. More words would be prose."""
    words = (each for each in gap if each.order[0] is Role.WORDS and not each.touches_upper)
    return [each.start for each in words if each.order[1:2] != [Role.WORDS]]


def _forget_pack_title(head: Gap, gaps: list[Gap]) -> None:
    """A title is the whole pack's if the first level's number or name comes well after it."""
    is_usual = all(any(each.is_apart and Role.TITLE in each.order for each in gap) for gap in gaps)
    signs = {Role.LABEL} if is_usual else {Role.LABEL, Role.WORDS}
    end = max((k for k, each in enumerate(head) if signs & set(each.order)), default=0)
    for each in head[:end]:
        each.roles |= dict.fromkeys(_lines([each], Role.TITLE), Role.NOTE)
