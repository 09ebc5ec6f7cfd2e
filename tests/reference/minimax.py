"""Minimax with no pruning. It remembers positions and does nothing else that is clever."""

from functools import cache


def column_scores(game):
    return {column: _after(game, column) for column in game.open_columns()}


def _after(game, column):
    if game.wins(column):
        return (game.cells + 2 - (game.played + 1)) // 2
    return -score(game.play(column))


@cache
def score(game):
    return max(column_scores(game).values(), default=0)


def score_within(game, plies):
    """The score if a win can be forced within so many plies, by either side. Otherwise 0."""
    if plies == 0:
        return 0
    values = [
        _after(game, column) if game.wins(column) else -score_within(game.play(column), plies - 1)
        for column in game.open_columns()
    ]
    return max(values, default=0)
