"""How a run went, in a few lines to paste to a friend."""

from dataclasses import dataclass

MARKS = "\N{CROSS MARK}\N{LARGE ORANGE DIAMOND}\N{LARGE YELLOW CIRCLE}\N{LARGE GREEN SQUARE}"
"""For a stage with no stars, which was lost, and so on up to three."""
IN_A_ROW = 10


@dataclass(frozen=True)
class Report:
    """A run as it stood when a stage ended."""

    heading: str
    depth: int
    ratings: list[int]
    """The stars of each stage."""
    points: int
    is_assisted: bool
    run_id: int

    @property
    def is_final(self) -> bool:
        return self.ratings[-1:] == [0]

    @property
    def line(self) -> str:
        helped = ", assisted" if self.is_assisted else ""
        return f"Stage {self.depth}, {self.points:,} points{helped}"

    def text(self, *more: str) -> str:
        marks = "".join(MARKS[stars] for stars in self.ratings)
        rows = [marks[start : start + IN_A_ROW] for start in range(0, len(marks), IN_A_ROW)]
        return "\n".join([f"Warehouse Wars: {self.heading}", self.line, *rows, *more])
