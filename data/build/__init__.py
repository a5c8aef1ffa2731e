"""Scripts that write the source files of shipped decks from outside data."""
