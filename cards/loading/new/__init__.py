"""Starts a game's folder."""
