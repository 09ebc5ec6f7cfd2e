"""Starts and stops the process."""

import logging
import signal
import socket
from types import FrameType

import uvicorn

from engine.budget import now
from engine.connect4.geometry import ALL_BOARDS
from service.analyst import Analyst
from service.app import create_app
from service.settings import SettingError, Settings

_DRAIN_SECONDS = 10

_log = logging.getLogger("stribe")


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, analyst: Analyst) -> None:
        super().__init__(config)
        self._analyst = analyst

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            host, port = listener.getsockname()[:2]
            _log.info("Listening on http://%s:%d", f"[{host}]" if ":" in host else host, port)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Uvicorn would wait for searches that know nothing of the signal, then die of it."""
        self._analyst.workers.stop()
        # Only a second Ctrl-C cuts the drain short. make passes on a SIGTERM that we also get.
        self.force_exit = self.should_exit and sig == signal.SIGINT
        self.should_exit = True


def serve(settings: Settings) -> None:
    """The port opens once every kernel is loaded, so no request waits for the compiler."""
    _log.setLevel(settings.log_level.upper())
    with _bind(settings) as listener:
        analyst = Analyst(settings)
        _log.info("Loading kernels. The first start on a machine compiles them, in about a minute.")
        began = now()
        analyst.resources.prepare(*ALL_BOARDS)
        _log.info("Kernels loaded in %.1f s.", now() - began)
        verbose = settings.log_level == "debug"
        config = uvicorn.Config(
            create_app(analyst),
            interface="asgi3",
            ws="none",
            log_config=None,
            log_level="info" if verbose else "warning",
            access_log=verbose,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_DRAIN_SECONDS,
        )
        try:
            _Server(config, analyst).run([listener])
        finally:
            analyst.workers.close()


def _bind(settings: Settings) -> socket.socket:
    """Claim the address before the slow part of the start, so that a wrong one fails at once."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((settings.host, settings.port))
    except (OSError, TypeError) as error:
        listener.close()
        raise SettingError(
            f"Cannot listen on host {settings.host!r}, port {settings.port}: {error}. "
            "Change --host or --port (STRIBE_HOST, STRIBE_PORT)."
        ) from None
    return listener
