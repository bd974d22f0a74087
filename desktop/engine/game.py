"""What a game must offer to be played in a room.

A game has no clock and knows no devices. It describes the step that is open, and the room decides
when that step closes and who is at which keyboard. What has a default here, a small game can skip.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random
from typing import Generic, Protocol, TypeVar

from desktop.engine.options import Option, Value, Way
from desktop.engine.phrase import Lines, Phrase
from desktop.engine.questions.bank import Effect, QuestionBank
from desktop.engine.questions.question import Picture
from desktop.engine.refusal import Refusal
from desktop.engine.secret import Secret
from desktop.engine.step import Move, Reading, Step
from desktop.engine.table import Company, Dealer, Level, Names, SeatId, Seating, Suggestion, Table

Cell = int | str | Phrase | None


class Report(Protocol):
    """What a game's view tells the commands' JSON output."""

    def scored(self) -> dict[str, object] | None:
        """The round whose reveal is on show, if any: its `number`, and perhaps its `points`."""

    def summary(self, names: Names) -> dict[str, object]:
        """The keys of the `finished` line."""


class Result(Protocol):
    """A finished game, as the records keep it."""

    @property
    def team_score(self) -> int | None:
        """What a best is kept of; None where there is no one team."""

    @property
    def house_rules(self) -> tuple[str, ...]: ...

    def summary(self, names: Names) -> dict[str, object]:
        """The keys of the `finished` line."""

    def headline(self, names: Names) -> Phrase: ...

    def rows(self, names: Names) -> Iterable[Mapping[str, Cell]]:
        """For a spreadsheet, by the code of each column's heading."""


SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=Report)
LobbyT = TypeVar("LobbyT")
ResultT = TypeVar("ResultT", bound=Result)


