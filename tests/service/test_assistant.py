"""The official client of the Model Context Protocol talks to a real `stribe mcp`."""

import asyncio
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import Client, MCPError, StdioServerParameters

from tests.support.server import STRIBE, clean_environment

CALLS = {
    "analysis": ({"position": 4453}, "Column 3: loss in 18 (score -2)."),
    "hint": ({"position": "44443", "seed": None}, "open three on the bottom row"),
    "review": ({"position": "4455667"}, "Move 4, yellow in column 5: severity"),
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
        ):
            result = await client.call_tool(name, arguments)
            assert result.is_error
            assert words in result.content[0].text
        assert all(
            "type" in each for tool in tools for each in tool.input_schema["properties"].values()
        )
        assert not (await client.call_tool("hint", {"position": "121212", "level": 5.0})).is_error
        with pytest.raises(MCPError, match="no such tool") as refusal:
            await client.call_tool("solve", {})
        assert refusal.value.code == -32602


@pytest.mark.unix
def test_ctrl_c_ends_the_server_while_its_input_is_open():
    pipe, environment = subprocess.PIPE, clean_environment(STRIBE_TABLE_MB="8")
    with subprocess.Popen([STRIBE, "mcp"], stdin=pipe, stdout=pipe, env=environment) as server:
        server.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        server.stdin.flush()
        assert b'"id":1' in server.stdout.readline()
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == 130


def test_an_assistant_can_use_every_tool():
    asyncio.run(conversation())
