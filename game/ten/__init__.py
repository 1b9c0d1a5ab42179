"""All of Make 10: its rules, its games in progress, and its screens."""
