"""The rules of Arrooow, its text form, and its solvers."""
