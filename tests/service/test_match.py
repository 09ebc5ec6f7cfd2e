"""`stribe match` plays real agents, and its report agrees with the games that it writes."""

import json
import math
import random
from pathlib import Path

import kaggle_environments
import pytest

from stribe import Position, Solver
from stribe_service.match.report import elo_of

AGENTS = """
import random, time
def sleepy(obs, config):
    time.sleep(100 if obs.step % 2 else 0.3)
    return 0
def crashing(obs):
    raise KeyError("\\x1b[2J")
def leaving():
    import os
    os._exit(1)
def wordy(obs, config):
    return "3"
def outside(obs, config):
    return config.columns
def careless(obs, config):
    print("thinking")
    return random.choice([n for n in range(config["columns"]) if not obs.board[n]])
"""


@pytest.fixture
def match(stribe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    Path("agents.py").write_text(AGENTS)

    def run(*arguments):
        status, printed, errors = stribe("match", *arguments, "--json")
        assert status == 0, errors
        return json.loads(printed)

    return run


def games_in(name):
    return list(map(json.loads, Path(name).read_text().splitlines()))


def test_a_seed_repeats_a_match_on_any_number_of_threads(match):
    flags = ("agents.py", "level:1.5", "--games=8", "--output")
    reports = [match(*flags, f"{n}.jsonl", f"--threads={n}") for n in (1, 3)]
    assert (reports[0], games_in("1.jsonl")) == (reports[1], games_in("3.jsonl"))
    match(*flags, "1.jsonl", "--seed=1")
    assert games_in("1.jsonl") != games_in("3.jsonl")


def test_the_report_follows_from_the_games(match):
    report, solver = match("level:10", "level:2", "--games=6", "--output=g"), Solver(16)
    games, kept = games_in("g"), {"level:10": [], "level:2": []}
    openings = [game["moves"][: game["opening_plies"]] for game in games]
    assert (openings[::2], len(set(openings))) == (openings[1::2], 3)
    assert [game["red"] for game in games] == ["level:10", "level:2"] * 3
    for game in games:
        assert Position.parse(game["moves"]).winner == game["result"]
        for ply in range(game["opening_plies"], len(game["moves"])):
            before = Position.parse(game["moves"][:ply])
            best = solver.analyse(before, precision="outcome").best_moves
            if len(best) < len(before.legal_moves):
                kept[game[before.to_move]].append(int(game["moves"][ply]) in best)
    assert report["wins"] == sum(game[game["result"]] == "level:10" for game in games) == 6
    assert 0 < report["elo_low"] < report["elo"] < report["elo_high"] < math.inf
    for player in report["players"]:
        own = kept[player["name"]]
        assert (player["decisions"], player["keeps_outcome"]) == (len(own), sum(own) / len(own))


@pytest.mark.parametrize("name", ["games.jsonl", "games.csv"])
def test_a_batch_reviews_the_games(match, stribe, name):
    match("level:3", "level:3", "--games=4", "--board=10x7", "--output", name)
    flags = ("--what=review", "--time-limit-ms=20", "--summary=s", "--group-by=red,yellow")
    assert "4 items; 0 with an error" in stribe("batch", name, *flags)[2]
    assert set(json.loads(Path("s").read_text())["groups"]) == {"level:3", "level:3 (B)"}


@pytest.mark.parametrize(
    ("agent", "fault"),
    [
        ("sleepy", "timeout"),
        ("crashing", "exception"),
        ("leaving", "exception"),
        ("wordy", "illegal_move"),
        ("outside", "illegal_move"),
    ],
)
def test_a_fault_loses_the_game_and_is_counted(match, agent, fault):
    report = match(f"agents.py:{agent}", "level:1", "--games=2", "--time-limit-ms=100")
    own = report["players"][0]
    assert (report["losses"], own["forfeits"][fault], own["keeps_outcome"]) == (2, 2, 0)


def test_a_fault_is_shown_as_text(match, stribe):
    printed = stribe("match", "agents.py:crashing", "level:1", "--games=2")[1]
    assert "It lost 2 by exception. Game 1: KeyError" in printed
    assert "\x1b" not in printed


def test_kaggles_own_agent_and_a_url_play(match, server):
    folder = Path(kaggle_environments.__file__).parent / "envs" / "connectx"
    source = (folder / "connectx.py").read_text()
    Path("negamax.py").write_text(source[: source.index("agents = {")])
    report = match(f"{server.url}/kaggle", "negamax.py:negamax_agent", "--games=2")
    assert [sum(player["forfeits"].values()) for player in report["players"]] == [0, 0]
    assert report["wins"] >= 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("level:11", "level cannot be"),
        ("minimax", "is no player"),
        ("missing.py", "FileNotFoundError"),
        ("agents.py:absent", "no function absent"),
        ("level:1 --games=0", "at least 1"),
        ("level:1 --output=agents.py", "It is unchanged"),
    ],
)
def test_a_refusal_names_the_cause(match, stribe, arguments, words):
    status, printed, errors = stribe("match", "level:1", *arguments.split())
    assert (status, printed, words in errors) == (2, "", True)
    assert Path("agents.py").read_text() == AGENTS


@pytest.mark.parametrize(("win", "draw"), [(0.5, 0), (0.3, 0.6), (0.9, 0.05)])
def test_the_interval_holds_the_true_difference_nineteen_times_in_twenty(win, draw):
    rng, share = random.Random(1), win + draw / 2
    true, weights = 400 * math.log10(share / (1 - share)), (win, draw, 1 - win - draw)
    found = [elo_of(rng.choices((1, 0.5, 0), weights, k=100)) for _ in range(1000)]
    assert 920 < sum(each.low <= true <= each.high for each in found) < 985
