"""The commands that judge, score and play, one module each."""
