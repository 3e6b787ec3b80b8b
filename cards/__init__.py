"""What a game is: the model, loading it, and turning typed words into cards."""

__version__ = "0.2.0"
