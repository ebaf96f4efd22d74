"""The kinds of special floor."""
