"""The rules of the ten puzzle, and its solver."""
