from cards.loading.tags.patterns import STANDARD_IDS, pattern_of_tag, rows_of

__all__ = ["STANDARD_IDS", "pattern_of_tag", "rows_of"]
