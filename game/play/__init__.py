"""Games in progress, and the modes that supply their levels. It knows no puzzle, and needs no window."""
