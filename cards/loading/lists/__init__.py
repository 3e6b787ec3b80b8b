"""Spreadsheets become cards."""
