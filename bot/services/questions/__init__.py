"""Understanding questions as people type them."""
