"""Making and changing decks."""
