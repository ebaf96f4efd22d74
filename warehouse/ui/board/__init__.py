"""Drawing a Stage, and turning its events into motion and sound."""
