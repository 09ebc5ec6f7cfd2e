"""`stribe match` rates one player against another."""

import argparse
import csv
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from stribe import Board, Player
from stribe.connect4.search.kernel_loading import kernel_loaders
from stribe.runtime.loading import load_kernels
from stribe_service.batch.spreadsheets import escape_cell
from stribe_service.cgroups import compiler_processes
from stribe_service.cli.options import Commands, UsageError, add_command, add_settings, progress_bar
from stribe_service.match.games import Match, PlayedGame
from stribe_service.match.players import TimeLeft, contestant_maker
from stribe_service.match.report import report_lines, report_of
from stribe_service.settings import load_settings

_FORMAT_VERSION = 1
_KAGGLE_TIME = TimeLeft(seconds=2, overage=60)
_MAX_MS = 3_600_000
_FIELDS = "id", "moves", "board", "connect", "red", "yellow", "result", "opening_plies", "forfeit"
_PLAYER = "level:N, a Kaggle ConnectX agent as FILE.py:FUNCTION, or the URL of one"


def register(commands: Commands) -> None:
    parser = add_command(commands, "match", "Play two players against each other, and rate them.")
    parser.add_argument("first", metavar="A", help=f"The player to rate is {_PLAYER}.")
    parser.add_argument("second", metavar="B", help="The opponent is named in the same way.")
    text = "Play so many games, two from each opening. The default is 100."
    parser.add_argument("--games", type=int, default=100, help=text)
    parser.add_argument("--board", default="7x6", help="The default size is 7x6.")
    parser.add_argument("--connect", type=int, default=4, help="So many discs in a line win.")
    parser.add_argument("--seed", type=int, default=0, help="The same seed gives the same match.")
    text = "A move may take this long. By default it has 2 s and each game 60 s more, as on Kaggle."
    parser.add_argument("--time-limit-ms", type=int, help=text)
    text = "Write the games for stribe batch: as CSV if the name ends in .csv, else as JSON Lines."
    parser.add_argument("--output", type=Path, help=text)
    parser.add_argument("--json", action="store_true", help="Print the report as JSON.")
    add_settings(parser, "threads")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    board, limit = Board.parse(options.board, options.connect), options.time_limit_ms
    if options.games < 1:
        raise UsageError("--games must be at least 1.")
    if limit is not None and not 1 <= limit <= _MAX_MS:
        raise UsageError(f"--time-limit-ms must be from 1 to {_MAX_MS}.")
    threads, names = (
        load_settings(vars(options), os.environ).threads,
        [options.first, options.second],
    )
    makers = contestant_maker(names[0]), contestant_maker(names[1])
    names[1] += " (B)" * (names[0] == names[1])
    match = Match(makers, board, TimeLeft(limit / 1000) if limit else _KAGGLE_TIME, options.seed)
    games: list[PlayedGame] = []
    with _game_writer(options.output, names) as write:
        load_kernels(kernel_loaders([board]), compiler_processes())
        try:
            with (
                progress_bar("Playing", 0, options.games) as advance,
                closing(match.play(options.games, threads)) as played,
            ):
                for game in played:
                    games.append(game)
                    write(game)
                    advance(1)
        finally:  # After Ctrl-C, the games so far are still worth a report.
            if games:
                report = report_of(games, names)
                print(json.dumps(report) if options.json else "\n".join(report_lines(report)))
                sys.stdout.flush()
    return 0


@contextmanager
def _game_writer(
    path: Path | None, names: Sequence[str]
) -> Iterator[Callable[[PlayedGame], object]]:
    if path is None:
        yield lambda _game: None
        return
    try:
        if path.is_file() and path.stat().st_size and not _has_games(path):
            raise UsageError(f"{path} is not a match's games. It is unchanged. Name another file.")
        file = path.open("w", buffering=1, encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
    with file:
        if path.suffix.lower() != ".csv":
            yield lambda game: print(json.dumps(_record(game, names)), file=file)
            return
        (table := csv.writer(file)).writerow([*_FIELDS, "format_version"])
        yield lambda game: table.writerow(map(escape_cell, map(str, _record(game, names).values())))


def _has_games(path: Path) -> bool:
    with path.open("rb") as file:
        return b"opening_plies" in file.readline(2**16)


def _record(game: PlayedGame, names: Sequence[str]) -> dict[str, object]:
    board, seats = game.position.board, dict(zip(game.colours, names, strict=True))
    result = game.winner or "draw", game.opening_plies, game.forfeit.fault if game.forfeit else ""
    values = game.number + 1, str(game.position), str(board), board.connect
    record = dict(zip(_FIELDS, (*values, *map(seats.get, Player), *result), strict=True))
    return record | {"format_version": _FORMAT_VERSION}
