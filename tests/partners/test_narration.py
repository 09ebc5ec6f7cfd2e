"""Moves are put in words that a player at a table can follow."""

import re

import pytest

from stribe.language import CATALOGUES
from stribe.partners.coach.narration import narrate
from stribe.partners.match import read

CASES = [
    ("h-h-h-h_xr_K723", "give-K", "Pass the 13 to your partner."),
    ("h-h-h-h_xr_XXXX", "give-X", "Pass a card to your partner."),
    ("h-h-h-h_r_2", "fold", "Discard your cards."),
    ("h-h-h-h_y_8", "8-yh", "Play the 8. Put a yellow pawn on its start."),
    (
        "h-h-h-14_b_1",
        "1-b14f14",
        "Play the 1/14. Move the blue pawn 14 forward, from field 14 after the blue start to field "
        "14 after the red start.",
    ),
    (
        "0-h-h-11.11_r_4",
        "4-r0",
        "Play the 4. Move the red pawn 4 back, from its start to field 11 after the blue start. "
        "It lands on a stack and goes home.",
    ),
    (
        "56-h-h-12_r_T",
        "T-r56",
        "Play the 10. Move the red pawn 10 forward, from field 14 after the blue start to field "
        "12 after the blue start. It turns back in the goal zone. The blue pawn there goes home.",
    ),
    (
        "h-h-1.55-h_g_7",
        "7-g1f2-g55f5",
        "Play the 7. Move the green pawn 2 forward, from field 1 after the green start to field "
        "3 after the green start. Move the green pawn 5 forward, from field 13 after the yellow "
        "start to goal field 4.",
    ),
    (
        "3-40-h-h_r_S",
        "S-r3-y40",
        "Play the swap card. Swap the red pawn on field 3 after the red start with the yellow "
        "pawn on field 12 after the blue start.",
    ),
]


@pytest.mark.parametrize(("position", "move", "expected"), CASES)
def test_a_move_in_words(position, move, expected):
    events = read(position, move).events
    assert narrate(move, events, "en") == expected
    assert len({narrate(move, events, each) for each in CATALOGUES}) == len(CATALOGUES)


@pytest.mark.parametrize(("position", "move", "instruction"), CASES)
def test_the_last_move_is_told_in_the_past_tense(server, position, move, instruction):
    past = {
        "Pass": "Passed",
        "Discard": "Discarded",
        "Play": "Played",
        "Move": "Moved",
        "Swap": "Swapped",
        "lands": "landed",
        "goes": "went",
        "turns": "turned",
        "your": "their",
        "Put": "Brought",
        "pawn on its start": "pawn out to its start",
    }
    expected = re.sub("|".join(past), lambda found: past[found[0]], instruction)
    answer = server.get("/v1/partners/position", position=position, moves=move).json()
    assert answer["last_move_text"] == expected
    assert "last_move_text" not in server.get("/v1/partners/position", position=position).json()
