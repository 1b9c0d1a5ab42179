"""Helping a player: the rules in words, the tricks, and hints."""
