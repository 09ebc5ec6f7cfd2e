"""A play is a card used on the board. This module checks one play, or lists all of a card's."""

from collections.abc import Iterator
from itertools import combinations

from stribe.budget import checkpoint
from stribe.errors import BrokenRuleError
from stribe.partners.notation.moves import Part, Play
from stribe.partners.rules import movement
from stribe.partners.rules.board import COLOURS, HOME, SEATS, Pawns, has_won, moving_seat, with_item
from stribe.partners.rules.cards import (
    BACK_FOUR,
    FORWARD,
    HEARTS,
    SEVEN,
    SEVEN_STEPS,
    SWAP,
    Options,
)
from stribe.partners.rules.movement import Change


def perform(pawns: Pawns, seat: int, play: Play, options: Options) -> Change:
    """Carry out a play, or raise a `BrokenRuleError` that names the rule."""
    card, parts = play
    if card == SEVEN:
        return _seven(pawns, seat, parts, options)
    if card == SWAP:
        if len(parts) != 2:
            raise BrokenRuleError("M9 (swap): a swap takes exactly two pawns")
        for part in parts:
            _require_pawn(pawns, part, "M9 (swap)")
        return movement.swap(pawns, parts[0][:2], parts[1][:2])
    if len(parts) != 1:
        raise BrokenRuleError("M10 (seven): only a 7 is shared among pawns")

    part = parts[0]
    _check_pawn(pawns, seat, part, may_enter=card in HEARTS)
    if part.place == HOME:
        return movement.enter(pawns, part.seat)
    if card == BACK_FOUR:
        return movement.backward(pawns, part.seat, part.place)
    if card not in FORWARD:
        raise BrokenRuleError("M2 (enter): the heart only brings a pawn from home to its start")
    if len(FORWARD[card]) > 1 and part.steps not in FORWARD[card]:
        raise BrokenRuleError("M3 (forward): the card 1 moves a pawn 1 or 14 steps")
    return movement.forward(pawns, part.seat, part.place, part.steps or FORWARD[card][0])


def plays_of(pawns: Pawns, seat: int, card: str, options: Options) -> dict[Play, Change]:
    """Return one play of the card for each distinct result, the first in the canonical order."""
    first: dict[Pawns, tuple[Play, Change]] = {}
    if card == SEVEN:
        for parts, change in _splits(Change(pawns), seat, (), pawns, options, set()):
            first.setdefault(change.pawns, (Play(card, parts), change))
    else:
        for parts in _candidates(pawns, seat, card):
            try:
                change = perform(pawns, seat, play := Play(card, parts), options)
            except BrokenRuleError:
                continue
            first.setdefault(change.pawns, (play, change))
    return dict(first.values())


def _candidates(pawns: Pawns, seat: int, card: str) -> Iterator[tuple[Part, ...]]:
    if card == SWAP:
        swappable = (
            Part(s, p) for s in SEATS for p in pawns[s] if movement.can_be_swapped(pawns, s, p)
        )
        yield from combinations(swappable, 2)
        return
    owner, choices = moving_seat(pawns, seat), FORWARD.get(card, ())
    for place in dict.fromkeys(pawns[owner]):
        for steps in choices if len(choices) > 1 else (0,):
            yield (Part(owner, place, steps),)


def _require_pawn(pawns: Pawns, part: Part, rule: str) -> None:
    if part.place not in pawns[part.seat]:
        where = "at home" if part.place == HOME else f"on {part.place}"
        raise BrokenRuleError(f"{rule}: {COLOURS[part.seat]} has no pawn {where}")


def _check_pawn(pawns: Pawns, seat: int, part: Part, may_enter: bool) -> None:
    if part.seat != (owner := moving_seat(pawns, seat)):
        whose = "its own pawns until it" if owner == seat else f"{COLOURS[owner]}'s pawns, as it"
        raise BrokenRuleError(f"M1 (whose pawns): {COLOURS[seat]} moves {whose} is finished")
    _require_pawn(pawns, part, "M2 (enter)" if part.place == HOME else "M1 (whose pawns)")
    if part.place == HOME and not may_enter:
        raise BrokenRuleError("M2 (enter): only H, 8 and K bring a pawn out from home")


def _seven(pawns: Pawns, seat: int, parts: tuple[Part, ...], options: Options) -> Change:
    total = sum(part.steps for part in parts)
    wrong_total = BrokenRuleError(f"M10 (seven): the parts must add up to 7, not {total}")
    if total > SEVEN_STEPS:
        raise wrong_total
    change, unmoved = Change(pawns), pawns
    for part in parts:
        if part.steps < 1:
            raise BrokenRuleError("M10 (seven): each part is at least one step")
        _check_pawn(change.pawns, seat, part, may_enter=False)
        if part.place not in unmoved[part.seat]:
            raise BrokenRuleError(f"M10 (seven): no pawn moves twice, as {part} would")
        change, unmoved = _with_part(change, unmoved, part, options)
    if not _is_complete(change.pawns, seat, SEVEN_STEPS - total, options):
        raise wrong_total
    return change


def _with_part(
    so_far: Change, unmoved: Pawns, part: Part, options: Options
) -> tuple[Change, Pawns]:
    pawns, events = movement.forward(so_far.pawns, *part, may_bounce=options.seven_bounce)
    places = list(unmoved[part.seat])
    places.remove(part.place)
    unmoved = with_item(unmoved, part.seat, tuple(places))
    return Change(pawns, so_far.events + events), unmoved


def _is_complete(pawns: Pawns, seat: int, steps_left: int, options: Options) -> bool:
    return steps_left == 0 or (options.seven_short_win and has_won(pawns, seat))


def _splits(
    so_far: Change,
    seat: int,
    parts: tuple[Part, ...],
    unmoved: Pawns,
    options: Options,
    seen: set[tuple[Pawns, Pawns, int]],
) -> Iterator[tuple[tuple[Part, ...], Change]]:
    """Yield the ways to split a 7 in the canonical order.

    A point that is reached a second time is skipped, since it can lead to no new result.
    """
    checkpoint()
    left = SEVEN_STEPS - sum(part.steps for part in parts)
    if _is_complete(so_far.pawns, seat, left, options):
        yield parts, so_far
        return
    if (so_far.pawns, unmoved, left) in seen:
        return
    seen.add((so_far.pawns, unmoved, left))
    owner = moving_seat(so_far.pawns, seat)
    for place in sorted(set(unmoved[owner]) - {HOME}):
        for steps in range(1, left + 1):
            part = Part(owner, place, steps)
            try:
                change, still_unmoved = _with_part(so_far, unmoved, part, options)
            except BrokenRuleError:
                continue
            yield from _splits(change, seat, (*parts, part), still_unmoved, options, seen)
