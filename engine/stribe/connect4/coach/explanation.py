"""The coach gives a finding only if a player can check it on the board, and it matters.

A tactic always matters. A pattern in favour of a move matters if none of its rivals has it too, and
one against a move if no better move has it too.
"""

from collections.abc import Iterator, Mapping
from functools import cache

from stribe.connect4.coach import patterns, tactics
from stribe.connect4.coach.reasons import RANKS, Code, Finding
from stribe.connect4.coach.threats import ThreatMap
from stribe.connect4.coach.verdicts import changes_outcome, sign
from stribe.connect4.position import Position, bitboards_of
from stribe.connect4.results import Chances
from stribe.connect4.scores import Bounds, plies_to_end
from stribe.game import Outcome

_NEAR_MOVES = tactics.MAX_FORCING_MOVES + 1
"""A win in this many moves is a matter of tactics, even if no simple one describes it."""


class Coach:
    """A coach explains the moves of one unfinished position. Columns count from 0."""

    def __init__(self, before: ThreatMap, bounds: Mapping[int, Bounds]) -> None:
        self._before, self._bounds, self._empty = before, bounds, before.empty.bit_count()
        self._best, middle = Bounds.of_best(bounds.values()), before.board.columns - 1
        self.ranked = sorted(bounds, key=lambda n: (-bounds[n].low, abs(2 * n - middle), n))
        self._allowed = cache(self._find_allowed)

    @staticmethod
    def of(position: Position, bounds: Mapping[int, Bounds]) -> "Coach":
        """Take columns as callers count them."""
        before = ThreatMap.of(position.board, bitboards_of(position))
        return Coach(before, {column - 1: each for column, each in bounds.items()})

    def findings(self, column: int, chances: Chances | None = None) -> list[Finding]:
        """Return the findings for and against a move, the most urgent first."""
        if line := self._before.line_made(column):
            return [Finding(Code.WINS_NOW, line)]
        found = [*self._tactical_mistakes(column)]
        if self._bounds[column].high < self._best.low:
            found = [*(found or self._faults(column)), *self._cost(column)]
        elif not found:
            found = [*self._strengths(column, self._rivals(column)), *self._ranking(column)]
        facts = [each for each in self._facts(column, chances) if each not in found]
        return sorted(found + facts, key=lambda finding: RANKS[finding.code])

    def to_avoid(self) -> Iterator[tuple[int, list[Finding]]]:
        """Yield the columns that give up a win, lose where another may not, or allow a tactic."""
        for column, (_, high) in sorted(self._bounds.items()):
            gives_up = high <= 0 < self._best.low or high < 0 <= self._best.high
            if gives_up or (high < self._best.high and self._allowed(column)):
                found = [*self._tactical_mistakes(column), *self._cost(column)]
                found += self._facts(column, None)
                yield column, sorted(found, key=lambda finding: RANKS[finding.code])

    def _facts(self, column: int, chances: Chances | None) -> Iterator[Finding]:
        """Yield the findings that apply however the move compares with the others."""
        before, bounds = self._before, self._bounds[column]
        if (cell := before.landing(column)) & before.to_block:
            yield Finding(Code.BLOCKS_WIN, cell)
        if bounds.high > 0 and (fork := tactics.double_threat(before, column)):
            yield fork
        if bounds.outcome is Outcome.UNKNOWN:
            yield Finding(Code.UNPROVED, cell, "estimated" if chances else "", chances=chances)
        elif bounds.outcome is not Outcome.DRAW:
            code = Code.FORCED_WIN if bounds.low > 0 else Code.FORCED_LOSS
            moves = self._moves_to_end(column)
            variant = "next" if moves == 1 else "" if bounds.exact else "at most"
            yield Finding(code, cell, variant, number=moves)

    def _tactical_mistakes(self, column: int) -> Iterator[Finding]:
        """Yield a win at once that is missed, and a tactic that another move holds off longer."""
        if self._before.wins:
            yield Finding(Code.MISSED_WIN, self._before.wins)
        if (found := self._allowed(column)) and self._bounds[column].low < self._best.high:
            others = (self._allowed(n) for n in self.ranked if not self._before.line_made(n))
            if self._before.wins or any(not o or o.number > found.number for o in others):
                yield found

    def _find_allowed(self, column: int) -> Finding | None:
        low, high = self._bounds[column]
        return tactics.allowed(self._before, column, self._lengths(low, high)) if low < 0 else None

    def _lengths(self, soonest: int, latest: int) -> range:
        """Return the numbers of forcing moves that a win within these scores can have."""
        most = self._moves(latest) if sign(latest) == sign(soonest) else _NEAR_MOVES
        return range(max(self._moves(soonest) - 1, 1), min(most, _NEAR_MOVES))

    def _strengths(self, column: int, rivals: list[int]) -> Iterator[Finding]:
        """Yield what a move does that matters most, or else that nothing simple explains it."""
        before, (low, high) = self._before, self._bounds[column]
        if high > 0 and (found := tactics.attack(before, column, self._lengths(high, low))):
            yield found
        elif rivals and not before.to_block:
            yield from [*self._causes(column, rivals)] or self._position(column, rivals)

    def _causes(self, column: int, rivals: list[int]) -> Iterator[Finding]:
        before, (low, high) = self._before, self._bounds[column]
        is_threatened = any((f := self._allowed(n)) and f.number > 1 for n in self._bounds)
        if is_threatened and (found := tactics.defence(before, column)):
            yield found
        if low > 0 and self._is_near(column) and (found := tactics.preparation(before, column)):
            yield found
        if high > 0:
            yield from self._apart(patterns.stacked_threats, column, rivals)
        if high >= 0 and self._bounds[rivals[0]].low < 0:
            yield from self._apart(patterns.stops_stacked_threats, column, rivals)
        # Waiting matters only if playing under a threat is what all the rivals do wrong.
        found = patterns.waits(before, column)
        if found and found.square == sum(map(before.landing, rivals)):
            yield found
        found = patterns.pairing(before, column) if low >= 0 else None
        if found and found.variant.startswith("win" if low > 0 else "draw"):
            yield found

    def _position(self, column: int, rivals: list[int]) -> Iterator[Finding]:
        """Yield a positional fact, unless the scores show that a short tactic is at work."""
        if self._is_near(column) or self._is_near(rivals[0]):
            return
        threats = patterns.undercut, patterns.parity_threat, patterns.spoils_threat
        sound = threats if self._bounds[column].high >= 0 else ()
        found = next((each for p in sound for each in self._apart(p, column, rivals)), None)
        if found := found or patterns.open_lines(self._before, column, rivals):
            yield found._replace(is_positional=True)
        else:
            yield Finding(Code.NO_SIMPLE_REASON, self._before.landing(column))

    def _apart(self, pattern: patterns.Pattern, column: int, rivals: list[int]) -> list[Finding]:
        found = pattern(self._before, column)
        return [found] if found and not any(pattern(self._before, n) for n in rivals) else []

    def _rivals(self, column: int) -> list[int]:
        """Return the moves with a worse outcome, or else a worse score, or else an open one."""
        low, others = self._bounds[column].low, [n for n in self.ranked if n != column]
        worse = [n for n in others if self._bounds[n].high < low]
        if self._bounds[column].outcome is Outcome.UNKNOWN:
            return sorted(others, key=lambda n: -self._bounds[n].high)
        return [n for n in worse if sign(self._bounds[n].high) < sign(low)] or worse

    def _faults(self, column: int) -> Iterator[Finding]:
        """Yield why a move is worse than the best, if it makes no tactical mistake."""
        best, is_decisive = self.ranked[0], changes_outcome(self._bounds, column)
        missed = next(self._strengths(best, [column]), None)
        if is_decisive and not (missed and RANKS[missed.code] < RANKS[Code.STACKED_THREATS]):
            better = [n for n in self.ranked if sign(self._bounds[n].low) == sign(self._best.low)]
            losing = (patterns.allows_stacked_threats,) * (self._bounds[column].high < 0)
            for pattern in (*losing, patterns.wastes_threat):
                if found := self._apart(pattern, column, better):
                    yield from found
                    return
        if missed and missed.code is Code.NO_SIMPLE_REASON:
            yield missed._replace(cells=self._before.landing(column))
        elif missed and (is_decisive or not missed.is_positional) and self._lacks(column, missed):
            rival = self._before.landing(best)
            yield Finding(Code.MISSED_CHANCE, missed.cells, rival=rival, missed=missed)

    def _lacks(self, column: int, strength: Finding) -> bool:
        """Say whether a move without a tactical mistake lacks what a better move has."""
        stops = Code.STOPS_OPEN_THREE, Code.STOPS_DOUBLE_THREAT, Code.STOPS_FORCING_SEQUENCE
        return strength.code not in (*stops, Code.WAITS) and not (
            strength.code is Code.PREPARES_DOUBLE_THREAT
            and tactics.preparation(self._before, column)
        )

    def _ranking(self, column: int) -> Iterator[Finding]:
        """Yield what the bounds alone say for a move that is not proved worse than another."""
        (low, high), cell = self._bounds[column], self._before.landing(column)
        others = [each.high for n, each in self._bounds.items() if n != column]
        if not others:
            yield Finding(Code.ONLY_MOVE, cell, "legal")
        elif low >= 0 and max(others) < min(low, 1):
            yield Finding(Code.ONLY_MOVE, cell, "wins" if max(others) == 0 else "")
        if low == self._best.high == 0:
            yield Finding(Code.HOLDS_DRAW, cell)
        if high < 0 and all(low >= other for other in others):
            yield Finding(Code.LONGEST_DEFENCE, cell)

    def _cost(self, column: int) -> Iterator[Finding]:
        bounds, best = self._bounds[column], self.ranked[0]
        cell, rival = map(self._before.landing, (column, best))
        if self._before.wins or bounds.high >= self._best.low:
            return
        if bounds.high <= 0 < self._best.low:
            yield Finding(Code.GIVES_UP_WIN, cell, rival=rival)
        elif bounds.low > 0 or self._best.high < 0:
            code = Code.SLOWER_WIN if bounds.low > 0 else Code.FASTER_LOSS
            own, other = map(self._moves_to_end, (column, best))
            variant = "" if bounds.exact and self._bounds[best].exact else "bounds"
            yield Finding(code, rival, variant, rival=rival, number=own, rival_number=other)

    def _is_near(self, column: int) -> bool:
        low, high = self._bounds[column]
        return (low > 0 or high < 0) and self._moves_to_end(column) <= _NEAR_MOVES

    def _moves_to_end(self, column: int) -> int:
        """Return the most moves that the winner needs, in a game that is proved won or lost."""
        low, high = self._bounds[column]
        return self._moves(low if low > 0 else high)

    def _moves(self, score: int) -> int:
        return (plies_to_end(score, self._empty) + 1) // 2
