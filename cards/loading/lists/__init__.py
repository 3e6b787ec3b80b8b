"""A grid of cells becomes cards. `sources` finds the grids, and `card_list` takes each through the other modules."""
