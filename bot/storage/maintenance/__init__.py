"""Looking after the file as a whole: backups, checks and erasure."""
