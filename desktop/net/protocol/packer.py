"""Packs one value after another as msgpack. What they share is packed only once."""

from functools import cache
from itertools import compress, count
from operator import is_not

import msgpack
from msgspec import Struct, structs

from desktop.net.protocol import messages

_NOTHING = object()
_SCALARS = frozenset({type(None), int, float, bool, str})
# Fields that differ from one crew to the next, though most of what is in them does not.
_SHARED_IN_PART = frozenset(map(msgpack.packb, ("reveal", "result", "results", "says")))
_MOST_KEPT = 1000


class Packer:
    def __init__(self) -> None:
        self._packer = msgpack.Packer()
        # By identity. Each value is held beside its bytes, so that its id stays its own.
        self._packed: dict[int, tuple[object, bytes]] = {}
        self._latest: dict[tuple[type, int], tuple[tuple[object, ...], list[bytes]]] = {}
        self._latest_at: dict[str, tuple[object, bytes]] = {}  # a screen has only so many slots

    def pack(self, value: object, place: int = 0) -> bytes:
        """The same bytes as it would be packed to alone. `place` is its index in a tuple."""
        if type(value) is dict:
            return self._by_key(value)
        if type(value) is tuple:
            head: bytes = self._packer.pack_array_header(len(value))
            return head + b"".join(map(self.pack, value, count()))
        if isinstance(value, Struct) and _is_plain(type(value)):
            return self._by_field(value, place)
        return self._whole(value)

    def _by_key(self, whole: dict[str, object]) -> bytes:
        parts, latest = [self._packer.pack_map_header(len(whole))], self._latest_at
        for key, value in whole.items():
            kept = latest.get(key)
            if kept is None or kept[0] is not value:
                kept = latest[key] = value, self._packer.pack(key) + self._afresh(value)
            parts.append(kept[1])
        return b"".join(parts)

    def _by_field(self, whole: Struct, place: int) -> bytes:
        """Only the fields that differ from the last struct of its kind and place are looked at."""
        kind, values = type(whole), structs.astuple(whole)
        head, keys = _layout(kind)
        latest = self._latest.pop((kind, place), None)  # so that one left half done is not used
        before, parts = latest or ((_NOTHING,) * len(keys), [head, *keys])
        for n in compress(count(), map(is_not, values, before)):
            value, key = values[n], keys[n]
            if value != before[n] or type(value) is not type(before[n]):
                parts[n + 1] = key + (self.pack if key in _SHARED_IN_PART else self._whole)(value)
        self._latest[kind, place] = values, parts
        return b"".join(parts)

    def _whole(self, value: object) -> bytes:
        if type(value) in _SCALARS:
            scalar: bytes = self._packer.pack(value)
            return scalar
        if (kept := self._packed.get(id(value))) is None:
            if len(self._packed) > _MOST_KEPT:
                self._packed.clear()
            kept = self._packed[id(value)] = value, self._afresh(value)
        return kept[1]

    def _afresh(self, value: object) -> bytes:
        packed: bytes = self._packer.pack(messages.plain(value))
        return packed


@cache
def _is_plain(kind: type[Struct]) -> bool:
    return not (kind.__struct_config__.omit_defaults or kind.__struct_config__.array_like)


@cache
def _layout(kind: type[Struct]) -> tuple[bytes, list[bytes]]:
    config, packer = kind.__struct_config__, msgpack.Packer()
    keys = [packer.pack(field.encode_name) for field in structs.fields(kind)]
    tag = packer.pack(config.tag_field) + packer.pack(config.tag) if config.tag else b""
    return packer.pack_map_header(len(keys) + bool(tag)) + tag, keys
