"""A container's records become items here, with the help of the game's `GameReader`.

`records` takes JSON, and `columns` and `rows` take tables. `fit` then finds the one reading that
fits the first items.
"""
