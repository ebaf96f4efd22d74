"""Goes when its callers import from cutscene."""

from warehouse.ui.play.story.cutscene import BossEntrance, boss_of

__all__ = ["BossEntrance", "boss_of"]
