import pytest

from stribe.language import CATALOGUES
from stribe.partners.coach.reasons import Motive, PartnersMoveReason, reasons
from stribe.partners.match import read

# A reason is written as its code, with any variant after a colon. A "!" marks a warning.
CASES = [
    ("h-h-h-h_xr_H723", "give-H", ["give-needed-card:heart"]),
    ("h-h-60-h_xr_K723", "give-K", ["give-needed-card:heart"]),
    ("h-h-5-h_xr_H723", "give-H", ["enters:gift"]),
    ("h-h-h-h_xr_H723", "give-2", ["help-partner:spare", "enters:keeps"]),
    ("h-h-5-22_xr_9723", "give-3", ["help-partner:gift"]),
    ("h-22-5-h_xr_9723", "give-3", ["captures:gift"]),
    ("36-h-5-h_xr_9723", "give-3", ["help-partner:keeps"]),
    ("h-h-57-h_xr_9723", "give-3", ["locks:gift"]),
    ("h-h-0-h_xr_9423", "give-4", ["back-four-shortcut:gift"]),
    ("h-h-5-h_xr_9423", "give-4", ["help-partner:spare"]),
    ("5-h-h-h_xr_9523", "give-5", ["help-partner:keeps"]),
    ("5-h-h-h_xr_9523", "give-9", ["help-partner:no use yet!"]),
    ("h-h-50-h_xr_H723", "give-7", ["give-needed-card:seven", "enters:keeps"]),
    ("h-h-49-h_xr_H723", "give-7", ["help-partner:gift", "enters:keeps"]),
    ("h-h-h-1_r_H8", "H-rh", ["enters", "hold-start"]),
    ("h-h-h-15_r_H8", "H-rh", ["enters"]),
    ("0.20-29-h-h_r_2", "2-r20", ["hold-start"]),
    ("0.20-28-h-h_r_2", "2-r20", []),
    ("0.20-29-h-h_r_2", "2-r0", []),
    ("0.20-h-28-h_r_2", "2-r20", ["hold-start:partner!"]),
    ("0.20-h-28-h_r_2", "2-r0", ["help-partner:unblocks"]),
    ("0.0-h-28-h_r_23", "2-r0", ["hold-start:partner!"]),
    ("4.5-h-h-h_r_4", "4-r4", ["back-four-shortcut"]),
    ("4.5-h-h-h_r_4", "4-r5", []),
    ("2.20-h-h-12.12_r_4", "4-r2", ["loses-own-pawn!"]),
    ("1.20-h-h-h_r_42", "2-r20", ["back-four-shortcut:keeps"]),
    ("20-h-h-h_r_42H", "2-r20", ["back-four-shortcut:keeps"]),
    ("20-h-h-h_r_42", "2-r20", []),
    ("5.8-h-h-h_r_3", "3-r5", ["stack-shield"]),
    ("8.8-h-h-h_r_32", "3-r8", ["stack-shield:breaks!"]),
    ("8.8.8-h-h-h_r_32", "3-r8", []),
    ("h-5-10-h_r_S", "S-y5-g10", ["only-move", "help-partner"]),
    ("57.58.59.60-h-10-h_r_45", "4-g10", ["help-partner:sets back!"]),
    ("27-h-2-h_r_32", "3-r27", ["captures-partner!", "help-partner:sets back!"]),
    ("56-h-h-12_r_T2", "T-r56", ["captures", "bounces"]),
    ("57.58.59.60-h-54.58.59.60-h_r_37", "3-g54", ["wins", "locks"]),
    ("h-h-h-h_r_2", "fold", ["only-move:fold"]),
]


def written(reason):
    return reason.code + (reason.variant and f":{reason.variant}") + "!" * reason.warning


@pytest.mark.parametrize(("position", "move", "expected"), CASES)
def test_the_reasons_for_a_move(position, move, expected):
    assert [written(reason) for reason in reasons(read(position), move)] == expected


def test_every_reason_is_met_and_has_its_own_sentence_in_each_language():
    met = {reason[:2] for position, move, _ in CASES for reason in reasons(read(position), move)}
    keys = {f"partners.reason.{code}.{variant}".rstrip(".") for code, variant in met}
    assert keys == {key for key in CATALOGUES["en"] if key.startswith("partners.reason.")}
    assert {code for code, _ in met} == set(Motive)
    texts = {PartnersMoveReason(*key).sentence(language) for key in met for language in CATALOGUES}
    assert len(texts) == len(CATALOGUES) * len(met)
