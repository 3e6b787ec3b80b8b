"""The goals of game.toml become the model's."""
