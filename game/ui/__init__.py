"""The window, a small kit to draw with, and the screens of each puzzle."""
