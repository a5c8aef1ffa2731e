"""The table of items against questions: its storage, encoding, edits and lessons."""
