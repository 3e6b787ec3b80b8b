"""Measures how far a printer misplaces backs, and remembers it."""
