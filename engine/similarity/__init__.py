"""Finding the items most like a few others, and saying why."""
