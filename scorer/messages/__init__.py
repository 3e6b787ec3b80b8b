"""The referee's facts in words, the same for the terminal and the page."""
