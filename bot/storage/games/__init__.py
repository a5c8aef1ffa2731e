"""The SQL of games and how they came out."""
