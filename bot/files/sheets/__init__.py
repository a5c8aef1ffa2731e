"""What a table means as a deck, and the table that a deck is exported as."""
