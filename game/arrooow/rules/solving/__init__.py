"""The solvers: the depth-first search, and the analysis of a whole game."""
