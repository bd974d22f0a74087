"""Encodes one device's view after another's, through a stencil cut from what the two share."""

import secrets
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from desktop.engine.games import GameView
from desktop.engine.room.view import View
from desktop.engine.room.view_parts import Parted
from desktop.engine.table import MOST_SEATS
from desktop.net.protocol.messages import Frame
from desktop.net.protocol.packer import Packer

_GAP: Any = secrets.token_hex(16)  # never sent, so no name or question can hold it


class Packed(msgspec.Struct, frozen=True):
    """A view's bytes. Joined only as they are sent, or a full room's would take megabytes."""

    pieces: tuple[bytes, ...]
    text: bool

    def frame(self) -> Frame:
        """The same as `messages.encode` gives."""
        data = b"".join(self.pieces)
        return data.decode() if self.text else data


class ViewEncoder:
    def __init__(self) -> None:
        self._binary, self._text = _Stencil(Packer().pack), _Stencil(msgspec.json.encode)

    def encode(self, view: Parted, text: bool) -> Packed:
        return Packed((self._text if text else self._binary).fill(view), text)


class _Stencil:
    """What is shared, packed with gaps for the other parts; and `play`, with a gap for `mine`."""

    def __init__(self, pack: Callable[[object], bytes]) -> None:
        self._pack, self._gap = pack, pack(_GAP)
        self._shared: tuple[View | None, list[bytes]] = None, []
        self._play: tuple[object, list[bytes]] = _GAP, []
        self._own: tuple[object, bytes] = None, b""
        self._offers: tuple[object, bytes] = None, b""
        # These are unlike the last seat's, but seldom new to their own.
        self._pack_again = lru_cache(maxsize=8 * MOST_SEATS)(pack)

    def fill(self, view: Parted) -> tuple[bytes, ...]:
        if view.shared is not self._shared[0]:
            blank = Parted(view.shared, _GAP, _GAP, _GAP, _GAP).whole()
            self._shared = view.shared, self._pack(blank).split(self._gap)
        if view.own != self._own[0]:
            self._own = view.own, self._pack(view.own)
        if view.offers != self._offers[0]:
            self._offers = view.offers, self._pack(view.offers)
        a, b, c, d, e = self._shared[1]
        me, play = self._pack_again(view.me), self._fill_play(view.play)
        return a, me, b, *play, c, self._own[1], d, self._offers[1], e

    def _fill_play(self, play: GameView | None) -> Sequence[bytes]:
        mine = getattr(play, "mine", None)
        blank = play if play is None or mine is None else replace(play, mine=_GAP)
        if blank != self._play[0]:
            self._play = blank, self._pack(blank).split(self._gap)
        around = self._play[1]
        return around if mine is None else (around[0], self._pack_again(mine), around[1])
