"""Help for a deck's author: filling in cells, and finding weak points."""
