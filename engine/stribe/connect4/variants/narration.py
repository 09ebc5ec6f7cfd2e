"""A variant's move is put in words here, for a player who does not know the notation."""

from collections.abc import Iterator

from stribe.connect4.variants.match import TurnState, drop_at, pop_at
from stribe.connect4.variants.pop10 import Pop10
from stribe.connect4.variants.powerup import POWERS
from stribe.language import Language, Tense, translate


def narrate(move: str, after: TurnState, language: Language, tense: Tense = "move") -> str:
    """Put in words a legal move, which leads to the state `after`."""
    steps = _steps(move, after)
    return " ".join(translate(f"variant.{tense}.{name}", language, column=n) for name, n in steps)


def _steps(move: str, after: TurnState) -> Iterator[tuple[str, int | None]]:
    if column := drop_at(move):
        yield "drop", column
    elif column := pop_at(move):
        yield "pop", column
        if target := drop_at(move[1:]):
            yield "return", target
        elif isinstance(after, Pop10):
            yield "keep", None
            if not after.is_over:
                yield "again", None
    else:
        yield move[0], drop_at(move[1:])
        if move[0] in POWERS and (second := move[2:]):
            yield ("bomb's pop", pop_at(second)) if move[0] == "m" else ("second drop", int(second))
