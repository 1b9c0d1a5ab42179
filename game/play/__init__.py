"""Games in progress, and the modes that supply their boards and hands. Nothing here needs a window."""
