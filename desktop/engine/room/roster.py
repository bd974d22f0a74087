"""Who is in the room: devices, and the seats that they hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.names import distinct
from desktop.engine.room.clock import RoomTime
from desktop.engine.table import CREW_SEATS, CrewId, Level, SeatId, Table

DeviceId = str

SAILS = 12
BOT_NAMES = (
    *("Lumen", "Photon", "Prism", "Nova", "Iris", "Vega"),
    *("Halo", "Lux", "Orion", "Spark", "Ray", "Aurora"),
)
_LEAVES_EVERYONE_IN_PLACE = frozenset({"accepted", "shows"})
# The roster's cached values, by what they depend on.
_OF_SEATS_ALONE = ("players", "by_seat", "_seats", "_seat_ids", "shared_devices")
_OF_PLACES = (*_OF_SEATS_ALONE, "present", "_tables")


class Seat(Struct, frozen=True, kw_only=True):
    id: SeatId
    name: str
    colour: int
    device: DeviceId | None  # None for the room's own bots, and once the seat is gone
    bot: bool = False
    level: Level | None = None  # set for the room's own bots alone
    shared: bool = False  # plays at a keyboard that others can see
    gone: bool = False  # released, but still named until the next game
    crew: CrewId = 0
    horns: int = 0  # how often it has sounded its own
    horn_at: RoomTime | None = None


class Moved(StrEnum):
    """What became of a claim, or of a seat that was claimed."""

    REFUSED = "claim-refused"
    SEAT_GONE = "seat-gone"
    SEAT_TAKEN = "seat-taken"


class Device(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A device that has done something. One that only watches is not listed."""

    id: DeviceId
    language: str | None = None
    away_since: float | None = None
    queued_as: str | None = None  # the name under which it waits for a seat
    bot: bool = False
    claim: SeatId | None = None  # the seat that it asks to take over
    moved: Moved | None = None  # until it asks for something else
    removed: bool = False
    kept_out: bool = False
    shows: tuple[str, ...] = ()
    declines_pictures: bool = False
    accepted: tuple[str, ...] = ()  # its latest actions, so that a repeat counts once
    awaited: bool = False  # it has yet to follow from an earlier host, and its id is its ticket's
    came_with: tuple[str, ...] = ()  # the parts of that ticket


