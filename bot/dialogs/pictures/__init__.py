"""Pictures that come late or are uploaded, and decks of members."""
