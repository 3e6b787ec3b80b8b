"""`cards play`: a match against bots at the terminal."""
