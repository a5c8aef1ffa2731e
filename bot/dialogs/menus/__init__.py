"""Buttons and forms in place of a command's options, for platforms that have none."""
