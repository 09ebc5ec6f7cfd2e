"""Run every benchmark in turn, except the long soak. Run nothing else meanwhile."""

from importlib import import_module

_SOLVER = (
    "solver_speed",
    "outcomes",
    "growth",
    "strategy",
    "proof_cost",
    "strength",
    "chances",
    "levels",
    "bots",
    "popout",
    "variants",
)
_PARTNERS = ("partners", "partners_regret")
_SERVICE = (
    "played_games",
    "lock_share",
    "start_up",
    "openings",
    "reviews",
    "coach",
    "batches",
    "deadlines",
    "cached_rate",
    "capacity",
    "footprint",
    "stress",
    "crowds",
)

if __name__ == "__main__":
    for name in (*_SOLVER, *_PARTNERS, *_SERVICE):
        import_module(f"benchmarks.{name}").main()
