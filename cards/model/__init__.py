"""What a game is: frozen data, and what follows from it."""
