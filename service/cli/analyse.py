"""`stribe analyse`: the answer of `/v1/analysis`, without a server."""

import argparse
import asyncio
import os

import msgspec

from engine.budget import now
from service import questions
from service.analyst import Analyst, position_of
from service.cli.drawing import draw
from service.cli.options import Commands, add_command, add_settings
from service.schemas.questions import DEFAULT_TIME_LIMIT_MS, AnalysisQuestion
from service.settings import load_settings

_NO_LIMIT_MS = 10**12


def register(commands: Commands) -> None:
    parser = add_command(commands, "analyse", "Draw a position and the score of every column.")
    parser.add_argument("position", nargs="?", help="the columns played, such as 4453")
    parser.add_argument("--board", help="columns x rows (default 7x6)")
    parser.add_argument("--connect", help="discs in a line that win (default 4)")
    parser.add_argument("--notation", help="zero-based if columns count from 0")
    parser.add_argument("--time-limit-ms", help=f"search time (default {DEFAULT_TIME_LIMIT_MS})")
    parser.add_argument("--line", action="store_const", const="true", help="best play to the end")
    parser.add_argument("--json", action="store_true", help="print the API's answer")
    add_settings(parser, "threads", "table_mb", "books")
    parser.set_defaults(run=_analyse)


def _analyse(options: argparse.Namespace) -> int:
    given = [(name, vars(options).get(name)) for name in AnalysisQuestion.__struct_fields__]
    question = questions.from_text(AnalysisQuestion, [(n, v) for n, v in given if v is not None])
    position = position_of(question)
    settings = load_settings(vars(options), os.environ)
    analyst = Analyst(msgspec.structs.replace(settings, max_time_limit_ms=_NO_LIMIT_MS))
    analyst.resources.prepare(position.board)
    try:
        answer = asyncio.run(analyst.analysis(question, now()))
    finally:
        analyst.workers.close()
    print(msgspec.json.encode(answer).decode() if options.json else draw(position, answer))
    return 0
