"""Cards as images, for shops and virtual tables."""
