"""Arrooow's games in progress, its packs and its editor. Nothing here needs a window."""
