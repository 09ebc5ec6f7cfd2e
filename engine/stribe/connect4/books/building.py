"""A book of scores has every position of one depth that needs a search."""

from collections.abc import Iterable
from pathlib import Path

from stribe.connect4.bitboards import Bitboards
from stribe.connect4.board import Board, layout_of
from stribe.connect4.books.files import (
    BookKind,
    discs_of,
    key_bytes,
    key_of,
    record_of,
    score_range,
    write_book,
)
from stribe.connect4.books.journals import Journals
from stribe.connect4.lines import completing_cells
from stribe.errors import DamagedBookError

MAX_POSITIONS = 5_000_000
"""A book's size is limited because all its keys are held in memory while it is built."""
_EMPTY = Bitboards()


class TooManyPositionsError(ValueError):
    pass


def book_keys(board: Board, plies: int, start: Bitboards = _EMPTY) -> list[int]:
    """Return the sorted keys of the positions that need a search, so many moves after a start."""
    level = {key_of(board, start)}
    for played in range(1, plies + 1):
        parents, level = level, set()
        for key in parents:
            level.update(child_keys(board, key).values())
            if len(level) > MAX_POSITIONS:
                raise TooManyPositionsError(
                    f"{board} has over {MAX_POSITIONS} positions of {played} discs. "
                    "Choose fewer plies."
                )
    return sorted(key for key in level if needs_search(board, discs_of(board, key)))


def child_keys(board: Board, key: int) -> dict[int, int]:
    """Return the key after each move that does not end the game, from the centre outward."""
    children = discs_of(board, key).children(layout_of(board))
    columns = sorted(children, key=lambda column: abs(2 * column + 1 - board.columns))
    return {n: key_of(board, children[n]) for n in columns if not children[n].is_over(board)}


def needs_search(board: Board, discs: Bitboards) -> bool:
    """Say whether the mover has a safe move and no immediate win."""
    layout = layout_of(board)
    playable = (discs.mask + layout.bottom) & layout.all
    if completing_cells(discs.own, layout.steps, board.connect) & playable:
        return False
    threats = completing_cells(discs.own ^ discs.mask, layout.steps, board.connect) & layout.all
    forced = threats & playable
    return forced.bit_count() < 2 and bool((forced or playable) & ~(threats >> 1))


class ScoreJournals(Journals):
    """These journals hold the records of a book of scores."""

    @staticmethod
    def of(path: Path, board: Board, plies: int) -> "ScoreJournals":
        return ScoreJournals(path, BookKind(board, plies), key_bytes(board) + 1)

    def scores(self) -> dict[int, int]:
        """Return the scores from every shard's journal, by key."""
        found: dict[int, tuple[int, Path]] = {}
        low, high = score_range(*self.kind)
        for path, record in self.records():
            key, score = int.from_bytes(record[:-1]), int.from_bytes(record[-1:], signed=True)
            if low <= score <= high and found.setdefault(key, (score, path))[0] != score:
                raise DamagedBookError(
                    f"A position has the score {found[key][0]} in {found[key][1]} and {score} in "
                    f"{path}. Move them away, and build again."
                )
        return {key: score for key, (score, _) in found.items()}

    def append_scores(self, shard: str, scores: Iterable[tuple[int, int]]) -> None:
        self.append(shard, (record_of(self.kind.board, key, score) for key, score in scores))

    def merge(self, keys: list[int]) -> int:
        """Write the book if every key has a score, and return the number of keys without one."""
        scores = self.scores()
        missing = sum(key not in scores for key in keys)
        if not missing:
            self.check_path()
            write_book(self.path, *self.kind, {key: scores[key] for key in keys})
        return missing
