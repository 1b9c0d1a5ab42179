"""All of Arrooow: its rules, its games in progress, and its screens."""
