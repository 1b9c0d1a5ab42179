"""What `explain` tells of a board."""
