"""A photo becomes cards."""
