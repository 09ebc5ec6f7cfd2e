"""`stribe analyse`, `hint` and `review` each answer one question, without a server."""

import argparse
import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import msgspec

from stribe_service import params
from stribe_service.batch.spec import BatchQuestion
from stribe_service.cli.options import Commands, add_command, add_settings, local_backend
from stribe_service.cli.parameters import add_game_parameters, add_parameters, parameters_of
from stribe_service.games.backend import Backend
from stribe_service.games.base import Endpoint, GameAdapter
from stribe_service.games.registry import ADAPTERS

_CONNECT4 = ADAPTERS["connect4"]


def register(commands: Commands) -> None:
    analyse = add_command(commands, "analyse", "Draw a position and the score of every move.")
    analyse.add_argument("position", nargs="?", help="Give the moves, such as 4453, or a grid.")
    add_game_parameters(analyse)
    analyse.set_defaults(run=_analyse)

    review = add_command(commands, "review", "Judge every move of a game.")
    review.add_argument("position", help="Give the columns played, such as 4453.")

    hint = add_command(commands, "hint", "Suggest a move, and say why.")
    hint.add_argument("position", nargs="?", help="Give the moves, such as 4453, or a grid.")

    for name, parser in (("review", review), ("hint", hint)):
        add_parameters(parser, _CONNECT4.endpoints[name].question)
        parser.set_defaults(run=partial(_ask, _CONNECT4.endpoints[name]))

    for parser in (analyse, review, hint):
        parser.add_argument("--json", action="store_true", help="Print the API's answer.")
        add_settings(parser, "threads", "table_mb", "books")


def _analyse(options: argparse.Namespace) -> int:
    given = params.fields_of(parameters_of(options))
    game = params.from_fields(BatchQuestion, {"game": given.pop("game", "connect4")}).game
    adapter = ADAPTERS[game]
    return _print_answer(adapter, adapter.default_endpoint, {**adapter.presets, **given}, options)


def _ask(endpoint: Endpoint, options: argparse.Namespace) -> int:
    return _print_answer(_CONNECT4, endpoint, dict(parameters_of(options)), options)


def _print_answer(
    adapter: GameAdapter, endpoint: Endpoint, given: dict[str, str], options: argparse.Namespace
) -> int:
    assert endpoint.text
    question = params.from_fields(endpoint.question, given)
    encode = _json_text if options.json else partial(endpoint.text, question)
    adapter.read(question)  # A wrong position is refused before the wait for the kernels.
    with local_backend(options) as backend:
        backend.prepare(adapter.loaders(question), touch_table=False)
        with _live_display() as show, _answering_on_ctrl_c(backend):
            answer = asyncio.run(backend.ask(endpoint, question, encode, show))
        print(answer)
        if backend.coordinator.pool.stopping:
            raise KeyboardInterrupt
    return 0


@contextmanager
def _live_display() -> Iterator[Callable[[str], None] | None]:
    """In a terminal, show each answer on the way in place of the one before."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console, Group  # Output to a program starts sooner without these.
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text

    spinner = Spinner("line", "Searching. Ctrl-C prints what is proved so far.")
    with Live(console=Console(stderr=True), transient=True, redirect_stdout=False) as live:
        yield lambda text: live.update(Group(Text(text, no_wrap=True), spinner))


@contextmanager
def _answering_on_ctrl_c(backend: Backend) -> Iterator[None]:
    earlier = signal.signal(signal.SIGINT, lambda *_: backend.coordinator.pool.stop())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


def _json_text(answer: object) -> str:
    return msgspec.json.encode(answer).decode()
