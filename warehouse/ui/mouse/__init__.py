"""Playing with the mouse. It makes ordinary moves, no faster than a held key does."""
