"""The tags that let a photo name the cards."""
