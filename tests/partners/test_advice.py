import json
import random
import statistics
from collections import Counter
from dataclasses import replace
from itertools import islice

import numba
import numpy as np
import pytest

from benchmarks.partners import Advised, wins
from benchmarks.partners_rivals import greedy_player
from stribe.budget import Budget
from stribe.errors import InvalidPositionError
from stribe.partners.coach.levels import choose
from stribe.partners.kernels import network
from stribe.partners.kernels.job import new_job
from stribe.partners.kernels.packing import card_number, packed_hand
from stribe.partners.kernels.playouts import dealt
from stribe.partners.match import PartnersMatch, read
from stribe.partners.rules.cards import KINDS, Options
from stribe.partners.search.statistics import PlayoutStats
from stribe.partners.search.task import PartnersTask
from stribe.search import Shareable
from tests.partners.support import advice, random_game

MIDDLE = "0.12-5-30-57.60_r_H7S2-XXXX-XXXX-XXXX_b1"
SHARED_CACHE_KEY = "partners 1 0.12-5-30-57.60_r_29-XX-XX-XX_b1 10 7 20"
SHARED_ENTRY = {
    "samples": 20,
    "moves": {
        "2-r0": [618895, 19174496341],
        "2-r12": [639649, 20490570759],
        "9-r0": [634652, 20159219232],
        "9-r12": [647690, 20994830228],
    },
}


def finished(task):
    return task.search(task.initial_result(), Budget())


def with_other_hidden_cards(match, rng):
    state = match.state
    deck = list((Counter(KINDS * 4) - Counter(state.hands[state.turn])).elements())
    rng.shuffle(deck)

    def redealt(hands):
        return tuple(
            "".join(rng.sample(hand, len(hand)) if s == state.turn else [deck.pop() for _ in hand])
            for s, hand in enumerate(hands)
        )

    return PartnersMatch(
        replace(state, hands=redealt(state.hands), given=redealt(state.given)), match.options
    )


def test_advice_is_the_same_whatever_the_hidden_cards_are():
    rng, changed = random.Random(1), 0
    for match in islice((match for match, move in random_game(5) if move), 200):
        other = with_other_hidden_cards(match, rng)
        changed += other != match
        answers = []
        for each in (match, other):
            task = PartnersTask(each, 8, seed=3)
            ranking = task.ranking(finished(task))
            answers.append(
                (task.cache_key, task.shared_cache_key, ranking, choose(each, ranking, 2, 3))
            )
        assert answers[0] == answers[1]
    assert changed > 150


def test_what_the_player_can_see_changes_the_key():
    others = [MIDDLE.replace(*pair) for pair in [("H7", "K7"), ("XX_", "X_"), ("b1", "b3")]]
    tasks = [
        PartnersTask(read(each), 9, 1) for each in [MIDDLE, MIDDLE.replace("_r", "_xr"), *others]
    ]
    tasks += [PartnersTask(read(MIDDLE), 9, 2), PartnersTask(read(MIDDLE), 10, 1)]
    tasks += [PartnersTask(read(MIDDLE, seven_bounce=False), 9, 1)]
    tasks += [PartnersTask(read(MIDDLE, seven_short_win=True), 9, 1)]
    assert len({task.cache_key for task in tasks}) == len(tasks)


def test_a_hand_alone_is_read_as_if_nobody_had_folded():
    assert advice("0.12-5-30-h_g_H72", 20) == advice("0.12-5-30-h_g_XX-XX-H72-XXX_b1", 20)


def test_sampled_hands_come_evenly_from_the_unseen_cards():
    sample = numba.njit(lambda job, hand, sizes: dealt(job, hand, sizes))
    job, seen = new_job(Options(), network.weights_in(network.WEIGHTS_FILE)), Counter()
    for _ in range(5200):
        hands = sample(job, packed_hand("777H"), 0x0004_0000_0003_0000)
        cards = Counter(hands >> 4 * slot & 15 for slot in (4, 5, 6, 12, 13, 14, 15))
        assert hands & 0xFFFF_F000_FFFF == 0
        assert cards[card_number("7")] <= 1
        seen += cards
    copies = {card_number(card): {"7": 1, "H": 3}.get(card, 4) for card in KINDS}
    assert seen == pytest.approx({card: 700 * n for card, n in copies.items()}, rel=0.1)


@pytest.mark.parametrize("position", [MIDDLE, MIDDLE.replace("_r", "_xr")])
@pytest.mark.parametrize("limit", [{"nodes": 1}, {"nodes": 37}, {"seconds": 0.0005}])
def test_slicing_does_not_change_the_answer(position, limit):
    task = PartnersTask(read(position), 300, seed=4)
    known, slices = task.initial_result(), 0
    while not task.is_complete(known):
        known, slices = known.merged(task.search(known, Budget(**limit))), slices + 1
    assert known == finished(task)
    assert slices > 1 or "seconds" in limit


def test_a_spent_budget_gets_one_sample_and_no_more():
    task, cancelled = PartnersTask(read(MIDDLE)), Budget()
    cancelled.cancel()
    for budget in (cancelled, Budget(seconds=0), Budget(nodes=0)):
        first = task.search(task.initial_result(), budget)
        assert (first.samples, budget.nodes_spent) == (1, len(read(MIDDLE).legal_moves))
        assert task.search(first, budget) is first
        assert {each.uncertainty for each in task.ranking(first)} == {1}


