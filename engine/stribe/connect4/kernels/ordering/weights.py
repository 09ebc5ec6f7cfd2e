"""`tools/tune_ordering.py` tunes these weights and rewrites this file."""

# The first two weights apply to an even number of empty cells, and the last two to an odd number.
# Within each pair, the second applies when a win is needed.
ORDERING = {
    "inner_column": (67, 50, 41, 37),
    "central_column": (65, 40, 42, 37),
    "most_central_column": (50, 39, 29, 43),
    "useful_threats": (112, 101, 146, 91),
    "replies": (-85, -80, -86, -107),
    "obstacles": (-9, -8, -59, -53),
    "cells_cut_off": (36, 20, -5, 39),
    "stacked_threats": (189, 193, 82, 140),
    "forces_reply": (-102, -125, -97, -168),
    "threat_two_above": (138, 189, 126, 137),
    "spoils_own_threat": (-275, -372, -263, -391),
    "builds_upward": (50, 5, 47, 20),
    "builds_one_line": (31, 37, 42, 32),
    "builds_two_lines": (117, 79, 95, 77),
    "blocks_one_line": (41, 32, 51, 8),
    "blocks_two_lines": (69, 75, 102, 30),
    "opens_two_lines": (16, 9, 38, 32),
}
