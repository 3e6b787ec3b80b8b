from cards.loading.new.starting import start_game

__all__ = ["start_game"]
