"""A game's files become a game."""
