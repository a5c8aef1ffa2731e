"""A server's settings and history."""
