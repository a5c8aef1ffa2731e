"""The guessing game, answered by vote."""
