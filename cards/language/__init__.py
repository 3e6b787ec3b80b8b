"""Typed words become cards, and facts become words in the reader's language."""
