"""The judge, the steps of a match, and a match as their fold. It returns facts, and words none."""
