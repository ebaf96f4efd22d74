"""The forklift that a person drives. Keys are plain names, and time is in milliseconds."""

from warehouse.basics import LIVES, TELEPORTS, Direction, KeyTimer, Move
from warehouse.basics.bindings import LEFT_HAND, RIGHT_HAND, Bindings
from warehouse.core.player import Player


class KeyboardPlayer(Player):
    """A player that turns keys into moves. Its timer says when keys count; it says what they do."""

    def __init__(
        self, lives: int = LIVES, teleports: int = TELEPORTS, may_pull: bool = False
    ) -> None:
        super().__init__(lives, teleports, may_pull)
        self.bindings: Bindings = LEFT_HAND | RIGHT_HAND
        self.key_timer: KeyTimer = KeyTimer()

    def combine_keys(self, keys: list[str]) -> Direction:
        """Return where some keys steer, newest first. Q is a diagonal; so are Up and Left."""
        newest = self.bindings.directions[keys[0]]
        for key in keys[1:]:
            if diagonal := newest.diagonal_with(self.bindings.directions[key]):
                return diagonal
        return newest

    def press(self, key: str, now: float) -> None:
        """Note that a key went down."""
        self.key_timer.press(key, now, self.bindings)

    def release(self, key: str, now: float) -> None:
        """Note that a key came up."""
        self.key_timer.release(key, now)

    def next_move(self, now: float) -> Move | None:
        """Take the move that the keys ask for, if one is due."""
        if not (stroke := self.key_timer.next_stroke(now)):
            return None
        if stroke.keys[0] in self.bindings.teleport:
            return Move.teleport(self.seat)
        return Move(self.combine_keys(stroke.keys), stroke.is_modified, self.seat)
