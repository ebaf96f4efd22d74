"""Overtime's own screens, before and after a stage."""

from warehouse.ui.play.overtime.choice import introduction
from warehouse.ui.play.overtime.summary import outcome

__all__ = ["introduction", "outcome"]
