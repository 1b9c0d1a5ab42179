"""Finding every way of a hand, and what is left when it has none."""
