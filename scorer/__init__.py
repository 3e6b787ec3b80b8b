"""A game is refereed."""
