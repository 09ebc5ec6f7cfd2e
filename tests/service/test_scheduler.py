"""The scheduler's rules are checked from tables, on a clock that the test sets.

A job is written as its client's letter, a name, and for a batch item `@` and the batch: `a1@x`.
A job whose name ends in `!` is no search.
"""

import pytest

from stribe_service.search.scheduler import (
    MAX_BATCH_WAIT_SECONDS,
    MIN_SLICE_SECONDS,
    FairScheduler,
    Job,
    RequestContext,
)

SHORT, SLICE, LONG = MIN_SLICE_SECONDS / 2, MIN_SLICE_SECONDS * 1.5, MAX_BATCH_WAIT_SECONDS * 1.5


class Simulation:
    def __init__(self, threads):
        self.time, self.names = 1000.0, {}
        self.scheduler = FairScheduler(threads, lambda: self.time)

    def add(self, names, seconds=60, searched=0.0):
        for name in names.split():
            batch = name.partition("@")[2] or None
            job = Job(RequestContext(seconds, None if batch else self.time, batch, name[0]))
            job.is_searching = not name.endswith("!")
            job.searched, self.names[job] = searched, name
            self.scheduler.add(job)

    def run(self, names, seconds=60):
        for name in names.split():
            self.add(name, seconds)
            self.scheduler.start_next()

    def drain(self):
        """Run each waiting job to its end, and return the order in which they started."""
        order = []
        while self.scheduler.has_waiting():
            job = self.scheduler.start_next()
            self.time += 0.001
            self.scheduler.end_slice(job)
            order.append(self.names[job])
        return " ".join(order)

    def preempt(self):
        return " ".join(self.names[job] for job in self.scheduler.preempt())


@pytest.mark.parametrize(
    ("running", "waiting", "order"),
    [
        pytest.param("", "a1 a2 a3", "a1 a2 a3", id="one client's requests keep their order"),
        pytest.param("", "a1 a2 a3 b1 b2", "a1 b1 a2 b2 a3", id="clients take turns"),
        pytest.param("a0", "a1 b1 b2", "b1 b2 a1", id="who holds fewest threads goes first"),
        pytest.param("", "a1@x a2@x a3", "a3 a1@x a2@x", id="a request goes before a batch"),
        pytest.param("", "a1@x a2@x a3@y a4@y", "a1@x a3@y a2@x a4@y", id="batches take turns"),
        pytest.param("", "a1@x a2@x b1 b2 b3", "b1 a1@x b2 b3 a2@x", id="a served batch can wait"),
    ],
)
def test_the_order_of_waiting_jobs(running, waiting, order):
    simulation = Simulation(threads=2)
    simulation.run(running)
    simulation.add(waiting)
    assert simulation.drain() == order


@pytest.mark.parametrize(
    ("running", "waiting", "elapsed", "preempted"),
    [
        pytest.param("a1@x", "a2", 0, "a1@x", id="a request preempts its own batch at once"),
        pytest.param("a1@x", "b1", 0, "a1@x", id="and another client's batch"),
        pytest.param("a1", "a2@x", LONG, "", id="a batch never preempts its own requests"),
        pytest.param("a1", "b1@x", SLICE, "", id="nor another client's, at first"),
        pytest.param("a1", "b1@x", LONG, "a1", id="but it cannot starve"),
        pytest.param("a1", "b1", SHORT, "", id="a request keeps its slice"),
        pytest.param("a1", "b1", SLICE, "a1", id="and then yields to another client"),
        pytest.param("a1", "a2", SLICE, "a1", id="or to a newer request of its own"),
        pytest.param("a1@x", "a2@x", LONG, "", id="items of one batch never preempt each other"),
        pytest.param("a1@x", "a2@y", SHORT, "", id="a batch item keeps its slice"),
        pytest.param("a1@x", "a2@y", SLICE, "a1@x", id="and then yields to another batch"),
        pytest.param("a1 b1@x", "a2", SHORT, "", id="no client takes more than its share"),
        pytest.param("a1 a2@x b1", "c1", SLICE, "a2@x", id="the largest holder's batch yields"),
        pytest.param("a1!", "b1!", SLICE, "a1!", id="other work yields as a search does"),
        pytest.param("a1!", "a2", SLICE, "a1!", id="and to a search of its own client"),
        pytest.param("a1!", "a2!", SLICE, "", id="but one client's steps run one after another"),
        pytest.param("a1!", "a2!", 2 * LONG, "a1!", id="unless one is long"),
        pytest.param("a1 a2", "b1 b2", SLICE, "a2", id="two threads are shared evenly"),
    ],
)
def test_which_running_jobs_are_preempted(running, waiting, elapsed, preempted):
    simulation = Simulation(threads=len(running.split()))
    simulation.run(running)
    simulation.add(waiting)
    simulation.time += elapsed
    assert simulation.preempt() == preempted
    assert simulation.preempt() == ""


def test_searches_that_are_due_go_first_for_one_slice():
    simulation = Simulation(threads=1)
    simulation.run("b1")
    simulation.add("c1")
    simulation.add(" ".join(f"a{n}" for n in range(50)), seconds=0.001)
    assert simulation.preempt() == "b1"
    simulation.scheduler.end_slice(simulation.scheduler.running[0])
    assert simulation.drain().split().index("c1") in (40, 41)


def test_nothing_is_preempted_while_a_thread_is_free():
    simulation = Simulation(threads=2)
    simulation.run("a1@x")
    simulation.add("b1")
    assert simulation.preempt() == ""


def test_a_request_that_is_nearly_out_of_time_keeps_its_thread():
    simulation = Simulation(threads=1)
    simulation.run("a1", seconds=SLICE + SHORT)
    simulation.add("b1")
    simulation.time += SLICE
    assert simulation.preempt() == ""


@pytest.mark.parametrize(("elapsed", "preempted"), [(1.9, ""), (2.1, "a1")])
def test_a_request_yields_once_it_has_searched_twice_as_long_as_another(elapsed, preempted):
    simulation = Simulation(threads=1)
    simulation.run("a1")
    simulation.add("a2", searched=1)
    simulation.time += elapsed
    assert simulation.preempt() == preempted


@pytest.mark.parametrize(
    ("running", "waiting", "order"),
    [("a1", "a2", "a2 a1"), ("a1@x", "a2@x a3@y", "a3@y a1@x a2@x")],
)
def test_a_preempted_job_resumes_later_with_the_time_that_it_has_left(running, waiting, order):
    simulation = Simulation(threads=1)
    simulation.run(running, seconds=10)
    simulation.add(waiting)
    simulation.time += 1
    (job,) = simulation.scheduler.preempt()
    simulation.scheduler.end_slice(job)
    simulation.scheduler.add(job)
    # A request's time also runs while it waits, and a batch item's does not.
    assert job.seconds_left(simulation.time + 2) == (9 if job.context.batch else 7)
    assert simulation.drain() == order
