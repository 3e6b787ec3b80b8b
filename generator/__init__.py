"""A game becomes paper."""
