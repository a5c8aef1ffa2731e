"""Playing a game, and learning from finished ones."""
