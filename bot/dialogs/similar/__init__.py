"""Finding things like the ones named."""
