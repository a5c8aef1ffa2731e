"""What the process and its operator need, apart from any space."""
