"""Choosing an upgrade between the stages of Overtime."""
