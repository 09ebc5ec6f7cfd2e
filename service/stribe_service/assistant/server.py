"""The official SDK speaks the protocol, and the backend answers as it does for any request."""

import asyncio
from functools import partial
from typing import Any

from mcp import MCPError, types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from stribe import StribeError
from stribe_service import VERSION, params
from stribe_service.assistant.tools import CONNECT4, INSTRUCTIONS, TOOLS, Tool
from stribe_service.errors import ServiceError
from stribe_service.games.backend import Backend

_READ_ONLY = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)


async def serve(backend: Backend) -> None:
    loading = asyncio.Lock()

    async def answer(tool: Tool, arguments: dict[str, Any]) -> str:
        # Models write 5.0 for 5, and 4453 without quotes.
        given = {
            name: int(value) if isinstance(value, float) and value.is_integer() else value
            for name, value in arguments.items()
            if value is not None
        }
        if isinstance(given.get("position"), int):
            given["position"] = str(given["position"])
        question = params.from_fields(tool.endpoint.question, given, strict=True)
        async with loading:  # Kernels load on first use, so that the handshake need not wait.
            loaders = await asyncio.to_thread(CONNECT4.loaders, question)
            await asyncio.to_thread(backend.prepare, loaders, touch_table=False)
        return await backend.ask(tool.endpoint, question, partial(tool.text, question))

    async def call_tool(
        _context: object, call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if not (tool := TOOLS.get(call.name)):
            raise MCPError(types.INVALID_PARAMS, f"There is no such tool. Use {', '.join(TOOLS)}.")
        try:
            text, is_error = await answer(tool, call.arguments or {}), False
        except (StribeError, ServiceError) as error:
            text, is_error = str(error), True
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=is_error)

    async def list_tools(_context: object, _page: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=name,
                    description=tool.description,
                    input_schema=tool.input_schema,
                    annotations=_READ_ONLY,
                )
                for name, tool in TOOLS.items()
            ]
        )

    server = Server(
        "stribe",
        version=VERSION,
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())
