"""These are the metrics for Prometheus. Every label has a small, fixed set of values."""

from collections.abc import Callable
from functools import cache

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Info,
    ProcessCollector,
    disable_created_metrics,
)

from stribe_service import VERSION

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.1, 2.5, 10, 60)


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        Info("stribe_build", "The release.", registry=self.registry).info({"version": VERSION})

        by_route = ("route", "method", "status")
        self._requests = self._counter("http_requests", "Requests answered.", *by_route)
        self._latency = self._histogram("http_request_duration", "Time to answer.", *by_route)
        self._searches = self._counter("searches", "Searches run.", "board", "result")
        self._nodes = self._counter("search_nodes", "Positions that searches visited.", "board")
        self.threads = self._gauge("threads", "Solver threads.")
        self.busy_threads = self._gauge("busy_threads", "Solver threads that are at work.")
        self.queue_depth = self._gauge("queue_depth", "Requests that wait for a thread.")
        self.queue_wait = self._histogram("queue_wait", "Time that a request waited for a thread.")
        self.cache_hits = self._counter("cache_hits", "Answers that needed no search of their own.")
        self._cache_misses = self._counter("cache_misses", "Answers that needed a search.")
        self.cache_entries = self._gauge("cache_entries", "Entries in the cache.")
        self.cache_bytes = self._gauge("cache_size_bytes", "Upper bound on the cache's memory.")
        self._shared = self._counter(
            "shared_cache_operations", "Shared cache reads and writes.", "result"
        )
        self._series = cache(self._series_of)

    def count_request(self, route: str, method: str, status: int, seconds: float) -> None:
        requests, latency = self._series(route, method, status)
        requests.inc()
        latency.observe(seconds)

    def count_search(self, board: str, nodes: int, *, exact: bool, count: int = 1) -> None:
        self._cache_misses.inc(count)
        self._searches.labels(board, "exact" if exact else "unfinished").inc(count)
        self._nodes.labels(board).inc(nodes)

    def count_shared(self, result: str) -> None:
        self._shared.labels(result).inc()

    def watch_shared(self, is_up: Callable[[], bool]) -> None:
        """Add the shared cache's gauge. A process without one omits it, so no alert can fire."""
        self._gauge("shared_cache_up", "Whether the shared cache answers.").set_function(is_up)

    def _series_of(self, *labels: object) -> tuple[Counter, Histogram]:
        return self._requests.labels(*labels), self._latency.labels(*labels)

    def _counter(self, name: str, text: str, *labels: str) -> Counter:
        return Counter(f"stribe_{name}", text, labels, registry=self.registry)

    def _gauge(self, name: str, text: str) -> Gauge:
        return Gauge(f"stribe_{name}", text, registry=self.registry)

    def _histogram(self, name: str, text: str, *labels: str) -> Histogram:
        full_name = f"stribe_{name}_seconds"
        return Histogram(full_name, text, labels, registry=self.registry, buckets=_SECONDS)
