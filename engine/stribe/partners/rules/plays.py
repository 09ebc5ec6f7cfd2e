"""A play is a card used on the board. This module checks one play, or lists all of a card's."""

from collections.abc import Iterator
from itertools import combinations

from stribe.budget import checkpoint
from stribe.errors import BrokenRuleError
from stribe.language import Message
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
            raise BrokenRuleError(Message("rule.partners.swap two"))
        for part in parts:
            _require_pawn(pawns, part, "rule.partners.M9")
        return movement.swap(pawns, parts[0][:2], parts[1][:2])
    if len(parts) != 1:
        raise BrokenRuleError(Message("rule.partners.only seven splits"))

    part = parts[0]
    _check_pawn(pawns, seat, part, may_enter=card in HEARTS)
    if part.place == HOME:
        return movement.enter(pawns, part.seat)
    if card == BACK_FOUR:
        return movement.backward(pawns, part.seat, part.place)
    if card not in FORWARD:
        raise BrokenRuleError(Message("rule.partners.heart"))
    if len(FORWARD[card]) > 1 and part.steps not in FORWARD[card]:
        raise BrokenRuleError(Message("rule.partners.one or fourteen"))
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


def _require_pawn(pawns: Pawns, part: Part, rule_key: str) -> None:
    if part.place not in pawns[part.seat]:
        rule, colour = Message(rule_key), COLOURS[part.seat]
        if part.place == HOME:
            raise BrokenRuleError(Message("rule.partners.none at home", rule=rule, colour=colour))
        raise BrokenRuleError(
            Message("rule.partners.none there", rule=rule, colour=colour, place=part.place)
        )


def _check_pawn(pawns: Pawns, seat: int, part: Part, may_enter: bool) -> None:
    if part.seat != (owner := moving_seat(pawns, seat)):
        key = "rule.partners.own pawns" if owner == seat else "rule.partners.partner's pawns"
        raise BrokenRuleError(Message(key, colour=COLOURS[seat], partner=COLOURS[owner]))
    _require_pawn(pawns, part, "rule.partners.M2" if part.place == HOME else "rule.partners.M1")
    if part.place == HOME and not may_enter:
        raise BrokenRuleError(Message("rule.partners.entering cards"))


def _seven(pawns: Pawns, seat: int, parts: tuple[Part, ...], options: Options) -> Change:
    total = sum(part.steps for part in parts)
    wrong_total = BrokenRuleError(Message("rule.partners.seven in all", total=total))
    if total > SEVEN_STEPS:
        raise wrong_total
    change, unmoved = Change(pawns), pawns
    for part in parts:
        if part.steps < 1:
            raise BrokenRuleError(Message("rule.partners.empty part"))
        _check_pawn(change.pawns, seat, part, may_enter=False)
        if part.place not in unmoved[part.seat]:
            raise BrokenRuleError(Message("rule.partners.moves twice", part=part))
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
