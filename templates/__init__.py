"""Jinja2 templates for card faces, documents and web pages."""

from pathlib import Path

FOLDER = Path(__file__).parent
