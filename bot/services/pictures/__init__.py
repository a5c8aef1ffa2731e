"""Where items' pictures come from."""
