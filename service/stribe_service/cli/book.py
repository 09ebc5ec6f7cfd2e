"""`stribe book` builds, merges and verifies opening books."""

import argparse
import os
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import get_args

from stribe import Board, Outcome, Position
from stribe.budget import now
from stribe.connect4.books.building import ScoreJournals, TooManyPositionsError, book_keys
from stribe.connect4.books.files import SUFFIX, bundled_books, discs_of, key_of, open_book
from stribe.connect4.position import bitboards_of
from stribe.connect4.search.bulk import scores_of
from stribe.connect4.search.proofs.job import SPLIT_SECONDS, Progress, ProofJob
from stribe.connect4.search.proofs.ledger import QUICK_NODES, Ledger
from stribe.connect4.search.proofs.verification import faults
from stribe.connect4.search.rows import Precision
from stribe.runtime.kernel_cache import check_writable
from stribe.search import T
from stribe_service.cli.options import (
    Commands,
    UsageError,
    add_command,
    add_settings,
    add_shard,
    progress_bar,
)
from stribe_service.games.backend import new_solver_state
from stribe_service.settings import load_settings

_REPORT_SECONDS = 30
_ANOTHER_ROUND = 3
"""A shard ends with this status if it needs the results of others."""


def register(commands: Commands) -> None:
    parser = add_command(commands, "book", "Build or check an opening book.")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    build = add_command(actions, "build", "Solve a book's positions. Run it again to resume.")
    strategy = add_command(
        actions, "strategy", "Prove a position, and keep its costly moves. Run it again to resume."
    )
    merge = add_command(actions, "merge", "Write a book from the journals of its shards.")
    verify = add_command(actions, "verify", "Check a book against the solver.")
    strategy.add_argument("position", nargs="?", default="", help="The default is the empty board.")
    for each in (build, strategy, merge):
        each.add_argument(
            "--board", default="7x6", help="The size is columns x rows. The default is 7x6."
        )
        each.add_argument(
            "--connect",
            type=int,
            default=4,
            help="This many discs in a line win. The default is 4.",
        )
        each.add_argument(
            "--output",
            type=Path,
            help=f"The default name is like 7x6-8{SUFFIX}, or 8x7-proofs{SUFFIX} for proofs.",
        )
    build.add_argument("--plies", type=int, required=True, help="Each position has so many discs.")
    merge.add_argument(
        "--plies", type=int, help="Give the build's. Without it, all proofs so far are written."
    )
    for each in (build, merge):
        each.add_argument(
            "--precision",
            choices=get_args(Precision),
            default="score",
            help="With outcome, the book has proofs of win, draw or loss.",
        )
    _add_strategy_options(strategy)
    verify.add_argument("book", help="Name a file, or a book that comes with stribe.")
    verify.add_argument(
        "--sample", type=int, help="Check only this many positions, chosen at random."
    )
    verify.add_argument("--seed", type=int, help="The same seed gives the same sample.")
    for each in (build, strategy, verify):
        add_shard(each)
        add_settings(each, "threads", "table_mb")
    for each, run in ((build, _build), (strategy, _strategy), (merge, _merge), (verify, _verify)):
        each.set_defaults(run=run)


def _add_strategy_options(strategy: argparse.ArgumentParser) -> None:
    strategy.add_argument(
        "--plies", type=int, default=0, help="Do every position of up to so many more moves too."
    )
    strategy.add_argument(
        "--quick-nodes",
        type=int,
        default=QUICK_NODES,
        help=f"The book leaves out what takes this many nodes. The default is {QUICK_NODES}.",
    )
    strategy.add_argument(
        "--split-seconds",
        type=float,
        default=SPLIT_SECONDS,
        help=f"A longer search is split into one for each move. The default is {SPLIT_SECONDS:g}.",
    )
    strategy.add_argument(
        "--wait",
        action="store_true",
        help="Wait for the results of other shards that write to the same folder.",
    )


def _build(options: argparse.Namespace) -> int:
    settings, shard = load_settings(vars(options), os.environ), options.shard
    with _book_in_progress(options) as (path, board):
        name, plies = f"{shard.number}-of-{shard.total}", options.plies
        if options.precision == "outcome":
            ledger, keys = Ledger(path, board), book_keys(board, plies)
            job = ProofJob(new_solver_state(settings), ledger, keys[shard.number :: shard.total])
            job.run(name, _progress_printer())
            ledger.read_journals()
            _merge_outcomes(ledger, keys)
            return 0
        (journals := ScoreJournals.of(path, board, plies)).check_path()
        done, keys = journals.scores(), book_keys(board, plies)
        mine = keys[shard.number :: shard.total]
        todo = [key for key in mine if key not in done]
        positions = (discs_of(board, key) for key in todo)
        with closing(scores_of(new_solver_state(settings), board, positions)) as scores:
            shown = _with_progress(scores, len(mine) - len(todo), len(mine))
            journals.append_scores(name, zip(todo, shown, strict=True))
        _report_merge(path, keys, journals.merge(keys))
    return 0


