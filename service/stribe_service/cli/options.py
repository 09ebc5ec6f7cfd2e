"""The commands share these options, their backend and their progress bar."""

import argparse
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import msgspec

from stribe_service.batch.spec import BatchQuestion
from stribe_service.games.backend import Backend
from stribe_service.settings import Settings, describe, flag, load_settings, variable

_NO_LIMIT_MS = 10**12

Commands: TypeAlias = "argparse._SubParsersAction[CommandParser]"


class UsageError(ValueError):
    """A command cannot use what it was given."""


class CommandParser(argparse.ArgumentParser):
    """A command takes the flags of every game, but shows only those of the one in `--game`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.help_by_game: dict[argparse.Action, dict[str, str]] = {}

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        # --help acts as soon as it is read, and --game may come after it.
        first = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
        first.add_argument("--game", nargs="?", default=BatchQuestion().game)
        game = first.parse_known_args(args)[0].game
        for action, texts in self.help_by_game.items():
            action.help = texts.get(game, argparse.SUPPRESS)
        return super().parse_known_args(args, namespace)


def add_command(commands: Commands, name: str, summary: str) -> CommandParser:
    # An abbreviated flag would stop working when a later release adds one that starts alike.
    return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def add_settings(parser: argparse.ArgumentParser, *names: str) -> None:
    for name in names:
        default = "none" if (value := getattr(Settings(), name)) == "" else value
        text = f"{describe(name)} The default is {variable(name)}, or else {default}."
        parser.add_argument(flag(name), help=text)


@contextmanager
def local_backend(options: argparse.Namespace, *, limits_time: bool = False) -> Iterator[Backend]:
    """Build a backend for one user. Unless it `limits_time`, a search may take any time."""
    settings = load_settings(vars(options), os.environ)
    most = settings.max_time_limit_ms if limits_time else _NO_LIMIT_MS
    backend = Backend(msgspec.structs.replace(settings, max_time_limit_ms=most, cache_url=""))
    try:
        yield backend
    finally:
        backend.close()


class Shard(NamedTuple):
    number: int
    total: int


def add_shard(parser: argparse.ArgumentParser) -> None:
    text = "Do only part I of N, counted from 0."
    parser.add_argument("--shard", type=_shard, default=Shard(0, 1), metavar="I/N", help=text)


def _shard(text: str) -> Shard:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", text)
    if not match or int(match[1]) >= int(match[2]):
        raise argparse.ArgumentTypeError("expected I/N with I from 0 to N - 1, such as 0/4")
    return Shard(int(match[1]), int(match[2]))


@contextmanager
def progress_bar(
    label: str, done: int, total: int, *, hidden: bool = False
) -> Iterator[Callable[[int], None]]:
    """Show progress on standard error, and give a function that counts more items as done."""
    from rich.console import Console  # Most commands show no progress, and start sooner without.
    from rich.progress import MofNCompleteColumn, Progress

    columns, console = (*Progress.get_default_columns(), MofNCompleteColumn()), Console(stderr=True)
    with Progress(*columns, console=console, redirect_stdout=False, disable=hidden) as progress:
        yield partial(progress.advance, progress.add_task(label, total=total, completed=done))
