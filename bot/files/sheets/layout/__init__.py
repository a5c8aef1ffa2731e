"""Where a table really is: its header, rows that have slipped, and shapes that need turning."""
