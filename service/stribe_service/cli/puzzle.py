"""`stribe puzzle` shows one puzzle, or writes a set of them."""

import argparse
import asyncio
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from stribe.connect4.coach.puzzles.finding import seed_of
from stribe_service import params
from stribe_service.cli.options import (
    Commands,
    UsageError,
    add_command,
    add_settings,
    local_backend,
)
from stribe_service.cli.parameters import add_parameters, parameters_of
from stribe_service.games.connect4 import render
from stribe_service.games.connect4.answers import Puzzle
from stribe_service.games.connect4.questions import PuzzleQuestion
from stribe_service.games.registry import ADAPTERS


def register(commands: Commands) -> None:
    parser = add_command(commands, "puzzle", "Make puzzles in which exactly one move wins.")
    add_parameters(parser, PuzzleQuestion)
    text = "Write this many different puzzles as lines of JSON, counting up from the seed or date."
    parser.add_argument("--count", type=int, help=text)
    parser.add_argument("--json", action="store_true", help="Print the API's answer.")
    add_settings(parser, "table_mb", "books")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    if options.count is not None and options.count < 1:
        raise UsageError("--count must be at least 1.")
    first, seen = params.from_text(PuzzleQuestion, parameters_of(options)), set[str]()
    endpoint = ADAPTERS["connect4"].endpoints["puzzle"]
    with local_backend(options) as backend, asyncio.Runner() as runner:
        backend.prepare(ADAPTERS["connect4"].loaders(first), touch_table=False)
        for question in _questions(first):
            puzzle: Puzzle = runner.run(backend.ask(endpoint, question, lambda answer: answer))
            if puzzle.position not in seen:
                seen.add(puzzle.position)
                is_json = options.json or options.count
                encoded = msgspec.json.encode(puzzle).decode()
                print(encoded if is_json else render.puzzle_text(question, puzzle), flush=True)
            if len(seen) == (options.count or 1):
                break
    return 0


def _questions(first: PuzzleQuestion) -> Iterator[PuzzleQuestion]:
    seed = seed_of(params.or_none(first.seed), params.or_none(first.date))
    for number in count():
        if first.date is UNSET:
            yield replace(first, seed=seed + number)
        else:
            yield replace(first, date=str(date.fromisoformat(f"{seed:08}") + timedelta(number)))
