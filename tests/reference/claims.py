"""A reason that teaches is checked against the board: its sentence, its squares and its point.

Nothing here uses the engine's bitboards. The squares are read back from the English sentence.
"""

import re
from functools import cache

from tests.reference.coach import is_double_threat, landing, playable_wins, rival_of, sign
from tests.reference.rules import Game


def _above(cell):
    return cell[0], cell[1] + 1


def _squares(text):
    return [(ord(a) - ord("a") + 1, int(n)) for a, n in re.findall(r"\b([a-l])(\d+)\b", text)]


def _with_disc(game, column, colour):
    stacks = list(game.stacks)
    stacks[column - 1] += colour
    return game._replace(stacks=tuple(stacks))


def _new_threats(game, column, colour):
    return _with_disc(game, column, colour).threats(colour) - game.threats(colour)


def _is_reachable(game, cell, colour):
    theirs = game.threats("y" if colour == "r" else "r")
    is_covered = any((cell[0], row) in theirs for row in range(1, cell[1] + 1))
    return not is_covered and cell != landing(game, cell[0])


def _favours(game, cell, colour):
    """With every other column full, the opponent would have to play under this cell."""
    played_before = game.cells - (game.rows - cell[1] + 2)
    return "ry"[played_before % 2] != colour


def _parity_threats(game, column, colour):
    then = _with_disc(game, column, colour)
    new = _new_threats(game, column, colour)
    return {c for c in new if _favours(game, c, colour) and _is_reachable(then, c, colour)}


def _stacks(game, column, colour):
    then, old = _with_disc(game, column, colour), game.threats(colour)
    pairs = [{c, _above(c)} for c in then.threats(colour) if _is_reachable(then, c, colour)]
    return [pair for pair in pairs if pair <= then.threats(colour) and not pair <= old]


class _Passed(Game):
    """The other player is to move."""

    @property
    def mover(self):
        return "yr"[self.played % 2]


def _passed(game):
    return (Game if isinstance(game, _Passed) else _Passed)(*game)


def wins_by_threats(game, moves):
    """Say whether the mover has a double threat, or gets to one by so many threats in all."""
    for column in game.open_columns():
        then = game.play(column)
        if is_double_threat(game, column):
            return True
        blocks = playable_wins(then, game.mover) if moves > 1 else ()
        is_forced = blocks and not playable_wins(then, then.mover)
        if is_forced and wins_by_threats(then.play(min(blocks)[0]), moves - 1):
            return True
    return False


def _check_threats_in_turn(game, squares):
    """The squares are threats with their blocks, a last move, and the two cells that it makes."""
    *forced, last, one, other = squares
    attacker = game.mover
    for move, block in zip(forced[::2], forced[1::2], strict=True):
        assert move == landing(game, move[0])
        game = game.play(move[0])
        assert (playable_wins(game, attacker), playable_wins(game, game.mover)) == ({block}, set())
        game = game.play(block[0])
    assert last == landing(game, last[0])
    assert is_double_threat(game, last[0])
    assert {one, other} <= game.play(last[0]).threats(attacker)


def _is_open_three(game, cell, colour):
    then = _with_disc(game, cell[0], colour)
    ends = playable_wins(then, colour)
    return any(
        (c + 4, r) in ends and all(then.at((c + n, r)) == colour for n in (1, 2, 3))
        for c, r in ends
    )


def _is_seven(game, threats, colour):
    def lines(cell):
        full = [w for w in game.windows[cell] if all(c == cell or game.at(c) == colour for c in w)]
        return [(len({r for _, r in w}) == 1, set(w)) for w in full if w[0][0] != w[1][0]]

    first, second = map(lines, threats)
    return any(a != b and one & other for a, one in first for b, other in second)


def _pairing_holds(game, pairs, line):
    """Answer every order of the leader's moves by the pairing, and see who gets a line."""
    partner = {a: b for pair in pairs for a, b in (pair, pair[::-1])}
    assert set(partner) == {cell for cell in game.windows if not game.at(cell)}

    @cache
    def holds(game):
        for column in game.open_columns():
            answer, then = partner[landing(game, column)], game.play(column)
            if game.wins(column) or landing(then, answer[0]) != answer:
                return False
            if not then.wins(answer[0]) and not holds(then.play(answer[0])):
                return False
        return bool(game.open_columns()) or not line

    upper = {max(pair) for pair in pairs if pair[0][0] == pair[1][0]}
    return holds(game) and all(c in upper or game.at(c) == rival_of(game) for c in line)


