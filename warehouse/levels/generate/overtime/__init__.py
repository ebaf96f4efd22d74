"""Overtime's stages: rooms are dealt into a floor plan, and a job's monsters into their lairs."""

from warehouse.levels.generate.overtime.stages import overtime_level

__all__ = ["overtime_level"]
