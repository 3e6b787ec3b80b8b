from cards.loading.tags.record import TagRecord

__all__ = ["TagRecord"]