class Claims:
    """Each method named after a code asserts what a reason with that code says."""

    def __init__(self, game, column, scores, rivals=None):
        self.game, self.column, self.scores = game, column, scores
        self.me, self.foe, self.then = game.mover, rival_of(game), game.play(column)
        self.cell, self.score = landing(game, column), scores[column]
        self.losers = rivals or [n for n in scores if sign(scores[n]) < sign(self.score)]
        self.keepers = [n for n in scores if sign(scores[n]) == sign(max(scores.values()))]

    def check(self, reason):
        self.text, self.reason, self.named = reason.text, reason, _squares(reason.text)
        self.cells = set(reason.cells)
        if self.text.endswith(TOO_FAR):
            assert not wins_by_threats(self.then, 4)
        getattr(self, reason.code)()

    def _threats_in_turn(self, game):
        # A double threat can have more than two cells.
        count = len(self.named) - len(_squares(self.text.rpartition(" both ")[2]))
        _check_threats_in_turn(game, self.named[: count + 2])

    def _line_wins_for(self, colour):
        game = self.game
        for column in self.reason.line[:-1]:
            game = game.play(column)
        assert (self.reason.line[0], game.mover) == (self.column, colour)
        assert game.wins(self.reason.line[-1])

    def double_threat(self):
        assert is_double_threat(self.game, self.column)
        assert set(self.named) == self.cells <= self.then.threats(self.me)
        assert "open three" not in self.text or _is_open_three(self.game, self.cell, self.me)
        assert "7 shape" not in self.text or _is_seven(self.then, self.cells, self.me)

    def forcing_sequence(self):
        assert self.named[0] == self.cell
        self._threats_in_turn(self.game)
        self._line_wins_for(self.me)

    def allows_forcing_sequence(self):
        self._threats_in_turn(self.then)
        self._line_wins_for(self.foe)
        assert self.score < max(self.scores.values())

    def allows_double_threat(self):
        if "open three" in self.text:
            assert all(_is_open_three(self.then, cell, self.foe) for cell in self.named)
            assert all(is_double_threat(self.then, column) for column, _ in self.named)
        else:
            self._threats_in_turn(self.then)

    def too_late(self):
        assert self.score == max(self.scores.values()) < 0
        if wins := playable_wins(self.then, self.foe):
            assert set(self.named) <= wins
        elif self.reason.line:
            self._threats_in_turn(self.then)
        else:
            self.allows_double_threat()

    def zugzwang(self):
        moves = [landing(self.then, column) for column in self.then.open_columns()]
        assert self.named == list(map(_above, moves))
        assert all(not self.then.wins(c) and self.then.play(c).wins(c) for c, _ in moves)

    def prepares_double_threat(self):
        move, *threats = self.named
        assert is_double_threat(_passed(self.then), move[0])
        assert set(threats) <= _passed(self.then).play(move[0]).threats(self.me)
        assert self.score > 0

    def _stops_every_tactic(self):
        assert not wins_by_threats(self.then, 4)
        for block, _ in playable_wins(self.then, self.me):
            assert not wins_by_threats(_passed(self.then.play(block)), 4)

    def stops_double_threat(self):
        move, *threats = self.named
        _check_threats_in_turn(_passed(self.game), [move, *threats[:2]])
        self._stops_every_tactic()

    def stops_forcing_sequence(self):
        self._threats_in_turn(_passed(self.game))
        self._stops_every_tactic()

    def stops_open_three(self):
        assert all(_is_open_three(self.game, cell, self.foe) for cell in self.named)
        row = 1 if "bottom row" in self.text else int(re.search(r"row (\d+)", self.text)[1])
        assert {r for _, r in self.named} == {row}
        self._stops_every_tactic()

    def stacked_threats(self):
        assert set(self.named) in _stacks(self.game, self.column, self.me)
        assert "7 shape" not in self.text or _is_seven(self.then, self.named, self.me)
        assert self.score > 0

    def stops_stacked_threats(self):
        *threats, move = self.named
        assert set(threats) in _stacks(self.game, move[0], self.foe)
        replies = [
            n for n in self.then.open_columns() if not playable_wins(self.then.play(n), self.me)
        ]
        assert not any(set(threats) in _stacks(self.then, n, self.foe) for n in replies)

    def allows_stacked_threats(self):
        reply, *threats = self.named
        assert set(threats) in _stacks(self.then, reply[0], self.foe)
        assert self.score < min(0, max(self.scores.values()))

    def standing_stack(self):
        lower, upper = self.named
        owner = self.me if self.score > 0 else self.foe
        assert (upper, "Your" in self.text) == (_above(lower), self.score > 0)
        assert {lower, upper} <= self.game.threats(owner) & self.then.threats(owner)
        assert _is_reachable(self.then, lower, owner)

    def pairing(self):
        line = set(_squares(found[0])) if (found := re.search(r"\w\d+(-\w\d+)+", self.text)) else ()
        assert _pairing_holds(self.then, self.reason.pairs, line)
        assert sign(self.score) == bool(line) == ("wins" in self.text)

    def waits(self):
        threats = self.game.threats(self.foe if "to win" in self.text else self.me)
        avoided = self.named[: len(self.named) // 2]
        assert self.named[len(avoided) :] == list(map(_above, avoided))
        assert all(
            _above(cell) in threats and self.scores[cell[0]] < self.score for cell in avoided
        )
        assert set(self.losers) <= {column for column, _ in avoided}

    def wastes_threat(self):
        assert self.named == [_above(self.cell)]
        assert self.named[0] in self.game.threats(self.me)
        assert self.column not in self.keepers

    def missed_chance(self):
        (better, _), *_ = self.named
        assert self.scores[better] == max(self.scores.values()) > self.score
        text = self.text.partition("is better. ")[2]
        code = next(code for words, code in _MISSED.items() if words in text)
        inner = type(self.reason)(
            code, text, self.reason.cells, self.reason.line, self.reason.pairs
        )
        Claims(self.game, better, self.scores, [self.column]).check(inner)

    def undercuts_threat(self):
        own, theirs = self.named
        assert own in _new_threats(self.game, self.column, self.me)
        assert theirs == _above(own)
        assert theirs in self.then.threats(self.foe)

    def odd_threat(self, parity=1):
        assert set(self.named) == _parity_threats(self.game, self.column, self.me)
        assert {row % 2 for _, row in self.named} == {parity}
        assert self.score >= 0
        assert not any(_parity_threats(self.game, n, self.me) for n in self.losers)

    def even_threat(self):
        self.odd_threat(0)

    def spoils_threat(self):
        square, *threats = self.named
        assert square == self.cell
        assert set(threats) <= _new_threats(self.game, self.column, self.foe)
        assert ("favours" in self.text) == all(_favours(self.game, c, self.foe) for c in threats)

    def open_lines(self):
        def count(column):
            windows = self.game.windows[landing(self.game, column)]
            return sum(all(self.game.at(cell) != self.foe for cell in each) for each in windows)

        own, (rival, _) = self.named
        assert (own, self.scores[rival] < self.score) == (self.cell, True)
        assert re.findall(r"on (\d+)", self.text) == [str(count(n)) for n in (self.column, rival)]
        assert all(count(n) < count(self.column) for n in self.losers)

    def centre(self):
        self.open_lines()
        assert abs(self.column - (len(self.game.stacks) + 1) / 2) < 1

    def no_simple_reason(self):
        assert self.text == TOO_FAR


TOO_FAR = "The full reason lies too far ahead to show."
_MISSED = {
    "from winning by threats": "stops_forcing_sequence",
    "must be blocked": "forcing_sequence",
    "no safe move": "zugzwang",
    "prepares": "prepares_double_threat",
    "from stacking": "stops_stacked_threats",
    "Once the column": "stacked_threats",
    "pairing": "pairing",
    "undercuts": "undercuts_threat",
    "Odd rows": "odd_threat",
    "Even rows": "even_threat",
    "could make a threat": "spoils_threat",
    "stops an open three": "stops_open_three",
    "with two threats": "stops_double_threat",
    "the centre": "centre",
    "can still make": "open_lines",
    "": "double_threat",
}
