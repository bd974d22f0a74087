"""All that a room knows, as one frozen value that can be saved and loaded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.games import AnyGame, Games, GameState, Settings
from desktop.engine.questions.bank import PICTURES, Effect, QuestionBank
from desktop.engine.room.clock import Clock, RoomTime
from desktop.engine.room.heirs import Succession
from desktop.engine.room.roster import DeviceId, Roster
from desktop.engine.step import FINAL as FINAL
from desktop.engine.step import LOBBY as LOBBY
from desktop.engine.step import Step
from desktop.engine.table import Dealer, SeatId, Seating


class Paused(StrEnum):
    BY_HOST = "by-host"
    RESTORED = "restored"  # the host's program came back; waiting for the players
    SLEPT = "slept"  # the host's computer woke up


class Turn(Struct, frozen=True):
    """A seat that has taken a shared keyboard."""

    seat: SeatId
    since: RoomTime


class Room(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    game: str
    settings: dict[str, Settings]  # by game, so that switching games forgets nothing
    roster: Roster
    clock: Clock
    start_at: int | None = None  # the room runs itself, and starts with this many players

    state: GameState | None = None
    phase: str = LOBBY
    practice: bool = False
    games_started: int = 0
    started_with: tuple[SeatId, ...] = ()
    started_by: DeviceId | None = None
    first_step: int = 0  # of the latest game
    terms: str = ""  # its score is compared only with those that have the same
    forgotten: bool = False  # its secrets are gone, and it is to be reopened
    replayed_step: int | None = None  # with which a round that was cut short begins again

    step: int = 0
    step_key: str = LOBBY
    opened: RoomTime = 0
    turns: tuple[Turn, ...] = ()
    out_of_time: tuple[SeatId, ...] = ()  # whose turn at a shared keyboard ran out in this step

    paused: Paused | None = None
    paused_since: float = 0

    tonight: dict[str, int] = {}  # what the games played here have counted
    votes: dict[DeviceId, str] = {}
    horns_muted: bool = False
    succession: Succession = Succession()
    effects: tuple[Effect, ...] = ()  # that the host has yet to take out and commit

    @property
    def playing(self) -> bool:
        return self.phase not in (LOBBY, FINAL)


@dataclass(frozen=True, slots=True)
class Moment:
    """What the engine is told of the world outside it."""

    games: Games
    rng: Random
    now: float  # the host's monotonic clock
    bank: QuestionBank = field(default_factory=QuestionBank)
    shows: Mapping[DeviceId, frozenset[str]] = field(default_factory=dict)  # of those connected

    def game(self, room: Room) -> AnyGame:
        return self.games[room.game]

    def step(self, room: Room) -> Step:
        if room.state is None:
            return Step(key=LOBBY, phase=LOBBY)
        return self.game(room).step(room.state)

    def time(self, room: Room) -> RoomTime:
        return room.clock.time(self.now)

    def seating(self, room: Room) -> Seating:
        return self.game(room).seating(room.settings[room.game])

    def needs(self, room: Room) -> frozenset[str]:
        """What a device must be able to show to stay in the room."""
        game = self.game(room)
        needs = game.needs(room.settings[room.game], room.state, self.bank)
        return frozenset(needs if game.released else {room.game, *needs})

    def dealer(self, room: Room) -> Dealer:
        def all_can_show(feature: str) -> bool:
            unable = (
                device
                for device in room.roster.devices
                if feature not in device.shows or (device.declines_pictures and feature == PICTURES)
            )
            if any(room.roster.seats_of(device.id) for device in unable):
                return False
            return all(feature in each for each in self.shows.values())

        return Dealer(self.rng, self.bank, all_can_show)

    def with_state(self, room: Room, state: GameState) -> Room:
        effects = self.game(room).effects(room.state, state)
        return replace(room, state=state, effects=(*room.effects, *effects))
