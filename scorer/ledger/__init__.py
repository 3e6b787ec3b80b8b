"""The stored scores: an append-only log of steps in SQLite."""
