"""Sizes and rates past which Hunch refuses. docs/limits.md lists them for users."""

NAME_LENGTH = 100
QUESTION_LENGTH = 200
LINK_LENGTH = 500
ALIASES_PER_ITEM = 30

DECK_ITEMS = 20_000
DECK_QUESTIONS = 2_000
DECK_CELLS = 10_000_000
FILE_BYTES = 50 * 2**20
UNPACKED_BYTES = 400 * 2**20
