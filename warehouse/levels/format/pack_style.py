"""Whether the lines between two maps of a pack belong to the upper one or the lower."""

from warehouse.levels.format.pack_lines import HEADERS, NAMES, Role, runs_of

_OPENERS = NAMES | {Role.FORMAT}
_NAME = (Role.BLANK, Role.WORDS)
_TEXT = set(Role) - {Role.BLANK}


class PackStyle:
    """On which side of its maps a pack puts their names and headers.

    The ends of the file show it: what stands before the first map (the head), but not after the
    last (the tail), is what opens a level.
    """

    def __init__(self, head: list[Role], gaps: list[list[Role]], tail: list[Role]) -> None:
        self._head = head = _without_pack_title(head, gaps)
        between = {role for gap in gaps for role in gap}
        self._openers = (_OPENERS & between & {*head}) - {*tail}
        self._titles_float_above = Role.TITLE in head and tail[:1] != [Role.BLANK]
        has_only_a_tail = _TEXT & {*tail} and not _TEXT & {*head}
        closers = (NAMES | (HEADERS - {*head})) & between & {*tail}
        names_follow = tail[:1] == [Role.WORDS] and head[-1:] == [Role.BLANK]
        self._all_follows = bool(closers or has_only_a_tail or names_follow)
        self._headers_follow = bool(HEADERS & {*tail})
        lone = [_lone_words(roles) for roles in ([Role.BLANK, *head], *gaps)]
        self._names_open = all(lone) and not _lone_words(tail)

    def first_start(self, next_gap: list[Role]) -> int:
        """Return where the preamble ends."""
        head, paragraphs = self._head, runs_of(self._head, _TEXT)
        if (opener := self._opener([Role.BLANK, *head])) is not None:
            return next(each.start for each in paragraphs if opener - 1 in each)
        for each in paragraphs:
            if {Role.HEADER, Role.FORMAT} & {*head[each.start : each.stop]}:
                return each.start
        if not paragraphs:
            return len(head)
        last = paragraphs[-1]
        is_titled = Role.TITLE in head[last.start :]
        cut = self.cut(next_gap)
        if is_titled and Role.TITLE in next_gap[:cut]:
            return len(head)
        is_like_the_next = _TEXT & {*next_gap[cut:]}
        return last.start if last.stop == len(head) or is_titled or is_like_the_next else len(head)

    def cut(self, gap: list[Role]) -> int:
        """Return how many of the lines between two maps belong to the upper one."""
        paragraphs = runs_of(gap, _TEXT)
        if (opener := self._opener(gap)) is not None:
            start = next(each.start for each in paragraphs if opener in each)
            return opener if start == 0 and self._headers_follow else start
        if Role.BLANK not in gap:
            return len(gap) if self._all_follows else 0
        return next((p.start for p in paragraphs if p.start and self._leads(p, gap)), len(gap))

    def _leads(self, paragraph: range, gap: list[Role]) -> bool:
        """Say whether lines that do not touch the upper map belong to the lower."""
        is_title = self._titles_float_above and Role.TITLE in gap[paragraph.start : paragraph.stop]
        return paragraph.stop == len(gap) or is_title or not self._all_follows

    def _opener(self, roles: list[Role]) -> int | None:
        """Find the line that begins a level. It has one of each sort, so only the last can be."""
        last = {role: index for index, role in enumerate(roles) if role in self._openers}
        names = _lone_words(roles)[-1:] if self._names_open else []
        return min([*last.values(), *names], default=None)


def _lone_words(roles: list[Role]) -> list[int]:
    """Find the lines that may be bare names: after a blank, and with no more words beneath."""
    trios = enumerate(zip(roles, roles[1:], [*roles[2:], Role.BLANK], strict=False), 1)
    return [i for i, (above, role, below) in trios if (above, role) == _NAME and below is not role]


def _set_apart(gap: list[Role]) -> list[Role]:
    """Return the lines between two maps that touch neither."""
    blanks = [index for index, role in enumerate(gap) if role is Role.BLANK]
    return gap[blanks[0] : blanks[-1]] if blanks else []


def _without_pack_title(head: list[Role], gaps: list[list[Role]]) -> list[Role]:
    """A title is the whole pack's if the first level's number or name comes well after it."""
    is_usual = all(Role.TITLE in _set_apart(gap) for gap in gaps)
    signs = {Role.LABEL} if is_usual else {Role.LABEL, Role.WORDS}
    starts = [p.start for p in runs_of(head, _TEXT) if signs & {*head[p.start : p.stop]}]
    end = max(starts, default=0)
    return [Role.NOTE if role is Role.TITLE else role for role in head[:end]] + head[end:]
