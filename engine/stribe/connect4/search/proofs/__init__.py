"""Long proofs are jobs that can be resumed and shared out, and their results become books."""
