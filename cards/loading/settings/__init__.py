"""game.toml becomes clean values."""
