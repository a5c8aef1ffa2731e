"""Riddles: their rules, their secrets, the daily one, and disputes over their answers."""
