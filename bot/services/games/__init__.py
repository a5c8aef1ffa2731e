"""Running games of every mode, and what they leave behind."""
