"""Laying diagrams out on sheets of A4."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from io import BytesIO
from zlib import crc32

from fpdf import FPDF

from tools.uml.diagrams import picture

LEFT, TOP, WIDTH, HEIGHT, GAP, HEADING = 26, 52, 790, 515, 12, 36  # In points.
SCALE = 0.8
"""Of the diagrams that share a page. Their type is 10 pt, so it prints at 8."""
KEY = (
    "Hollow arrow: is a.   Open arrow: has 1, perhaps one (0..1) or any number (*).   "
    "Grey: drawn elsewhere."
)


class Pages(FPDF):
    """The PDF. A package goes on the page of the last one only if all of it fits there."""

    def __init__(self, sections: Mapping[str, list[str]]) -> None:
        super().__init__("landscape", "pt", "A4")
        self.set_title("Warehouse Wars: class diagrams")
        self.set_keywords(checksum(sections))
        self.set_creation_date(datetime.fromtimestamp(0, UTC))  # The same code gives the same file.
        self.used: float = HEIGHT
        for heading, diagrams in sections.items():
            if heading.startswith("warehouse"):
                self._add_package(heading, sorted(diagrams, key=_area, reverse=True))
            else:
                self._add_whole_page(heading, *diagrams)

    def footer(self) -> None:
        self.set_font("Helvetica", "", 8)
        self.text(LEFT, TOP + HEIGHT + 14, f"Warehouse Wars, page {self.page_no()}.   {KEY}")

    def _add_whole_page(self, heading: str, dot: str) -> None:
        self.add_page()
        self._head(heading, 0)
        scale = fitted(dot, 1.1)
        self._draw(dot, (WIDTH - picture(dot)[1] * scale) / 2, 0, scale)

    def _add_package(self, heading: str, waiting: list[str]) -> None:
        while waiting:
            if len(list(_pack(waiting.copy(), 0, self.used, WIDTH, HEIGHT))) < len(waiting):
                self.add_page()
                self.used = 0
            self._head(heading, self.used)
            for dot, x, y in list(_pack(waiting, 0, self.used, WIDTH, HEIGHT)):
                self._draw(dot, x, y, fitted(dot))
                self.used = max(self.used, y + _size(dot)[1] + HEADING)
            self.used = HEIGHT if waiting else self.used

    def _head(self, heading: str, y: float) -> None:
        self.start_section(heading)
        self.set_font("Helvetica", "B", 12)
        self.text(LEFT, TOP + y - 10, heading)

    def _draw(self, dot: str, x: float, y: float, scale: float) -> None:
        svg, width, height = picture(dot)
        svg = re.sub(rb"<title>.*?</title>", b"", svg)
        self.image(BytesIO(svg), LEFT + x, TOP + y, width * scale, height * scale)


def checksum(sections: Mapping[str, list[str]]) -> str:
    """Return what the PDF is stamped with, so that a test can tell when it is out of date."""
    return f"diagrams-{crc32(repr(sections).encode()):08x}"


def fitted(dot: str, most: float = SCALE) -> float:
    """Return the scale at which a diagram is printed."""
    _, width, height = picture(dot)
    return min(most, WIDTH / width, HEIGHT / height)


def _size(dot: str) -> tuple[int, int]:
    _, width, height = picture(dot)
    return int(width * fitted(dot)), int(height * fitted(dot))


def _area(dot: str) -> int:
    return _size(dot)[0] * _size(dot)[1]


def _pack(
    waiting: list[str], x: float, y: float, right: float, bottom: float
) -> Iterator[tuple[str, float, float]]:
    """Put the first diagram that fits in a space's corner, then fill beside it and under it."""
    for dot in waiting:
        width, height = _size(dot)
        if x + width <= right and y + height <= bottom:
            waiting.remove(dot)
            yield dot, x, y
            yield from _pack(waiting, x + width + GAP, y, right, y + height + GAP / 2)
            yield from _pack(waiting, x, y + height + GAP, right, bottom)
            return
