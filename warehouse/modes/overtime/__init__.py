"""Overtime and the daily run: what carries from stage to stage, and what is on offer between."""

from warehouse.modes.overtime.daily import DailyMode
from warehouse.modes.overtime.mode import OvertimeMode

__all__ = ["DailyMode", "OvertimeMode"]
