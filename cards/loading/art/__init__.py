"""Finds and checks a game's pictures, icons and fonts."""
