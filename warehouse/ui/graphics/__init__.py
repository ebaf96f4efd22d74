"""Pictures, text and effects, sharp at any window size."""
