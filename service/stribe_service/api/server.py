"""This module starts the HTTP server, and drains it when a signal arrives."""

import asyncio
import gc
import logging
import select
import signal
import socket
import sys
from functools import partial
from types import FrameType

import uvicorn

from stribe.budget import now
from stribe_service import VERSION
from stribe_service.api.app import create_app
from stribe_service.api.auth import ApiKeys
from stribe_service.api.connections import (
    KEEP_ALIVE_SECONDS,
    MAX_CONNECTIONS,
    LimitedProtocol,
    protocol_for,
)
from stribe_service.errors import SettingError
from stribe_service.games import registry
from stribe_service.games.backend import Backend
from stribe_service.logs import BackgroundLogHandler
from stribe_service.settings import Settings

_LAST_ANSWERS_SECONDS = 8
_TICKS_BETWEEN_SWEEPS = 5
_ALLOCATIONS_BETWEEN_COLLECTIONS = 10_000
_UNSENT_BYTES = 2**17
_TCP_NOTSENT_LOWAT = getattr(socket, "TCP_NOTSENT_LOWAT", 25)  # Conda's Python lacks Linux's.
_EVENT_LOOP = "winloop" if sys.platform == "win32" else "uvloop"

_log = logging.getLogger("stribe")


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, backend: Backend) -> None:
        super().__init__(config)
        self._backend = backend

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self._backend.coordinator.shared_cache:
            self._sharing = asyncio.create_task(self._backend.coordinator.shared_cache.run())
        await super().startup(sockets)
        settings = self._backend.settings
        for listener in sockets or ():
            host, port = listener.getsockname()[:2]
            url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
            sizes = f"{settings.threads} threads and a table of {settings.table_mb} MiB"
            _log.info("Listening on %s with %s.", url, sizes)

    async def on_tick(self, counter: int) -> bool:
        for connection in (
            () if counter % _TICKS_BETWEEN_SWEEPS else [*self.server_state.connections]
        ):
            if isinstance(connection, LimitedProtocol):
                connection.close_if_expired()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Start draining. Uvicorn's handler would raise the signal again at the end, and die."""
        self._backend.draining = True
        if sig == signal.SIGINT:
            self.config.timeout_lame_duck = 0
        # Only a second Ctrl-C cuts the drain short. make passes on a SIGTERM that we also get.
        self.force_exit = self.should_exit and sig == signal.SIGINT
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Keep serving until load balancers have noticed, then end searches with their bounds."""
        seconds = self.config.timeout_lame_duck
        _log.info("Shutting down in %g s.", seconds)
        asyncio.get_running_loop().call_later(seconds, self._backend.coordinator.pool.stop)
        await super().shutdown(sockets)


def serve(settings: Settings) -> None:
    """Run the service. The port opens once every kernel is loaded, so no request waits for one."""
    api_keys = ApiKeys(settings)
    _allow_open_files(2 * MAX_CONNECTIONS)
    log = BackgroundLogHandler(settings, api_keys.keys)
    with _bind(settings) as listener, log.in_use():
        _log.info("Starting stribe.", extra={"version": VERSION})
        backend = Backend(settings)
        backend.coordinator.pool.step_lock.is_loop_behind = partial(_has_backlog, listener)
        began = now()
        backend.prepare(registry.every_loader())
        gc.collect()
        gc.freeze()  # Otherwise each full collection would walk the compiler's objects.
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        _log.info("Kernels loaded in %.1f s.", now() - began)
        config = uvicorn.Config(
            create_app(backend, api_keys, log),
            interface="asgi3",
            http=protocol_for(settings),
            ws="none",
            loop=f"{_EVENT_LOOP}:new_event_loop",
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=settings.trusted_networks,
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_lame_duck=settings.drain_seconds,
            timeout_graceful_shutdown=_LAST_ANSWERS_SECONDS,
        )
        try:
            _Server(config, backend).run([listener])
        finally:
            backend.close()


def _has_backlog(listener: socket.socket) -> bool:
    """Say whether connections wait to be accepted."""
    try:
        return bool(select.select([listener], [], [], 0)[0])
    except (OSError, ValueError):  # The listener is closed.
        return False


def _allow_open_files(count: int) -> None:
    """Raise the soft limit, which is often 1,024, as far as the hard one allows."""
    if sys.platform == "win32":  # It has no such limit on sockets.
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))


def _bind(settings: Settings) -> socket.socket:
    """Claim the address before the slow part of the start, so that a wrong one fails at once."""
    both_families = settings.host == "*" and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both_families or ":" in settings.host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # There, reuse would take a port from a running server.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            # The system would otherwise queue megabytes for each client that does not read.
            listener.setsockopt(socket.IPPROTO_TCP, _TCP_NOTSENT_LOWAT, _UNSENT_BYTES)
        if both_families:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(("" if settings.host == "*" else settings.host, settings.port))
    except (OSError, TypeError) as error:
        listener.close()
        raise SettingError(
            f"Cannot listen on host {settings.host!r}, port {settings.port}: {error}. "
            "Change --host or --port (STRIBE_HOST, STRIBE_PORT)."
        ) from None
    return listener