def test_only_a_win_in_this_move_is_proven():
    first, second = advice("57.58.59.60-h-54.58.59.60-h_r_73")
    assert (first.move, first.win_chance, first.uncertainty, first.proven) == ("3-g54", 1, 0, True)
    assert not second.proven
    # Nobody else has a card, so the 1 and the 2 win in either order.
    certain = advice("57.58.59.60-h-54.58.59.60-h_r_12-e-e-e")[:2]
    assert [(each.win_chance, each.proven) for each in certain] == [(0.9999, False)] * 2


def test_a_playout_uses_the_options():
    position = "57.58.59.60-h-52.58.59.60-h_r_27-e-e-e"
    short, usual = (advice(position, seven_short_win=each) for each in (True, False))
    assert {each.move: each.win_chance for each in short}["2-g52"] == 0.9999
    assert {each.move: each.win_chance for each in usual}["2-g52"] < 0.9999


@pytest.mark.parametrize(
    ("position", "best"),
    [
        ("0-h-h-h_r_45", "4-r0"),
        ("15-30.59.60-h-h_r_2S", "S-r15-y30"),
        ("30.58.59.60-h-h-h_xr_H569", "give-H"),
        ("h-h-h-54.58.59.60_xy_3569", "give-3"),
    ],
)
def test_plain_choices(position, best):
    assert advice(position, 1000)[0].move == best


def test_the_chances_do_not_depend_on_the_colour():
    red = advice("50.60-5-30-0_r_39-XX-XX-XX_b3", 2000)
    blue = advice("5-30-0-50.60_b_XX-XX-XX-39_g3", 2000)
    turned = {each.move.replace("b", "r"): each for each in blue}
    for each in red:
        other = turned[each.move]
        assert abs(each.win_chance - other.win_chance) < each.uncertainty + other.uncertainty


def test_the_uncertainty_is_the_spread_between_seeds():
    runs = [advice("0.12-5-30-57.60_r_2-XX-XX-XX", 40, seed) for seed in range(200)]
    runs = [next(each for each in run if each.move == "2-r0") for run in runs]
    mean = statistics.fmean(each.win_chance for each in runs)
    assert 0.88 <= statistics.fmean(abs(e.win_chance - mean) <= e.uncertainty for e in runs) <= 0.99


def test_the_network_is_its_weights():
    weights = network.weights_in(network.WEIGHTS_FILE)
    judge = numba.njit(lambda job, us, them, hand: network.logit(job, us, them, hand))
    job = new_job(Options(), weights)
    value = judge(job, 0x3D3C0000_0D0D0100, 0x1F000000_06000000, packed_hand("H4"))
    state = weights[job["inputs"]].sum(0, dtype=np.int64)
    assert value == np.maximum(state, 0) @ weights[network.OUTPUT_ROW]


def test_advice_needs_the_movers_cards():
    for position in ("3-h-h-h_r", "3-h-h-h_r_2X", "3-h-h-h_xr"):
        with pytest.raises(InvalidPositionError, match="every card of red"):
            PartnersTask(read(position))


@pytest.mark.parametrize("position", ["", "57.58.59.60-h-57.58.59.60-h_y"])
def test_without_a_move_there_is_nothing_to_search(position):
    task = PartnersTask(read(position))
    assert task.is_complete(task.initial_result())
    assert task.ranking(finished(task)) == ()


def test_an_entry_must_not_doubt_a_win_in_this_move():
    task = PartnersTask(read("57.58.59.60-h-54.58.59.60-h_r_73"), 20)
    data = task.to_data(finished(task))
    assert task.from_data(data) == finished(task)
    data["moves"]["3-g54"] = [0, 0]
    with pytest.raises(ValueError, match="wins at once"):
        task.from_data(data)


def test_a_shared_entry_stays_valid():
    """New weights or playouts give other sums, and so need a new edition in the name."""
    task = PartnersTask(read("0.12-5-30-57.60_r_92-HH-77-S3_b1"), 20, seed=7)
    assert isinstance(task, Shareable)
    assert task.shared_cache_key == SHARED_CACHE_KEY
    assert task.to_data(finished(task)) == SHARED_ENTRY
    assert task.from_data(json.loads(json.dumps(SHARED_ENTRY))) == finished(task)


@pytest.mark.parametrize(
    "tally",
    [
        PlayoutStats(21, (0,), (0,)),
        PlayoutStats(2, (10,), (10,)),
        PlayoutStats(1, (2**17,), (2**34,)),
        PlayoutStats(1, (1.0,), (1,)),
        PlayoutStats(1, (10,), (102,)),
    ],
)
def test_a_damaged_entry_is_refused(tally):
    task = PartnersTask(read("h-h-h-h_r_H"), 20)
    with pytest.raises((ValueError, TypeError), match="the sums"):
        task.from_data(task.to_data(tally))


def test_lower_levels_give_up_more():
    losses = Counter()
    for match in islice((m for m, _ in random_game(2) if len(m.legal_moves) > 1), 150):
        task = PartnersTask(match, 16)
        ranking = task.ranking(finished(task))
        for level in (1, 4, 7, 9, 10):
            chosen = [choose(match, ranking, level, seed) for seed in range(4)]
            losses[level] += sum(ranking[0].win_chance - each.win_chance for each in chosen)
    assert losses[1] > losses[4] > losses[7] > losses[9] > losses[10] == 0


def test_every_level_takes_a_win():
    position = "57.58.59.60-h-54.58.59.60-h_r_734"
    chosen = {choose(read(position), advice(position), 1, seed).move for seed in range(30)}
    assert chosen == {"3-g54"}


def test_the_adviser_beats_greedy_play():
    assert wins(Advised(samples=8, seconds_a_move=None), greedy_player, 10) >= 7
