"""One reader takes every grid that has a symbol for each cell, as text or as an array."""
