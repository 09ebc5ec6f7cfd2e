"""Puzzles are found here, and attempts at them are judged."""
