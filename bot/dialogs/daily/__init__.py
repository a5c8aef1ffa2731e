"""The daily riddle: playing it in private, sharing the result, and the morning post."""
