"""A space's decks: finding, caching, editing, learning and searching them."""
