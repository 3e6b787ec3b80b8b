"""Shows a game's cards in the browser as they are edited."""
