"""This package reads the notations in which people and programs write a position.

`detect` picks a parser, which returns moves, a grid or cells (see `parsed`), and `parse` makes a
game of that. One value has one meaning, so no parser tries another reading until it is named.
"""
