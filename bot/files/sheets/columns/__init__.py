"""What each column holds, and the questions that it gives."""
