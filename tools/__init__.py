"""Programs for developers. They are not installed."""
