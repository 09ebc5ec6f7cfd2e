"""Move ordering decides which move to try first. It changes the work, never the result."""
