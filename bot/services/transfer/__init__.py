"""Decks to files and back."""
