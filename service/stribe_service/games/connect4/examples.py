"""The OpenAPI document shows these examples. A test asks the service and expects these answers."""

from stribe_service.games.base import Examples

QUESTIONS: Examples = {
    "a middle game": {"position": "55466554422442623", "board": "7x6"},
    "a win in one": {"position": "121212"},
    "ten columns": {"position": "4,10,4", "board": "10x7"},
    "a grid": {"position": "7/7/7/7/7/3ry2 r 1"},
    "Five-in-a-Row": {"position": "223344", "board": "9x6", "connect": 5, "prefill": "ry"},
}
GAMES: Examples = {"a game": {"position": "4455667"}}
PUZZLE_QUESTIONS: Examples = {
    "a win in three": {"seed": 1, "win_in": 3},
    "a daily puzzle": {"date": "2027-01-31", "difficulty": 2},
}
ATTEMPTS: Examples = {
    "a right move": {"position": "4455", "moves": "3"},
    "a wrong move": {"position": "4455", "moves": [1]},
}

_FACTS: dict[str, object] = {
    "position": "121212",
    "board": "7x6",
    "connect": 4,
    "first_player": "red",
    "status": "ongoing",
    "to_move": "red",
    "winner": None,
    "winning_cells": [],
    "legal_moves": [1, 2, 3, 4, 5, 6, 7],
    "threats": {"red": [{"column": 1, "row": 4}], "yellow": [{"column": 2, "row": 4}]},
}


def _exact(score: int, plies_to_end: int) -> dict[str, object]:
    return {
        "outcome": "win" if score > 0 else "loss",
        "exact": True,
        "score": score,
        "min_score": score,
        "max_score": score,
        "plies_to_end": plies_to_end,
    }


_SOLUTION = _FACTS | {"evaluation": _exact(18, 1), "best_move": 1}
_MOVES = [(1, 18, 1), (2, -3, 32), *[(column, -18, 2) for column in (4, 3, 5, 6, 7)]]
_ANALYSIS = _SOLUTION | {
    "best_moves": [1],
    "moves": [{"column": column} | _exact(score, plies) for column, score, plies in _MOVES],
}
_SEARCH = {"search": {"source": "cache", "nodes": 0, "elapsed_ms": 0.1, "complete": True}}

POSITION: Examples = {"a win in one": _FACTS}
SOLVE: Examples = {"a win in one": _SOLUTION | _SEARCH}
ANALYSIS: Examples = {"a win in one": _ANALYSIS | _SEARCH}
