"""Every benchmark in turn. Run nothing else meanwhile."""

from benchmarks import cached_rate, deadlines, footprint, growth, openings, solver_speed, strength

if __name__ == "__main__":
    for benchmark in (solver_speed, growth, openings, strength, deadlines, cached_rate, footprint):
        benchmark.main()
