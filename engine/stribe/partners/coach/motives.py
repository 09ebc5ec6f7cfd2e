"""A reason for or against a move of Partners has one of these codes."""

from enum import StrEnum
from typing import NamedTuple

from stribe.language import Language, translate


class Motive(StrEnum):
    """A motive is one of five pieces of advice from the published rules, or a plain fact.

    Reasons are listed with the most important first.
    """

    WINS = "wins"
    ONLY_MOVE = "only-move"
    GIVE_NEEDED_CARD = "give-needed-card"
    LOSES_OWN_PAWN = "loses-own-pawn"
    CAPTURES_PARTNER = "captures-partner"
    CAPTURES = "captures"
    LOCKS = "locks"
    BACK_FOUR_SHORTCUT = "back-four-shortcut"
    ENTERS = "enters"
    HELP_PARTNER = "help-partner"
    STACK_SHIELD = "stack-shield"
    HOLD_START = "hold-start"
    BOUNCES = "bounces"


class PartnersMoveReason(NamedTuple):
    code: Motive
    variant: str = ""
    """The variant selects one of the code's sentences."""
    warning: bool = False
    """A warning is a reason against the move."""

    def sentence(self, language: Language) -> str:
        return translate(f"partners.reason.{self.code}.{self.variant}".removesuffix("."), language)
