"""The rules and the fast move generator must match a reference that walks square by square."""

import random
from collections import Counter
from functools import cache
from itertools import islice

import numba
import pytest

from stribe.errors import IllegalMoveError
from stribe.partners.kernels.job import MAX_RESULTS, new_job
from stribe.partners.kernels.movegen import generate
from stribe.partners.kernels.network import WEIGHTS_FILE, weights_in
from stribe.partners.kernels.packing import HALF, card_number, packed_pawns
from stribe.partners.match import read
from stribe.partners.rules.board import HOME, PAWNS_EACH, SEATS, seat_after
from stribe.partners.rules.cards import KINDS
from tests.partners.support import OPTIONS, crowded_position, positions_in_play, random_game
from tests.reference import partners as reference


@numba.njit
def count_results(job, us, them, card, usual_parts):
    return generate(job, us, them, card, usual_parts)


@cache
def job_for(options):
    return new_job(options, weights_in(WEIGHTS_FILE))


def unpacked_pawns(us, them, seat):
    halves = (us & HALF, them & HALF, us >> 32, them >> 32)
    by_seat = (halves[seat_after(each, -seat)].to_bytes(PAWNS_EACH, "little") for each in SEATS)
    return tuple(tuple(sorted(byte + HOME for byte in places)) for places in by_seat)


def generated(match, card, usual_parts=7):
    job, seat = job_for(match.options), match.state.turn
    us, them = packed_pawns(match.state.pawns, seat)
    found = count_results(job, us, them, card_number(card), usual_parts)
    assert found < MAX_RESULTS
    return {unpacked_pawns(*pair, seat) for pair in job["results"][:found].tolist()}


def spellings(match, card):
    state, options = match.state, match.options
    bounce, short_win = options.seven_bounce, options.seven_short_win
    return reference.spellings(state.pawns, state.turn, card, bounce, short_win)


def compare(match):
    expected = {}
    for card in dict.fromkeys(match.state.hands[match.state.turn]):
        moves = reference.canonical(spellings(match, card))
        assert generated(match, card) == set(moves.values()), (str(match), card)
        if card == "7":
            fewer = generated(match, card, usual_parts=2)
            assert fewer <= set(moves.values())
            assert bool(fewer) == bool(moves)
        expected |= moves
    listed = [(move, result.state.pawns) for move, result in match.results.items()]
    assert listed == (list(expected.items()) or [("fold", match.state.pawns)]), str(match)


@pytest.mark.parametrize("positions", [2000, pytest.param(100_000, marks=pytest.mark.slow)])
def test_positions_of_random_games(positions):
    for match in islice(positions_in_play(), positions):
        compare(match)


@pytest.mark.parametrize("positions", [250, pytest.param(10_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("options", OPTIONS[:4])
def test_crowded_positions(options, positions):
    rng = random.Random(1)
    for _ in range(positions):
        compare(crowded_position(rng, "7" + "".join(rng.sample(KINDS, 3)), **options))


def test_the_widest_sevens():
    for position in ("1.9.20.30-h-h-h_r_7S", "56.58.59.60-h-1.9.20.30-h_r_7S"):
        compare(read(position))


@pytest.mark.parametrize("options", OPTIONS[:4])
def test_a_spelling_is_accepted_only_if_the_reference_has_it(options):
    rng, verdicts = random.Random(2), Counter()
    for _ in range(150):
        card = rng.choice(KINDS + "7777")
        match = crowded_position(rng, card, **options)
        legal, pawns = spellings(match, card), match.state.pawns
        tried = rng.sample(sorted(legal), min(len(legal), 10))
        for _ in range(30):
            seats = rng.choices([match.state.turn] * 4 + [0, 1, 2, 3], k=rng.choice([1, 1, 2, 3]))
            steps = {"1": [1, 2, 14], "7": [1, 2, 3, 4, 5, 7]}.get(card, [0])
            parts = [(seat, rng.choice(pawns[seat]), rng.choice(steps)) for seat in seats]
            tried.append(reference.spelt(card, parts))
        for move in tried:
            verdicts[move in legal] += 1
            if move in legal:
                assert match.play(move).state.pawns == legal[move]
            else:
                with pytest.raises(IllegalMoveError, match=r"M\d+ \("):
                    match.play(move)
    assert min(verdicts[True], verdicts[False]) > 300


def replayed(pawns, events):
    places = [list(each) for each in pawns]
    for event in events:
        if event.kind in ("entered", "moved", "captured", "repelled", "swapped"):
            origin, target = (-1 if end is None else end for end in (event.origin, event.target))
            places[event.colour.seat].remove(origin)
            places[event.colour.seat].append(target)
    return tuple(tuple(sorted(each)) for each in places)


@pytest.mark.parametrize("seed", [0, 7])
def test_a_whole_game_conserves_pawns_and_cards_and_survives_its_notations(seed):
    options = OPTIONS[seed]
    for match, move in random_game(seed, **options):
        assert [len(places) for places in match.state.pawns] == [4, 4, 4, 4]
        assert read(str(match), **options) == match == read(match.to_data(), **options)
        if move:
            after = match.play(move)
            assert (after, after.events) == (match.results[move], match.results[move].events)
            assert replayed(match.state.pawns, after.events) == after.state.pawns
            hand = match.state.hands[match.state.turn]
            spent = {"f": hand, "g": ""}.get(move[0], move[0])
            assert after.state.known_cards() + Counter(spent) == match.state.known_cards()
    assert match.status == "won"
