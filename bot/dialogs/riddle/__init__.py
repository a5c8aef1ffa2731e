"""The game in which Hunch thinks of something, and members ask."""
