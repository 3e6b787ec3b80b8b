"""The two-piece box."""
