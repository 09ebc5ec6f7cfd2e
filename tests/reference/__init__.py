"""Slow, obvious Connect Four, which shares nothing with the engine."""
