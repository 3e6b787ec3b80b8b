"""Reads the cells of a CSV file, a workbook or a Google sheet. Nothing here knows what a card is."""
