"""Importing and exporting decks."""
