"""What belongs to a space as a whole: its settings, its drafts, and how long it is kept."""
