"""Fitted by the programs in `tools/`, which rewrite this file."""

# For an even and then an odd number of empty cells: when a win is not needed, and when it is.
ORDERING = {
    "centrality": (24, 18, 19, 20),
    "useful_threats": (41, 47, 40, 40),
    "replies": (-41, -30, -46, -35),
    "obstacles": (-3, 0, -27, -10),
    "cells_cut_off": (25, 9, 5, 11),
    "stacked_threats": (34, 38, 1, 49),
    "forces_reply": (-11, -46, -17, -62),
    "threat_two_above": (3, 27, 13, 35),
    "spoils_own_threat": (-51, -133, -38, -140),
    "third_or_fourth_row": (-2, -1, 14, 2),
    "builds_upward": (47, 29, 53, 33),
    "builds_one_line": (23, 24, 17, 26),
    "builds_two_lines": (55, 64, 46, 56),
    "blocks_one_line": (31, 11, 28, 6),
    "blocks_two_lines": (57, 31, 51, 10),
    "opens_two_lines": (11, 14, 18, 14),
}

# For an even and an odd number of empty cells before the move.
EVALUATION = {
    "bias": (-271, -230),
    "forcing": (385, 368),
    "own_begun_lines": (23, 28),
    "own_half_made_lines": (46, 54),
    "own_lines_on_own_rows": (-2, -27),
    "own_reachable_threats": (108, 153),
    "own_has_threat_on_own_row": (238, 93),
    "own_has_stacked_threats": (13, -2),
    "other_begun_lines": (-39, -29),
    "other_half_made_lines": (-69, -55),
    "other_lines_on_own_rows": (45, 4),
    "other_reachable_threats": (-142, -47),
    "other_has_threat_on_own_row": (-49, -217),
    "other_has_stacked_threats": (37, -34),
}
