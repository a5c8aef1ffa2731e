"""Changing decks: items, questions, suggestions, and whole decks."""