def _strategy(options: argparse.Namespace) -> int:
    settings, shard = load_settings(vars(options), os.environ), options.shard
    if not (options.quick_nodes > 0 < options.split_seconds and options.plies >= 0):
        raise UsageError(
            "--quick-nodes and --split-seconds must be above 0, and --plies not below."
        )
    with _book_in_progress(options) as (path, board):
        if not (position := Position.parse(options.position, board)).to_move:
            raise UsageError("The game is over, so there is nothing to prove.")
        ledger, start = Ledger(path, board, options.quick_nodes), bitboards_of(position)
        later = (book_keys(board, plies, start) for plies in range(1, options.plies + 1))
        roots = [key_of(board, start), *chain.from_iterable(later)]
        job = ProofJob(new_solver_state(settings), ledger, roots, True, options.split_seconds)
        name, own = (
            f"{shard.number}-of-{shard.total}",
            range(shard.number, shard.total, shard.total),
        )
        if not job.run(name, _progress_printer(), own, wait=options.wait):
            print(f"{path} waits for other shards. Run this again when they have ended.")
            return _ANOTHER_ROUND
        ledger.write_book()
        outcome, nodes = ledger.proofs[roots[0]].bounds.outcome, ledger.nodes
        print(f"The position is a {outcome} for {position.to_move}. That took {nodes} nodes.")
        print(f"Wrote {path} with {len(ledger.proofs)} positions.")
    return 0


def _merge(options: argparse.Namespace) -> int:
    with _book_in_progress(options) as (path, board):
        if options.plies is None:
            if not (ledger := Ledger(path, board)).proofs:
                raise UsageError(
                    f"The journals of {path} have no proofs. For scores, pass --plies."
                )
            ledger.write_book()
            print(f"Wrote {path} with {len(ledger.proofs)} positions.")
            return 0
        if options.precision == "outcome":
            return int(not _merge_outcomes(Ledger(path, board), book_keys(board, options.plies)))
        (journals := ScoreJournals.of(path, board, options.plies)).check_path()
        journals.scores()  # Another book's journal is refused before the keys are listed.
        keys = book_keys(board, options.plies)
        return int(not _report_merge(path, keys, journals.merge(keys)))


@contextmanager
def _book_in_progress(options: argparse.Namespace) -> Iterator[tuple[Path, Board]]:
    board, plies = Board.parse(options.board, options.connect), options.plies
    is_by_depth = "precision" in options and plies is not None
    if is_by_depth and not 1 <= plies < board.columns * board.rows:
        raise UsageError(f"--plies must be 1 to {board.columns * board.rows - 1} on {board}.")
    line = "" if board.connect == 4 else f"-connect{board.connect}"
    contents = (
        f"{plies}{'-outcomes' * (options.precision == 'outcome')}" if is_by_depth else "proofs"
    )
    path = options.output or Path(f"{board}{line}-{contents}{SUFFIX}")
    try:
        # The work can take long before it writes, so a folder that takes no files is refused first.
        check_writable(path.parent)
        yield path, board
    except TooManyPositionsError as error:
        raise UsageError(str(error)) from None
    except OSError as error:
        raise UsageError(
            f"Cannot write {path} or its journals: {error.strerror}. "
            "Any results in the journals are kept, and the same command resumes from them."
        ) from None


def _progress_printer() -> Callable[[Progress], None]:
    """Return a function that prints a line now and then, which suits a log of many hours."""
    next_line = 0.0
    first: tuple[int, float] | None = None

    def report(progress: Progress) -> None:
        nonlocal next_line, first
        is_strategy, nodes, left, is_waiting = progress
        nodes_before, since = first = first or (nodes, now())
        if now() < next_line:
            return
        next_line = now() + _REPORT_SECONDS
        stage = "Following the proof" if is_strategy else "Proving"
        text = f"{stage}: {nodes:.2g} nodes so far, and roughly {left:.1g} to go."
        if nodes > nodes_before:
            minutes = left / (nodes - nodes_before) * (now() - since) / 60
            text += f" That would take {minutes:.0f} minutes."
        print(text + " Other shards have the next steps." * is_waiting, file=sys.stderr, flush=True)

    return report


def _merge_outcomes(ledger: Ledger, keys: list[int]) -> bool:
    proofs = ledger.proofs
    outcomes = [proofs[key].bounds.outcome for key in keys if key in proofs]
    missing = len(keys) - len(outcomes) + outcomes.count(Outcome.UNKNOWN)
    if not missing:
        ledger.write_book()
    return _report_merge(ledger.journals.path, keys, missing)


def _report_merge(path: Path, keys: list[int], missing: int) -> bool:
    if missing:
        print(f"{missing} of {len(keys)} positions of {path} wait for other shards.")
    else:
        print(f"Wrote {path} with {len(keys)} positions. Its journals can be deleted.")
    return not missing


def _verify(options: argparse.Namespace) -> int:
    settings, path = load_settings(vars(options), os.environ), Path(options.book)
    bundled = {each.name: each for each in bundled_books()}
    book = open_book(path if path.exists() else bundled.get(options.book, path))
    part = range(len(book.records))[options.shard.number :: options.shard.total]
    if options.sample is not None and options.sample < 1:
        raise UsageError("--sample must be at least 1.")
    sample = min(options.sample or 0, len(part))
    chosen = random.Random(options.seed).sample(part, sample) if sample else part
    state, wrong = new_solver_state(settings, books=False), 0
    with closing(faults(state, book, chosen)) as found:
        for fault in filter(None, _with_progress(found, 0, len(chosen))):
            print(fault)
            wrong += 1
    print(f"{book.name}: {len(chosen)} of {len(book.records)} positions checked, {wrong} wrong.")
    return 1 if wrong else 0


def _with_progress(results: Iterable[T], done: int, total: int) -> Iterator[T]:
    with progress_bar("Solving", done, total) as advance:
        for result in results:
            advance(1)
            yield result
