"""Each setting is defined once, and is both a flag of `stribe serve` and a `STRIBE_*` variable."""

import difflib
import ipaddress
import logging
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from stribe.connect4.kernels.table import MAX_TABLE_MB, MIN_TABLE_MB
from stribe_service.cgroups import fitting_table_mb, usable_cpus
from stribe_service.errors import SettingError

PREFIX = "STRIBE_"

_DEFAULT_TIME_LIMIT_MS = 1000
_ORIGIN = r"[a-zA-Z][a-zA-Z0-9+.-]*://[!-~](?<![/,*])((?![/,*])[!-~])*/?"
_ORIGINS = rf"^\s*(\*|{_ORIGIN}(\s*,\s*{_ORIGIN})*)?\s*$"
_KUBERNETES_SERVICE_LINK = re.compile(r"_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP)")

_log = logging.getLogger("stribe")


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    host: Annotated[
        str,
        Meta(
            min_length=1,
            description="The service listens on this address. * means all, in IPv4 and IPv6.",
        ),
    ] = "127.0.0.1"
    port: Annotated[
        int,
        Meta(ge=0, le=65535, description="The service listens on this port. 0 picks a free one."),
    ] = 8000
    threads: Annotated[int, Meta(ge=1, le=1024, description="This many threads run searches.")] = (
        msgspec.field(default_factory=usable_cpus)
    )
    queue_size: Annotated[
        int, Meta(ge=0, description="This many searches may wait for a thread.")
    ] = 128
    table_mb: Annotated[
        int,
        Meta(
            ge=MIN_TABLE_MB,
            le=MAX_TABLE_MB,
            description="The transposition table takes this many MiB.",
        ),
    ] = msgspec.field(default_factory=fitting_table_mb)
    cache_mb: Annotated[
        int, Meta(ge=0, description="The cache of results takes this many MiB. 0 turns it off.")
    ] = 64
    cache_url: Annotated[
        str, Meta(description="Processes share results through this Valkey or Redis server.")
    ] = ""
    cache_password: Annotated[
        str, Meta(description="This is that server's password, if its URL has none.")
    ] = ""
    cache_timeout_ms: Annotated[
        int,
        Meta(
            ge=1, le=10_000, description="A request waits at most this long for the shared cache."
        ),
    ] = 5
    books: Annotated[
        str, Meta(description="Add opening books from these comma-separated files or folders.")
    ] = ""
    max_time_limit_ms: Annotated[
        int, Meta(ge=1, le=10**9, description="A request's time_limit_ms may be at most this.")
    ] = 60_000
    cors_origins: Annotated[
        str,
        Meta(
            pattern=_ORIGINS,
            description="These comma-separated web origins, such as https://example.com, may call "
            "the service. * allows all, and an empty value allows none.",
        ),
    ] = "*"
    api_keys: Annotated[
        str, Meta(description="Clients must send one of these comma-separated KEY or NAME:KEY.")
    ] = ""
    api_keys_file: Annotated[
        str, Meta(description="This file has more API keys, one on each line.")
    ] = ""
    key_seconds_per_minute: Annotated[
        float,
        Meta(gt=0, le=10**9, description="Each API key may search this many seconds a minute."),
    ] = 60.0
    trusted_proxies: Annotated[
        str,
        Meta(
            description="X-Forwarded-For is believed from these comma-separated addresses or "
            "networks, such as 10.0.0.0/8. * alone means any."
        ),
    ] = ""
    request_timeout_seconds: Annotated[
        float, Meta(gt=0, le=3600, description="A client has this long to send its request.")
    ] = 10.0
    drain_seconds: Annotated[
        int, Meta(ge=0, le=3600, description="The service keeps serving this long after SIGTERM.")
    ] = 2
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"],
        Meta(description="Use debug, info, warning or error. With debug, probes are logged too."),
    ] = "info"
    log_format: Annotated[
        Literal["auto", "json", "text"],
        Meta(description="Use json, text, or auto for text on a terminal and json elsewhere."),
    ] = "auto"
    access_log: Annotated[
        bool, Meta(description="If this is true, level info logs each request.")
    ] = True

    @property
    def default_time_limit_ms(self) -> int:
        return min(_DEFAULT_TIME_LIMIT_MS, self.max_time_limit_ms)

    @property
    def trusted_networks(self) -> list[str]:
        return _networks(self.trusted_proxies)


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def variable(name: str) -> str:
    return PREFIX + name.upper()


def describe(name: str) -> str:
    return str(get_args(_TYPES[name])[1].description)


def load_settings(flags: Mapping[str, Any], environment: Mapping[str, str]) -> Settings:
    """Read the settings. A flag overrides a variable, and a variable overrides the default."""
    _check_names(environment)
    values = {}
    for name in _TYPES:
        if flags.get(name) is not None:
            values[name] = _read(name, flag(name), flags[name])
        elif variable(name) in environment:
            values[name] = _read(name, variable(name), environment[variable(name)])
    return Settings(**values)


def _read(name: str, source: str, text: str) -> Any:
    if name == "cache_password":  # Every character counts, and no error may quote it.
        return text
    cleaned = text.strip().lower() if name in ("log_level", "log_format") else text.strip()
    try:
        if name == "trusted_proxies":
            _networks(cleaned)
        return msgspec.convert(cleaned, _TYPES[name], strict=False)
    except ValueError as error:
        cause = str(error).split(" matching regex")[0].replace("`str`", "text").replace("`", "")
        hint = "" if name == "cors_origins" else f" {cause}."
        raise SettingError(f"{source}={text!r} is wrong.{hint} {describe(name)}") from None


def _networks(text: str) -> list[str]:
    """Read a list of networks. Uvicorn would take a wrong entry, and never match it."""
    entries = text.replace(",", " ").split()
    if entries == ["*"]:
        return entries
    networks = [ipaddress.ip_network(entry) for entry in entries]
    # A socket that takes both families sees an IPv4 peer under a mapped IPv6 address.
    mapped = [f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in networks if n.version == 4]
    return [*map(str, networks), *mapped]


def _check_names(environment: Mapping[str, str]) -> None:
    """Refuse a likely misspelling. Other names may belong to a client's scripts or to a cluster."""
    for given in environment:
        name = given.removeprefix(PREFIX).lower()
        if not given.startswith(PREFIX) or _KUBERNETES_SERVICE_LINK.search(given):
            continue
        if given in map(variable, _TYPES):
            continue
        if close := difflib.get_close_matches(name, _TYPES, n=1, cutoff=0.75):
            raise SettingError(f"{given} is not a setting. Did you mean {variable(close[0])}?")
        _log.warning("%s is not a setting of this release, and has no effect.", given)
