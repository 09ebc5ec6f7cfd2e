"""The coach gives a finding only if a player can check it on the board, and it matters.

A tactic always matters. A pattern in favour of a move matters if none of its rivals has it too, and
one against a move if no better move has it too.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice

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
_SHAREABLE: dict[Code, patterns.Pattern] = {
    Code.STOPS_OPEN_THREE: tactics.defence,
    Code.STOPS_DOUBLE_THREAT: tactics.defence,
    Code.STOPS_FORCING_SEQUENCE: tactics.defence,
    Code.PREPARES_DOUBLE_THREAT: tactics.preparation,
}
"""These strengths are given even if a rival has them too."""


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

    def findings(
        self, column: int, chances: Chances | None = None, *, is_doubted: bool = False
    ) -> list[Finding]:
        """Return a move's findings, the most urgent first. A doubted move gets no praise."""
        if line := self._before.line_made(column):
            return [Finding(Code.WINS_NOW, line)]
        found = [*self._tactical_mistakes(column)]
        if self._bounds[column].high < self._best.low:
            found = [*(found or self._faults(column)), *self._cost(column)]
        elif not (found or is_doubted):
            found = [*self._strengths(column, self._rivals(column)), *self._ranking(column)]
        if all(RANKS[each.code] > RANKS[Code.STANDING_STACK] for each in found):
            found += filter(None, [self._standing_stack(column)])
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
            yield from [*islice(self._causes(column, rivals), 2)] or self._position(column, rivals)

    def _causes(self, column: int, rivals: list[int]) -> Iterator[Finding]:
        before, (low, high) = self._before, self._bounds[column]
        shorter = (self._allowed(n) for n, each in self._bounds.items() if each.low < high)
        is_threatened = any(tactic and tactic.number > 1 for tactic in shorter)
        if is_threatened and (found := tactics.defence(before, column)):
            yield found
        if high > 0 and (stacks := self._apart(patterns.stacked_threats, column, rivals)):
            yield from stacks
        elif low > 0 and self._is_near(column) and (found := tactics.preparation(before, column)):
            yield found
        if self._bounds[rivals[0]].low < 0 and (high >= 0 or self._is_near(rivals[0])):
            safe = [n for n in rivals if not self._allowed(n)]
            yield from self._apart(patterns.stops_stacked_threats, column, safe)
        # Waiting matters only if playing under a threat is what all the rivals do wrong.
        found = patterns.waits(before, column)
        is_hopeless = high < 0 and self._is_near(column)
        if found and found.square == sum(map(before.landing, rivals)) and not is_hopeless:
            yield found
        found = patterns.pairing(before, column) if low >= 0 else None
        if found and found.variant.startswith("win" if low > 0 else "draw"):
            yield found

    def _position(self, column: int, rivals: list[int]) -> Iterator[Finding]:
        """Yield a positional fact, unless the scores show that the end is near."""
        if self._is_near(column) or self._is_near(rivals[0]):
            return
        sound = (patterns.undercut, patterns.parity_threat) * (self._bounds[column].high >= 0)
        facts = (*sound, patterns.spoils_threat)
        apart = (each for fact in facts for each in self._apart(fact, column, rivals))
        if found := next(apart, None) or patterns.open_lines(self._before, column, rivals):
            yield found._replace(is_positional=True)
        elif not self._standing_stack(column):
            yield Finding(Code.NO_SIMPLE_REASON, self._before.landing(column))

    def _standing_stack(self, column: int) -> Finding | None:
        """Find a stack that the winner has before the move, and keeps after it."""
        low, high = self._bounds[column]
        if low > 0:
            both, side = (self._before.passed(), self._before.after(column)), "own"
        else:
            both, side = (self._before, self._before.after(column).passed()), "other"
        earlier, later = (patterns.standing_stack(each, side) for each in both)
        return earlier if (low > 0 or high < 0) and earlier == later else None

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
        is_lost = self._bounds[column].high < 0
        if not (missed and RANKS[missed.code] < RANKS[Code.STACKED_THREATS]):
            better = [n for n in self.ranked if self._bounds[n].low == self._best.low]
            faults = (patterns.allows_stacked_threats,) * (
                is_lost and (is_decisive or self._is_near(column))
            )
            for pattern in (*faults, *(patterns.wastes_threat,) * is_decisive):
                if found := self._apart(pattern, column, better):
                    yield from found
                    return
        if missed and missed.code is Code.NO_SIMPLE_REASON:
            yield missed._replace(cells=self._before.landing(column))
        elif (
            missed
            and (is_decisive or RANKS[missed.code] < RANKS[Code.UNDERCUTS_THREAT])
            and self._lacks(column, missed)
        ):
            rival = self._before.landing(best)
            yield Finding(Code.MISSED_CHANCE, missed.cells, rival=rival, missed=missed)

    def _lacks(self, column: int, strength: Finding) -> bool:
        """Say whether a move without a tactical mistake lacks what a better move has."""
        if shared := _SHAREABLE.get(strength.code):
            return not shared(self._before, column)
        return strength.code is not Code.WAITS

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
            if found := self._allowed(column):
                yield Finding(Code.TOO_LATE, found.cells, missed=found)
            yield Finding(Code.LONGEST_DEFENCE, cell)

    def _cost(self, column: int) -> Iterator[Finding]:
        bounds, best = self._bounds[column], self.ranked[0]
        cell, rival = map(self._before.landing, (column, best))
        if self._before.wins or bounds.high >= self._best.low:
            return
        if bounds.high <= 0 < self._best.low:
            yield Finding(Code.GIVES_UP_WIN, cell, rival=rival)
        elif bounds.high < 0 <= self._best.low:
            yield Finding(Code.GIVES_UP_DRAW, cell, rival=rival)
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
