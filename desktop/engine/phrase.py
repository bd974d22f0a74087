"""What a screen says, decided here and worded on the device in its own language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct


class Phrase(Struct, frozen=True, omit_defaults=True):
    """Its code is its English, as in gettext, so a device that lacks it still has words."""

    code: str = ""
    args: dict[str, Argument] = {}
    many: str = ""  # the English plural, where the argument `n` chooses the form
    texts: dict[str, str] = {}  # in place of a code: a pack's own words, by language


# A number is grouped as the language does it, a string is shown as it is, and a list gets commas.
Argument = int | str | Phrase | tuple[str | Phrase, ...]
Lines = dict[str, Phrase]  # by the slot that each fills


def phrase(code: str, /, **args: Argument) -> Phrase:
    return Phrase(code, args)


def plural(one: str, many: str, n: int, /, **args: Argument) -> Phrase:
    return Phrase(one, {"n": n, **args}, many)


def quoted(texts: Mapping[str, str]) -> Phrase:
    return Phrase(texts=dict(texts))


def verbatim(value: Argument) -> Phrase:
    """A name or a number with no words round it."""
    return Phrase("{0}", {"0": value})


def joined(parts: Iterable[Argument | None], between: str = " ") -> Phrase | None:
    given: dict[str, Argument] = {}
    for part in parts:
        if part is not None:
            given[str(len(given))] = part
    return Phrase(_places(len(given), between), given) if given else None


@lru_cache
def _places(count: int, between: str) -> str:
    return between.join(f"{{{n}}}" for n in range(count))


def slots(**lines: Phrase | None) -> Lines:
    return {slot: line for slot, line in lines.items() if line is not None}


def points(count: int) -> Phrase:
    return plural("{n} point", "{n} points", count)


def some_names(names: Iterable[str], most: int = 4) -> Phrase:
    """Never so many that they fill a screen."""
    every = tuple(names)
    if len(every) <= most:
        return verbatim(every)
    rest = len(every) - most + 1
    return plural("{names} and {n} other", "{names} and {n} others", rest, names=every[: most - 1])
