"""The coach gives a finding only if it is true and it matters.

A finding in favour of a move matters if no move with a worse outcome has it too. One against a
move matters if no move that keeps the outcome has it too.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from stribe.budget import cached_property
from stribe.connect4.coach import comparison, patterns
from stribe.connect4.coach.best_play import BestPlay
from stribe.connect4.coach.reasons import RANKS, TACTICAL_MISTAKES, Code, Finding
from stribe.connect4.coach.threats import ThreatMap
from stribe.connect4.coach.verdicts import changes_outcome, sign
from stribe.connect4.results import Chances
from stribe.connect4.scores import Bounds, plies_to_end
from stribe.game import Outcome

LineFinder: TypeAlias = Callable[[int, int], tuple[int, ...]]
"""Such a function returns best play from a column that has the given exact score."""


class Coach:
    """A coach explains the moves of one unfinished position. Columns count from 0.

    Without a line finder, it uses only the board and the bounds.
    """

    def __init__(
        self, before: ThreatMap, bounds: Mapping[int, Bounds], find_line: LineFinder | None = None
    ) -> None:
        self._before, self._bounds, self._find_line = before, bounds, find_line
        self._best, middle = Bounds.of_best(bounds.values()), before.board.columns - 1
        self._ranked = sorted(bounds, key=lambda n: (-bounds[n].low, abs(2 * n - middle), n))
        self._plays: dict[int, BestPlay] = {}

    def findings(self, column: int, chances: Chances | None = None) -> list[Finding]:
        """Return the findings for and against a move, the most important first."""
        if line := self._before.line_made(column):
            return [Finding(Code.WINS_NOW, line)]
        is_worse = self._bounds[column].high < self._best.low
        found = [*self._facts(column, chances)]
        found += self._against(column) if is_worse else self._in_favour(column, found)
        return sorted(found, key=lambda finding: RANKS[finding.code])

    def to_avoid(self) -> dict[int, list[Finding]]:
        """Return the columns that should not be played, each with its findings.

        They give up a win, lose where another move may not, or make a tactical mistake.
        """
        found = {}
        for column, (_, high) in sorted(self._bounds.items()):
            gives_up = high <= 0 < self._best.low or high < 0 <= self._best.high
            mistakes = self._tactical_mistakes(column) if high < self._best.low else ()
            if gives_up or any(each.code in TACTICAL_MISTAKES for each in mistakes):
                found[column] = self.findings(column)
        return found

    def best_play(self, column: int) -> BestPlay | None:
        """Return best play from a column, if its score is exact and lines can be found."""
        if not (self._find_line and self._bounds[column].exact):
            return None
        if column not in self._plays:
            score = self._bounds[column].low
            self._plays[column] = BestPlay(self._before, self._find_line(column, score), score)
        return self._plays[column]

    def better_play(self) -> BestPlay | None:
        return self.best_play(self._ranked[0])

    def _facts(self, column: int, chances: Chances | None) -> Iterator[Finding]:
        """Yield the findings that apply however the move compares with the others."""
        before, bounds = self._before, self._bounds[column]
        cell = before.landing(column)
        if cell & before.other_threats:
            yield Finding(Code.BLOCKS_WIN, cell)
        if fork := patterns.double_threat(before, column):
            yield fork
        if bounds.outcome is Outcome.UNKNOWN:
            yield Finding(Code.UNPROVED, cell, "estimated" if chances else "", chances=chances)
        elif bounds.outcome is not Outcome.DRAW:
            code = Code.FORCED_WIN if bounds.low > 0 else Code.FORCED_LOSS
            moves = self._moves_to_end(column)
            variant = "next" if moves == 1 else "" if bounds.exact else "at most"
            yield Finding(code, cell, variant, moves=moves)

    def _in_favour(self, column: int, facts: list[Finding]) -> list[Finding]:
        found = [*self._ranking(column)]
        if any(fact.code in (Code.BLOCKS_WIN, Code.DOUBLE_THREAT) for fact in facts):
            return found
        rivals, strengths = self._rivals(column), [*self._strengths(column)]
        if not (rivals and (play := self.best_play(column))):
            return found + strengths
        if play.score > 0:
            strengths += comparison.how_it_wins(play, others_win=self._bounds[rivals[0]].high > 0)
        block = comparison.forced_block(play)
        rivals_force = (self._before.after(rival).must_block for rival in rivals)
        if block and play.score >= 0 and not (play.is_all_forced or any(rivals_force)):
            strengths = [block, *(s for s in strengths if s.code is not Code.GIVES_UP_COLUMN)]
        if all(strength.code is Code.CENTRE for strength in strengths):
            strengths += filter(None, [self._against_rivals(play, rivals)])
        return found + strengths

    def _against_rivals(self, play: BestPlay, rivals: list[int]) -> Finding | None:
        """Compare with the rivals' own lines, which costs a search for each."""
        if not all(self._bounds[rival].exact for rival in rivals):
            return None
        plays = filter(None, map(self.best_play, rivals))
        if play.score > 0:
            return comparison.against_best_rival(play, next(plays))
        return comparison.defence(self._before, play, plays)

    def _rivals(self, column: int) -> list[int]:
        """Return the moves with a worse outcome or, if none has one, those with a worse score."""
        low = self._bounds[column].low
        worse = [n for n in self._ranked if self._bounds[n].high < low]
        return [n for n in worse if sign(self._bounds[n].high) < sign(low)] or worse

    def _strengths(self, column: int) -> Iterator[Finding]:
        """Yield the patterns that set a move apart from its rivals."""
        before, (low, high) = self._before, self._bounds[column]
        # A move that may hold has the proved losses as its rivals, even if its own fate is open.
        lost = [n for n in self._ranked if self._bounds[n].high < 0 <= high]
        if not (rivals := self._rivals(column) if low >= 0 or high < 0 else lost):
            return
        outcome_at_stake = sign(self._bounds[rivals[0]].high) < sign(high)
        sound = patterns.ATTACKS if high >= 0 else ()
        for pattern in (*sound, *patterns.DEFENCES):
            # In a lost game every move is worse than some defence, which still puts off the loss.
            shared = all if pattern in patterns.DEFENCES and not outcome_at_stake else any
            found = pattern(before, column)
            if found and not shared(pattern(before, rival) for rival in rivals):
                yield found
        # Waiting matters only if playing under a threat is what all the rivals do wrong.
        found = patterns.waits(before, column)
        if found and found.square == sum(map(before.landing, rivals)):
            yield found
        found = patterns.pairing(before, column) if low >= 0 else None
        if found and found.variant.startswith("win" if low > 0 else "draw"):
            yield found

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

    def _against(self, column: int) -> list[Finding]:
        """Return the findings against a move that is proved to be worse than another."""
        before = self._before
        found = [*self._tactical_mistakes(column)]
        is_tactical, cell = bool(found), before.landing(column)
        if not before.own_threats & before.playable:
            found += self._cost(column)
        if is_tactical:
            return found
        better = [
            n
            for n in self._ranked
            if column in self._rivals(n) and not changes_outcome(self._bounds, n)
        ]
        for pattern in patterns.FAULTS:
            if (fault := pattern(before, column)) and not any(pattern(before, n) for n in better):
                found.append(fault)
        only_prevents = before.passed().new_threats(column) and not before.new_threats(column)
        builds = [n for n in better if before.new_threats(n)]
        if only_prevents and builds and not cell & before.other_threats:
            found.append(Finding(Code.TOO_PASSIVE, before.landing(builds[0])))
        if changes_outcome(self._bounds, column):
            found += self._missed_chance
            if (refutation := self.best_play(column)) and (play := self.better_play()):
                found += comparison.how_it_fails(refutation, play)
        return found

    def _tactical_mistakes(self, column: int) -> Iterator[Finding]:
        yield from patterns.immediate_mistakes(self._before, column)
        # Replies are costly to try, and only a move that may lose in two turns allows a fork.
        if self._bounds[column].low <= 1 - self._before.empty.bit_count() // 2:
            yield from filter(None, [patterns.allows_double_threat(self._before, column)])

    @cached_property
    def _missed_chance(self) -> list[Finding]:
        """Return the best move's main pattern, if it has one. No move of a worse outcome has it."""
        best = self._ranked[0]
        fork, rival = patterns.double_threat(self._before, best), self._before.landing(best)
        strengths = [fork] if fork else self._strengths(best)
        found = [each for each in strengths if each.code not in (Code.CENTRE, Code.WAITS)]
        found.sort(key=lambda finding: RANKS[finding.code])
        return [Finding(Code.MISSED_CHANCE, f.cells, rival=rival, missed=f) for f in found[:1]]

    def _cost(self, column: int) -> Iterator[Finding]:
        bounds, best = self._bounds[column], self._ranked[0]
        cell, rival = map(self._before.landing, (column, best))
        if bounds.high <= 0 < self._best.low:
            yield Finding(Code.GIVES_UP_WIN, cell)
        elif bounds.low > 0 or self._best.high < 0:
            code = Code.SLOWER_WIN if bounds.low > 0 else Code.FASTER_LOSS
            moves, rival_moves = map(self._moves_to_end, (column, best))
            variant = "" if bounds.exact and self._bounds[best].exact else "bounds"
            yield Finding(code, rival, variant, rival=rival, moves=moves, rival_moves=rival_moves)

    def _moves_to_end(self, column: int) -> int:
        """Return the most moves that the winner needs, in a game that is proved won or lost."""
        low, high = self._bounds[column]
        return (plies_to_end(low if low > 0 else high, self._before.empty.bit_count()) + 1) // 2
