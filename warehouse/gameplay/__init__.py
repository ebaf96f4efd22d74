"""One level being played: its moves, undo, foresight, score and stars."""
