"""A space's decks as it sees them: listed, cached, with its edits and its learning."""
