"""How a game describes its choices, once for the window, the page and the command line."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from desktop.engine.phrase import Phrase

Value = bool | Annotated[int, Meta(ge=0, lt=2**31)] | Annotated[str, Meta(max_length=100)] | None
SettingsT = TypeVar("SettingsT")
T = TypeVar("T")


class Alternative(Struct, frozen=True, omit_defaults=True):
    value: Value
    label: Phrase
    line: Phrase | None = None


class Option(Struct, frozen=True, kw_only=True):
    """A screen draws it by its `kind`, and sends `adjust` with its `key` and the new value."""

    key: str
    label: Phrase
    value: Value
    line: Phrase | None = None
    kind: Literal["switch", "choice", "number"] = "switch"
    group: Literal["main", "packs", "quiz", "options"] = "options"
    choices: tuple[Alternative, ...] = ()
    least: int = 0
    most: int = 0
    step: int = 1  # its buttons go to the next multiple
    released: bool = False  # a host of the first release has it too


class Way(Struct, Generic[SettingsT], frozen=True, kw_only=True):
    """One answer to "How are you playing?"."""

    key: str
    label: Phrase
    line: Phrase
    settings: SettingsT  # as they would be
    on: bool = True


def toggled(members: tuple[T, ...], member: T, on: object) -> tuple[T, ...]:
    others = tuple(other for other in members if other != member)
    return (*others, member) if on else others
