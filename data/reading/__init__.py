"""Reads a deck's source folder. The format is in docs/shipped-decks.md."""
