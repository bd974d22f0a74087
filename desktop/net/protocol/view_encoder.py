"""Encodes one device's view after another's, through a stencil cut from what the two share."""

import secrets
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from desktop.engine.room.view import View
from desktop.engine.table import MOST_SEATS
from desktop.net.protocol.messages import Frame
from desktop.net.protocol.packer import Packer

# Joined only as they are sent, or a full room's frames would be megabytes of fresh memory.
Pieces = tuple[bytes, ...]

_GAP: Any = secrets.token_hex(16)  # never sent, so no name or question can hold it


class ViewEncoder:
    def __init__(self) -> None:
        self._binary, self._text = _Stencil(Packer().pack), _Stencil(msgspec.json.encode)

    def encode(self, view: View, text: bool) -> Pieces:
        return (self._text if text else self._binary).fill(view)


def joined(pieces: Pieces, text: bool) -> Frame:
    """The same frame as `messages.encode` gives."""
    frame = b"".join(pieces)
    return frame.decode() if text else frame


class _Stencil:
    """A packed view with gaps for `me`, `play.mine` and `says.own`.

    It serves only for a view that is equal in all the rest, and is cut anew for any other.
    """

    def __init__(self, pack: Callable[[object], bytes]) -> None:
        self._pack, self._gap = pack, pack(_GAP)
        self._cut_from: View | None = None
        self._between: list[bytes] = []
        self._own: tuple[object, bytes] = None, b""
        # These are unlike the last seat's, but seldom new to their own.
        self._pack_again = lru_cache(maxsize=8 * MOST_SEATS)(pack)

    def fill(self, view: View) -> Pieces:
        play, says = view.play, view.says
        mine = getattr(play, "mine", None)
        if play is not None and mine is not None:
            play = replace(play, mine=_GAP)
        blank = replace(view, me=_GAP, play=play, says=replace(says, own=_GAP))
        if blank != self._cut_from:
            self._cut_from, self._between = blank, self._pack(blank).split(self._gap)
        if says.own != self._own[0]:
            self._own = says.own, self._pack(says.own)
        me, own = self._pack_again(view.me), self._own[1]
        if mine is None:
            first, second, last = self._between
            return first, me, second, own, last
        first, second, third, last = self._between
        return first, me, second, self._pack_again(mine), third, own, last
