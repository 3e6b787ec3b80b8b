"""The commands about games themselves, one module each."""
