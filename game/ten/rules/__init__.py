"""The rules of the ten puzzle, its readers, and its solver."""
