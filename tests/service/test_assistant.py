"""The official client of the Model Context Protocol talks to a real `stribe mcp`."""

import asyncio
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

from tests.support.server import clean_environment

CALLS = {
    "analysis": ({"position": 4453}, "Column 3: loss in 18 (score -2)."),
    "hint": ({"position": "44443", "seed": None}, "open three on the bottom row"),
    "review": ({"position": "4455667"}, "Move 4, yellow in column 5: blunder."),
    "puzzle": ({"seed": 1, "win_in": 3}, "wins in 3"),
    "board": ({"position": "4", "style": "emoji"}, "⚪⚪⚪🔴⚪⚪⚪"),
}


async def conversation():
    command = str(Path(sys.executable).with_name("stribe"))
    environment = clean_environment(STRIBE_TABLE_MB="8")
    async with Client(
        StdioServerParameters(command=command, args=["mcp"], env=environment)
    ) as client:
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools] == list(CALLS)
        assert "$ref" not in str([tool.input_schema for tool in tools])
        for name, (arguments, words) in CALLS.items():
            result = await client.call_tool(name, arguments)
            assert not result.is_error
            assert words in result.content[0].text
            assert len(result.content[0].text) < 1000
        for name, arguments, words in (
            ("hint", {"position": "4444444"}, "column 4, which is full"),
            ("review", {"position": "7/7/7/7/7/3ry2 r"}, "needs the moves"),
            ("hint", {"levle": 3}, "Did you mean 'level'?"),
            ("analysis", {"time_limit_ms": 10**9}, "too long"),
            ("solve", {}, "no such tool"),
        ):
            result = await client.call_tool(name, arguments)
            assert result.is_error
            assert words in result.content[0].text


def test_an_assistant_can_use_every_tool():
    asyncio.run(conversation())
