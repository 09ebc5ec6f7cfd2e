"""Every benchmark in turn. Run nothing else meanwhile."""

from benchmarks import cached_rate, deadlines, footprint, solver_speed

for benchmark in (solver_speed, deadlines, cached_rate, footprint):
    benchmark.main()
