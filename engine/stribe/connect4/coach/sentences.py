"""Each finding has a sentence in every language, addressed to the player to move."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from stribe.connect4.board import BitLayout, square_name
from stribe.connect4.coach.reasons import Finding
from stribe.connect4.coach.results import Reason
from stribe.language import CATALOGUES, Language, listed, translate


def reasons_of(
    findings: Iterable[Finding], layout: BitLayout, language: Language
) -> tuple[Reason, ...]:
    return tuple(_reason(finding, layout, language) for finding in findings)


@lru_cache(maxsize=4096)
def _reason(finding: Finding, layout: BitLayout, language: Language) -> Reason:
    """Write a finding for callers. Its cells include every square that its sentence singles out."""
    shown = finding.missed or finding
    return Reason(
        finding.code,
        _Wording(finding, layout, language).sentence(),
        layout.cells(shown.cells | shown.square),
        tuple(layout.cells(cell)[0].column for cell in finding.sequence),
        tuple(map(layout.cells, shown.pairs)),
    )


def percent(chance: float) -> str:
    """Round a chance, but never so that an estimate looks certain."""
    return f"{min(max(chance, 0.01), 0.99):.0%}" if chance else "0%"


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
            case "below":
                return self._names(finding.square >> 1)[0]
            case "sequence":
                return ", ".join(self._names(cell)[0] for cell in finding.sequence)
            case "neighbours":
                return listed(
                    ["/".join(self._names(p)) for p in finding.pairs if not p & p >> 1],
                    self.language,
                )
            case "missed" if finding.missed:
                return replace(self, finding=finding.missed, subject="subject.that").sentence()
            case "win" | "draw" | "loss":
                return percent(getattr(finding.chances, name))
        return getattr(finding, name)

    def _names(self, cells: int) -> list[str]:
        return list(map(square_name, self.layout.cells(cells)))
