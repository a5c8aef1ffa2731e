"""The SQL of one subject a module."""
