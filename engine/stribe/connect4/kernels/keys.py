"""A key identifies a position exactly, and different boards never share one.

A key is `own + mask + bottom`: the mover's discs, under a 1 that marks each column's height.
"""

from dataclasses import dataclass

from stribe.connect4.kernels.board_spec import BoardSpec, KernelVariant
from stribe.connect4.kernels.movegen import Node
from stribe.runtime.simd.lanes import Lanes, minimum
from stribe.runtime.simd.tracing import traced

_ODD_MIX = 0x61C8864680B583EB
_HIGH_MIX = 0x2545F4914F6CDD1D


@dataclass(frozen=True)
class Key:
    """A key is kept hashed."""

    code: Lanes
    """The code is the low word plus a hash of the high one, times an odd number.

    Given the high word, that can be undone, so it loses nothing.
    """
    high: Lanes | None
    """The high word is None if the board has short keys."""


def has_short_keys(variant: KernelVariant) -> bool:
    """Say whether keys need no prefix. Those of the one-word main boards differ in length."""
    return variant.board is not None and variant.words == 1


def plain_key(spec: BoardSpec, own: Lanes, mask: Lanes) -> Lanes:
    return own + mask + spec.bottom


def hashed(spec: BoardSpec, key: Lanes) -> Key:
    if has_short_keys(spec.variant):
        return Key(key * _ODD_MIX, None)
    return long_key(key, spec.key_prefix)


@traced
def local_key(spec: BoardSpec, node: Node) -> Key:
    return hashed(spec, plain_key(spec, node.own, node.mask))


@traced
def shared_key(spec: BoardSpec, node: Node) -> Key:
    """Return the key that a position shares with its mirror image."""
    key = plain_key(spec, node.own, node.mask)
    return hashed(spec, minimum(key, spec.mirrored(key)))


def long_key(key: Lanes, prefix: Lanes) -> Key:
    """Return a two-word key, with the prefix that tells its board from all others."""
    low, high = key.word(0) | prefix.word(0), key.word(1) | prefix.word(1)
    return Key((low + high * _HIGH_MIX) * _ODD_MIX, high)
