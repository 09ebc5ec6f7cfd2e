"""Each finding has a sentence in every language, addressed to the player to move."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from stribe.connect4.board import BitLayout, square_name
from stribe.connect4.coach.reasons import Code, Finding
from stribe.connect4.coach.results import Reason
from stribe.language import CATALOGUES, Language, listed, translate


def reasons_of(
    findings: Iterable[Finding], layout: BitLayout, language: Language
) -> tuple[Reason, ...]:
    return tuple(_reason(finding, layout, language) for finding in findings)


@lru_cache(maxsize=4096)
def _reason(finding: Finding, layout: BitLayout, language: Language) -> Reason:
    """Write a finding for callers. Its cells include every square that its sentence singles out."""
    shown, text = finding.missed or finding, _Wording(finding, layout, language).sentence()
    if shown.is_positional:
        text = f"{text} {translate('reason.no_simple_reason', language)}"
    return Reason(
        finding.code,
        text,
        layout.cells(shown.cells | shown.square),
        tuple(layout.cells(cell)[0].column for cell in shown.sequence),
        tuple(map(layout.cells, shown.pairs)),
    )


def percentages(chances: Iterable[float]) -> list[str]:
    """Round chances so that they add up to 100, and no estimate looks certain."""
    whole = [max(round(100 * chance), 1) if chance else 0 for chance in chances]
    whole[whole.index(max(whole))] += 100 - sum(whole)
    return [f"{each}%" for each in whole]


@dataclass(frozen=True)
class _Wording:
    """A wording maps each placeholder of a finding's sentence to its text."""

    finding: Finding
    layout: BitLayout
    language: Language
    subject: str = "subject.this"

    def sentence(self) -> str:
        key = f"reason.{self.finding.code}.{self.finding.variant}".removesuffix(".")
        return CATALOGUES[self.language][key].format_map(self)

    def __getitem__(self, name: str) -> object:
        finding = self.finding
        match name:
            case "This":
                return translate(self.subject, self.language)
            case "cells" | "square" | "rival":
                return listed(self._names(getattr(finding, name)), self.language)
            case "either":
                return listed(self._names(finding.cells), self.language, "list.or")
            case "line":
                return "-".join(self._names(finding.cells))
            case "first":
                return self._names(finding.cells)[0]
            case "row":
                return self.layout.cells(finding.cells)[0].row
            case "threats":
                return ", ".join(self._threats())
            case "last":
                return self._names(finding.sequence[-3])[0]
            case "neighbours":
                pairs = ["/".join(self._names(p)) for p in finding.pairs if not p & p >> 1]
                return listed(pairs, self.language)
            case "missed" if finding.missed:
                return replace(self, finding=finding.missed, subject="subject.that").sentence()
            case "win" | "draw" | "loss" if finding.chances:
                return percentages(finding.chances)[finding.chances._fields.index(name)]
        return getattr(finding, name)

    def _threats(self) -> Iterable[str]:
        """Name each move of a forcing sequence before the double threat, with its block."""
        start = self.finding.code is Code.ALLOWS_FORCING_SEQUENCE
        cells = [self._names(cell)[0] for cell in self.finding.sequence[start:-3]]
        for move, block in zip(cells[::2], cells[1::2], strict=True):
            yield translate("list.forces", self.language, move=move, block=block)

    def _names(self, cells: int) -> list[str]:
        return list(map(square_name, self.layout.cells(cells)))