class Roster(Struct, frozen=True, kw_only=True, dict=True):
    seats: tuple[Seat, ...] = ()
    devices: tuple[Device, ...] = ()
    owner: DeviceId | None = None  # the window that runs the room; it never loses the controls
    host: DeviceId | None = None
    host_acted: float = 0  # when the controls were last used, by the host's clock
    seats_given: int = 0
    capacity: int = CREW_SEATS  # this and the next are the chosen game's
    crews: int = 1
    closed: bool = False

    @cached_property
    def players(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.gone)

    @cached_property
    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.players if not self.is_away(seat))

    @cached_property
    def queue(self) -> tuple[Device, ...]:
        """Those who are here and wait for a seat, first come first."""
        return tuple([d for d in self.devices if d.queued_as and d.away_since is None])

    @cached_property
    def by_device(self) -> dict[DeviceId | None, Device]:
        return {device.id: device for device in self.devices}

    @cached_property
    def _seats(self) -> dict[DeviceId | None, tuple[Seat, ...]]:
        by_device: dict[DeviceId | None, tuple[Seat, ...]] = {}
        for seat in self.seats:
            by_device[seat.device] = (*by_device.get(seat.device, ()), seat)
        return by_device

    @cached_property
    def _seat_ids(self) -> dict[DeviceId | None, tuple[SeatId, ...]]:
        return {device: tuple([s.id for s in seats]) for device, seats in self._seats.items()}

    @cached_property
    def by_seat(self) -> dict[SeatId | None, Seat]:
        return {seat.id: seat for seat in self.players}

    @cached_property
    def _tables(self) -> dict[tuple[bool, tuple[SeatId, ...]], Table]:
        return {}

    @property
    def full(self) -> bool:
        return len(self.players) >= self.capacity

    def seat(self, id: SeatId | None) -> Seat | None:
        return self.by_seat.get(id)

    def seats_of(self, device: DeviceId) -> tuple[Seat, ...]:
        return self._seats.get(device, ())

    def seat_ids_of(self, device: DeviceId) -> tuple[SeatId, ...]:
        return self._seat_ids.get(device, ())

    def device(self, id: DeviceId | None) -> Device | None:
        return self.by_device.get(id)

    def is_host(self, device: DeviceId) -> bool:
        return device in (self.owner, self.host)

    def is_away(self, seat: Seat) -> bool:
        device = self.device(seat.device)
        return device is not None and device.away_since is not None

    def away_for(self, id: DeviceId | None, now: float) -> float | None:
        """None for one that is here. One that was never here has been away for ever."""
        device = self.device(id)
        if device is None:
            return float("inf")
        return None if device.away_since is None else now - device.away_since

    def namesake(self, device: Device) -> SeatId | None:
        """Someone who comes under an absent player's name is most likely that player."""
        name = device.queued_as
        return self._absent_by_name.get(name.casefold()) if name and not device.bot else None

    @cached_property
    def _absent_by_name(self) -> dict[str, SeatId]:
        return {s.name.casefold(): s.id for s in self.players if self.is_away(s) and not s.bot}

    @cached_property
    def shared_devices(self) -> frozenset[DeviceId]:
        return frozenset(seat.device for seat in self.seats if seat.shared and seat.device)

    def crew_sizes(self) -> dict[CrewId, int]:
        sizes = Counter(seat.crew for seat in self.players)
        return {crew: sizes[crew] for crew in range(self.crews)}

    def table(self, practice: bool = False, dealt_in: tuple[SeatId, ...] = ()) -> Table:
        """Those who are present or already playing, as far as there is room; people before bots."""
        if (practice, dealt_in) not in self._tables:
            self._tables[practice, dealt_in] = self._table(practice, set(dealt_in))
        return self._tables[practice, dealt_in]

    def _table(self, practice: bool, playing: set[SeatId]) -> Table:
        willing = (seat for seat in self.players if seat.id in playing or not self.is_away(seat))
        players: list[Seat] = []
        sizes: Counter[CrewId] = Counter()
        for seat in sorted(willing, key=lambda seat: (seat.id not in playing, seat.device is None)):
            sizes[seat.crew] += 1
            if sizes[seat.crew] <= self.capacity // self.crews:
                players.append(seat)
        players.sort(key=lambda seat: seat.id)
        devices = (self.device(seat.device) for seat in players if not seat.bot)
        return Table(
            seats=tuple(seat.id for seat in players),
            bots=frozenset(seat.id for seat in players if seat.bot),
            languages=frozenset(d.language for d in devices if d and d.language),
            practice=practice,
            own_bots=frozenset(seat.id for seat in players if seat.device is None),
            crews={seat.id: seat.crew for seat in players} if self.crews > 1 else {},
        )

    def with_device(self, id: DeviceId, **changes: object) -> Roster:
        """Every action comes through here, so what it leaves true is not worked out again."""
        by_id = {**self.by_device, id: replace(self.device(id) or Device(id=id), **changes)}
        moved = not _LEAVES_EVERYONE_IN_PLACE.issuperset(changes)
        still_true = _OF_SEATS_ALONE if moved else _OF_PLACES
        roster = self._changed(still_true, devices=tuple(by_id.values()))
        vars(roster)["by_device"] = by_id
        return roster

    def with_controls_used(self, now: float) -> Roster:
        return self._changed((*_OF_PLACES, "by_device"), host_acted=now)

    def _changed(self, still_true: tuple[str, ...], **changes: object) -> Roster:
        roster, known = replace(self, **changes), vars(self)
        vars(roster).update({name: known[name] for name in still_true if name in known})
        return roster

    def with_seat(self, id: SeatId, **changes: object) -> Roster:
        changed = tuple(replace(s, **changes) if s.id == id else s for s in self.seats)
        return replace(self, seats=changed)

    def keeping_devices(self, keep: Callable[[Device], bool]) -> Roster:
        return replace(self, devices=tuple(filter(keep, self.devices)))

    def seating(
        self,
        name: str,
        device: DeviceId | None,
        *,
        bot: bool = False,
        level: Level | None = None,
        shared: bool = False,
    ) -> Roster:
        # A player who has left is still on the final screen, in their colour.
        crowded = len(self.seats) >= SAILS
        colours = Counter(seat.colour for seat in (self.players if crowded else self.seats))
        sizes = self.crew_sizes()
        beside = self.seats_of(device) if device else ()
        crew = min(
            sizes,
            key=lambda c: (not beside or c != beside[0].crew or sizes[c] >= CREW_SEATS, sizes[c]),
        )
        seat = Seat(
            id=self.seats_given + 1,
            name=distinct(name, (seat.name for seat in self.seats)),
            colour=min(range(SAILS), key=colours.__getitem__),
            device=device,
            bot=bot,
            level=level,
            shared=shared,
            crew=crew,
        )
        roster = replace(self, seats=(*self.seats, seat), seats_given=seat.id)
        if device is None:
            return roster
        if not bot and self.owner is None and self.host is None:
            roster = replace(roster, host=device)
        return roster.with_device(device, queued_as=None, claim=None, moved=None, removed=False)

    def seating_bot(self, level: Level) -> Roster:
        taken = {seat.name for seat in self.seats}
        name = next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
        return self.seating(name, None, bot=True, level=level)

    def queueing(self, id: DeviceId, name: str, *, bot: bool) -> Roster:
        """To the back of the queue, unless it already has a place there."""
        roster, device = self, self.device(id)
        if device and device.queued_as is None:
            roster = replace(self, devices=(*(d for d in self.devices if d.id != id), device))
        return roster.with_device(id, queued_as=name, bot=bot, moved=None, removed=False)

    def seating_queue(self, mid_game: bool = False) -> Roster:
        """Seat those who wait, first come first. In mid-game, a namesake is asked who they are."""
        roster, free = self, 0 if self.closed else max(0, self.capacity - len(self.players))
        willing = (d for d in self.queue if not mid_game or self.namesake(d) is None)
        for device in islice(willing, free):
            roster = roster.seating(device.queued_as or "", device.id, bot=device.bot)
        return roster

    def without_gone(self) -> Roster:
        return replace(self, seats=self.players)
