"""All that reads the saves of earlier releases. Each file turns one format into the next.

They know the puzzles only as data, so that a later change to the game cannot change what an old save means.
"""
