"""Who may act in the open step, and when it ends, for private and shared keyboards alike."""

from functools import cached_property

from desktop.engine.room.clock import RoomTime, after
from desktop.engine.room.room import Moment, Room, Turn
from desktop.engine.room.roster import DeviceId, Seat
from desktop.engine.table import SeatId

_SPARE_TURNS = 2  # for talking it over, and for passing the keyboard


class OpenStep:
    """The room's open step at one moment."""

    def __init__(self, room: Room, moment: Moment) -> None:
        self.room, self._now = room, moment.now
        self.step = step = moment.step(room)
        self.time = moment.time(room)
        unattended = step.unattended_seconds if room.start_at is not None else None
        self.seconds = step.seconds if unattended is None else unattended
        self.deadline = self.deadline_from(room.opened)
        self.late = self.deadline is not None and self.time >= self.deadline
        self.ripe = self.time >= after(room.opened, step.shortest)
        self._shared = room.roster.shared_devices if step.secret else frozenset()

    def deadline_from(self, start: RoomTime) -> RoomTime | None:
        return None if self.seconds is None else after(start, self.seconds)

    @cached_property
    def last_call(self) -> RoomTime | None:
        """With no host to close the step, a shared keyboard must not hold it open for good."""
        if self.room.start_at is None or self.seconds is None or not self._shared:
            return None
        turns = sum(seat.device in self._shared for seat in self.room.roster.seats)
        return after(self.room.opened, self.seconds * (turns + _SPARE_TURNS))

    def off_the_clock(self, device: DeviceId | None) -> bool:
        """Whether this device's seats have their own time in place of the room's deadline."""
        return device in self._shared

    @cached_property
    def anyone_on_the_clock(self) -> bool:
        people = (seat for seat in self.room.roster.players if seat.device)
        return not self._shared or any(seat.device not in self._shared for seat in people)

    @cached_property
    def acting(self) -> tuple[Seat, ...]:
        """The seats that may still move."""
        if self.last_call is not None and self.time >= self.last_call:
            return ()
        seats = filter(None, map(self.room.roster.by_seat.get, self.step.acting))
        if not self.late and not self.room.out_of_time:
            return tuple(seats)
        return tuple(
            seat
            for seat in seats
            if seat.id not in self.room.out_of_time
            and (not self.late or self.off_the_clock(seat.device))
        )

    @cached_property
    def _acting_by_device(self) -> dict[DeviceId | None, tuple[Seat, ...]]:
        by_device: dict[DeviceId | None, tuple[Seat, ...]] = {}
        for seat in self.acting:
            by_device[seat.device] = (*by_device.get(seat.device, ()), seat)
        return by_device

    @property
    def deserted(self) -> bool:
        """All who are still to move have been away for as long as the step will wait."""
        patience, room = self.step.patience, self.room
        if patience is None or not self.acting or self.time < after(room.opened, patience):
            return False
        away = (
            room.roster.away_for(s.device, self._now) if s.device else None for s in self.acting
        )
        return all(each is not None and each * room.clock.speed >= patience for each in away)

    def acting_at(self, device: DeviceId) -> tuple[Seat, ...]:
        return self._acting_by_device.get(device, ())

    def turn_at(self, device: DeviceId) -> Turn | None:
        if not self.room.turns:
            return None
        seats = self.room.roster.seat_ids_of(device)
        return next((turn for turn in self.room.turns if turn.seat in seats), None)

    def behind_curtain(self, device: DeviceId) -> bool:
        return self.off_the_clock(device) and not self.step.together

    def seat_at(self, device: DeviceId) -> SeatId | None:
        """The one seat whose secrets this device is shown."""
        roster = self.room.roster
        if device not in roster.shared_devices:
            seats = roster.seat_ids_of(device)
            return seats[0] if seats else None
        if turn := self.turn_at(device):
            return turn.seat
        acting = self.acting_at(device)
        # Where a seat has something private to see, it is shown only to whoever asks for it.
        if not acting or self.behind_curtain(device) or self.step.private:
            return None
        return acting[0].id

    def may_move(self, seat: Seat) -> bool:
        if seat.device is not None and self.behind_curtain(seat.device):
            return self.is_acting(seat) and self.seat_at(seat.device) == seat.id
        return self.is_acting(seat)

    def is_acting(self, seat: Seat) -> bool:
        if self.late or self.room.out_of_time:
            return seat in self.acting
        return seat.id in self.step.acting

    @property
    def over(self) -> bool:
        if self.step.collects:
            return self.ripe and not self.acting
        return self.late

    @property
    def host_may_go_on(self) -> bool:
        """Never a function of who has answered, which would tell the host just that."""
        if not self.room.playing or not self.ripe:
            return False
        if self.step.host_may_end or self.seconds is None:
            return True
        return bool(self._shared) and (self.late or not self.anyone_on_the_clock)

    def next_change(self) -> RoomTime | None:
        """The next time at which the step may end, a bot may move or a view may change."""
        opened = self.room.opened
        times = [
            self.deadline,
            self.last_call,
            after(opened, self.step.shortest),
            after(opened, self.step.bot_pause),
            after(opened, self.step.patience or 0),
            *(self.deadline_from(turn.since) for turn in self.room.turns),
        ]
        return min((t for t in times if t is not None and t > self.time), default=None)
