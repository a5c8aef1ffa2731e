"""Finding things by name, and things like them."""
