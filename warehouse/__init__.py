"""Warehouse Wars: push rows of boxes to trap the monsters."""