class Game(ABC, Generic[SettingsT, StateT, ViewT, LobbyT, ResultT]):
    title: Phrase  # games with the same title are ways to play one game
    pitch: Phrase
    columns: tuple[Phrase, ...] = ()  # the headings that its result's rows use
    features: tuple[str, ...] = ()  # all that `needs` may name, or that its dealer asks after
    private = False  # its scores are not for all to see, so an heir must be picked
    released = False  # a client that says nothing in its hello can show it

    # The lobby

    @abstractmethod
    def default_settings(self) -> SettingsT: ...

    def seating(self, settings: SettingsT) -> Seating:
        return Seating()

    def ways(self, settings: SettingsT, company: Company) -> Iterable[Way[SettingsT]]:
        return ()

    def lobby(self, settings: SettingsT, table: Table, bank: QuestionBank) -> LobbyT | None:
        """Facts that its options and its lobby's lines need, beyond the settings."""
        return None

    def options(self, settings: SettingsT, lobby: LobbyT, company: Company) -> Iterable[Option]:
        return ()

    def adjust(self, settings: SettingsT, key: str, value: Value) -> SettingsT | None:
        """None where it has no such option. The room checks the new value against its type."""
        return None

    def obstacle(self, settings: SettingsT, table: Table, bank: QuestionBank) -> Refusal | None:
        """Why it cannot start, though there are players enough."""
        return None

    def needs(self, settings: SettingsT, state: StateT | None, bank: QuestionBank) -> set[str]:
        """What a device must be able to show, beyond the game itself."""
        return set()

    def terms(self, settings: SettingsT, bank: QuestionBank) -> str:
        """Scores are compared only where this is the same. Empty for the original."""
        return ""

    # Play

    @abstractmethod
    def start(self, settings: SettingsT, table: Table, dealer: Dealer) -> StateT: ...

    @abstractmethod
    def step(self, state: StateT) -> Step:
        """The open step; once there is a result, one whose phase is "final"."""

    @abstractmethod
    def play(
        self, state: StateT, seat: SeatId | None, move: Move, dealer: Dealer
    ) -> StateT | Refusal:
        """A move of the wrong kind is refused like any other."""

    @abstractmethod
    def close(self, state: StateT, dealer: Dealer) -> StateT:
        """End the open step with whatever has come in."""

    def skip(self, state: StateT, dealer: Dealer) -> StateT:
        """The step's patience has run out with all who were still to move."""
        return self.close(state, dealer)

    @abstractmethod
    def release(self, state: StateT, seat: SeatId) -> StateT:
        """The seat's player has gone for good."""

    def reseat(self, state: StateT, table: Table) -> StateT:
        """Where it takes latecomers: who is to play from the next round. It may be no change."""
        return state

    def read(self, state: StateT, text: str) -> Reading | Refusal:
        return Refusal.NOT_NOW

    def effects(self, before: StateT | None, after: StateT) -> Iterable[Effect]:
        """What the host is to remember of this change, beyond the game."""
        return ()

    @abstractmethod
    def result(self, state: StateT) -> ResultT | None: ...

    def tally(self, result: ResultT) -> Mapping[str, int]:
        """What the game adds to tonight's counts."""
        return {}

    def hunch(self, state: StateT, seat: SeatId) -> int | None:
        """What one of the room's own bots is told in place of general knowledge."""
        return None

    @abstractmethod
    def bot_move(self, view: ViewT, hunch: int | None, level: Level, rng: Random) -> Move | None:
        """What a bot does on seeing this view, if anything."""

    # Secrets

    @abstractmethod
    def secrets(self, state: StateT) -> Iterable[Secret]:
        """All in the state that someone may not know. The contract suite holds the game to it."""

    @abstractmethod
    def view(self, state: StateT, seat: SeatId | None) -> ViewT:
        """All that this seat may know; with no seat, all that everyone may.

        What is the seat's alone is best kept in a field `mine`, which must be hashable.
        """

    def views(self, state: StateT) -> Callable[[SeatId | None], ViewT]:
        """For a game whose seats' views have work to share."""
        return partial(self.view, state)

    def leaders_view(self, state: StateT, view: ViewT, seats: Iterable[SeatId] = ()) -> ViewT:
        """With what a teacher may know as well: for the device that leads, which has `seats`."""
        return view

    def between_turns(self, view: ViewT) -> ViewT:
        """What a shared keyboard shows while it is being passed on."""
        return view

    def while_paused(self, view: ViewT) -> ViewT:
        """Without what may be seen only against the clock."""
        return view

    def public_settings(self, settings: SettingsT) -> SettingsT:
        """As all but the host are sent them."""
        return settings

    def pictures(self, state: StateT) -> Mapping[str, Picture]:
        """Those that anyone may fetch now, by address."""
        return {}

    @abstractmethod
    def seal(self, state: StateT, seat: SeatId) -> StateT:
        """The seat has moved to another device, which must not see what it has sent so far."""

    @abstractmethod
    def forget(self, state: StateT) -> StateT:
        """With no secret left in it, and every finished round. Only `reopen` is asked of it."""

    def reopen(self, forgotten: StateT, dealer: Dealer) -> StateT:
        """Ready to go on, from the start of the round whose secrets were forgotten."""
        return forgotten

    # Words. Each is worked out from a view, and so can give nothing away.

    def lobby_lines(self, settings: SettingsT, lobby: LobbyT, company: Company) -> Lines:
        """`setup` and `warning`."""
        return {}

    @abstractmethod
    def lines(self, settings: SettingsT, view: ViewT, company: Company) -> Lines:
        """For all to see: `status`, `score`, `prompt`, `hint`, and any that its screens place."""

    def own_lines(self, settings: SettingsT, view: ViewT, company: Company) -> Lines:
        """For one device's eyes. Each stands in place of the public line in its slot."""
        return {}

    def suggestions(
        self, settings: SettingsT, view: ViewT, company: Company
    ) -> Iterable[Suggestion]:
        """Buttons for this device, besides its controls."""
        return ()
