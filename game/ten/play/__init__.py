"""Make 10's games in progress, and the modes that only it has. Nothing here needs a window."""
