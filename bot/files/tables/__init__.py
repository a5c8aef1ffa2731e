"""Bytes to rows and columns of text, and back. Nothing here knows what a deck is."""
