"""What the editor's form still imports in place of `picture_of`."""

from pygame import Rect, Surface


class StillMaker:
    """Hands back the picture that it is given."""

    def __init__(self, scale: float, is_hurried: bool) -> None:
        pass

    def get(self, picture: Surface, part: Rect) -> Surface:
        return picture
