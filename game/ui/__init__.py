"""The window, a small kit to draw with, and the screens that every puzzle has. It knows no puzzle."""
