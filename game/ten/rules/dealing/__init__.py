"""Choosing hands: how hard each is, and which to give in each mode."""
