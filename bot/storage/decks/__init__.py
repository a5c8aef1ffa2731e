"""The SQL of decks, their edits and pictures, and what games teach them."""
