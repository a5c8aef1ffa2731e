"""The SQL of what a space, or the process, has apart from decks and games."""
