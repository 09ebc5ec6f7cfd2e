"""`stribe analyse`: the answer of `/v1/analysis`, without a server."""

import argparse
import asyncio

import msgspec

from engine.budget import now
from service.analyst import Occasion, last_disc_of, position_of
from service.cli.drawing import draw
from service.cli.options import (
    Commands,
    add_command,
    add_parameters,
    add_settings,
    local_analyst,
    question_from,
)
from service.schemas.questions import AnalysisQuestion


def register(commands: Commands) -> None:
    parser = add_command(commands, "analyse", "Draw a position and the score of every column.")
    parser.add_argument("position", nargs="?", help="the columns played, such as 4453, or a grid")
    add_parameters(parser, AnalysisQuestion)
    parser.add_argument("--json", action="store_true", help="print the API's answer")
    add_settings(parser, "threads", "table_mb", "books")
    parser.set_defaults(run=_analyse)


def _analyse(options: argparse.Namespace) -> int:
    question = question_from(options, AnalysisQuestion)
    position = position_of(question)
    with local_analyst(options) as analyst:
        analyst.resources.prepare(position.board)
        answer = asyncio.run(analyst.analysis(question, Occasion(now())))
    if options.json:
        print(msgspec.json.encode(answer).decode())
    else:
        print(draw(position, last_disc_of(question), answer))
    return 0
