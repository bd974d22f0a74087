"""Coming and going: who has a seat, and who waits for one."""

from msgspec.structs import replace

from desktop.engine.names import clean_name, distinct
from desktop.engine.refusal import Refusal
from desktop.engine.room import actions, succession
from desktop.engine.room.room import Moment, Room
from desktop.engine.room.roster import DeviceId, Moved, Roster
from desktop.engine.table import SeatId

MOST_ABSENT_GUESTS = 50  # devices with no seat that are remembered while away


def act(room: Room, device: DeviceId, action: actions.SeatAction, moment: Moment) -> Room | Refusal:
    roster = room.roster
    match action:
        case actions.Sit():
            return _sit(room, device, action)
        case actions.AddPlayer(typed):
            name = clean_name(typed)
            if isinstance(name, Refusal):
                return name
            refusal = no_seat_for(room, device)
            return refusal or replace(room, roster=roster.seating(name, device, shared=True))
        case actions.AddBot(level):
            return no_seat_for(room, device) or replace(room, roster=roster.seating_bot(level))
        case actions.Leave(seat):
            return _leave(room, device, seat, moment)
        case actions.Speak(language):
            return replace(room, roster=roster.with_device(device, language=language))
        case actions.Remove():
            return _remove(room, device, action, moment)
        case actions.Rename(seat, typed):
            return _rename(room, seat, typed) if roster.seat(seat) else Refusal.NO_SUCH_SEAT
        case actions.CloseRoom(closed):
            return replace(room, roster=replace(roster, closed=closed))
        case actions.LetBackIn():
            devices = tuple(replace(each, kept_out=False) for each in roster.devices)
            return replace(room, roster=replace(roster, devices=devices))


def arrive(room: Room, device: DeviceId, shows: frozenset[str] = frozenset()) -> Room:
    if room.roster.device(device) is None:
        return room
    roster = room.roster.with_device(device, away_since=None, shows=tuple(sorted(shows)))
    return replace(room, roster=roster)


def depart(room: Room, device: DeviceId, now: float) -> Room:
    """A lost connection keeps its seat, and its place in the queue."""
    room = succession.withdrawn(room, device)
    if room.roster.device(device) is None:
        return room
    roster = room.roster.with_device(device, away_since=now, claim=None)
    needed = {roster.owner, roster.host, *(seat.device for seat in roster.seats)}
    absent = [
        d.id
        for d in roster.devices
        if d.away_since is not None and d.id not in needed and not d.kept_out
    ]
    forgotten = set(absent[:-MOST_ABSENT_GUESTS])
    return replace(room, roster=roster.keeping_devices(lambda d: d.id not in forgotten))


def make_room(room: Room, moment: Moment) -> Room:
    """Between games, the room's own bot and then an absent player yield to someone who is here."""
    roster = room.roster
    if roster.closed or not roster.queue:
        return room
    bots = [seat for seat in reversed(roster.players) if seat.device is None]
    absent = [
        seat for seat in roster.players if roster.is_away(seat) and seat.device != roster.owner
    ]
    absent.sort(key=lambda seat: -(roster.away_for(seat.device, moment.now) or 0))
    yielding = [*(() if all(device.bot for device in roster.queue) else bots), *absent]
    if len(roster.players) - len(yielding) >= roster.capacity:
        return room
    seat = yielding[0]
    room = release(room, seat.id, moment)
    roster = room.roster
    if seat.device and not roster.seats_of(seat.device):
        roster = roster.queueing(seat.device, seat.name, bot=seat.bot)
        roster = _without_controls(roster, seat.device)
    # The seat is for a person, even if a bot has waited longer.
    first = min(roster.queue, key=lambda device: device.bot)
    if not roster.full:
        roster = roster.seating(first.queued_as or "", first.id, bot=first.bot)
    return replace(room, roster=roster)


def no_seat_for(room: Room, id: DeviceId) -> Refusal | None:
    """Why this device cannot add one."""
    roster, device = room.roster, room.roster.device(id)
    shut_out = (device and device.kept_out) or (roster.closed and not roster.is_host(id))
    if room.playing or shut_out:
        return Refusal.NOT_NOW
    return Refusal.ROOM_FULL if roster.full else None


def _sit(room: Room, id: DeviceId, sit: actions.Sit) -> Room | Refusal:
    name, roster = clean_name(sit.name), room.roster
    if isinstance(name, Refusal):
        return name
    if seats := roster.seats_of(id):
        return room if room.playing else _rename(room, seats[0].id, name)
    if (device := roster.device(id)) and device.kept_out:
        return Refusal.NOT_NOW
    # Everyone queues, and is seated as soon as there is a place and no game is on.
    return replace(room, roster=roster.queueing(id, name, bot=sit.bot))


def _rename(room: Room, id: SeatId, typed: str) -> Room | Refusal:
    name = clean_name(typed)
    if isinstance(name, Refusal):
        return name
    others = (seat.name for seat in room.roster.seats if seat.id != id)
    return replace(room, roster=room.roster.with_seat(id, name=distinct(name, others)))


def _leave(room: Room, device: DeviceId, seat: SeatId | None, moment: Moment) -> Room | Refusal:
    own = room.roster.seat_ids_of(device)
    if seat is not None:
        return release(room, seat, moment) if seat in own else Refusal.NOT_YOUR_SEAT
    for seat in own:
        room = release(room, seat, moment)
    roster = room.roster.with_device(device, queued_as=None, claim=None, moved=None)
    return replace(room, roster=_without_controls(roster, device))


def _without_controls(roster: Roster, device: DeviceId) -> Roster:
    if roster.host != device:
        return roster
    people = (seat for seat in roster.players if not seat.bot)
    next_host = min(people, key=roster.is_away, default=None)
    return replace(roster, host=next_host.device if next_host and not roster.owner else None)


def _remove(room: Room, host: DeviceId, remove: actions.Remove, moment: Moment) -> Room | Refusal:
    seat = room.roster.seat(remove.seat)
    if seat is None:
        return Refusal.NO_SUCH_SEAT
    room = release(room, seat.id, moment)
    roster = room.roster
    if seat.device in (None, host, roster.owner) or roster.seats_of(seat.device):
        return room
    roster = roster.with_device(seat.device, removed=True, kept_out=remove.keep_out)
    return replace(
        room, roster=replace(roster, host=None) if roster.host == seat.device else roster
    )


def release(room: Room, seat: SeatId, moment: Moment) -> Room:
    """A seat that played stays named for the scores; one taken since then leaves no trace."""
    roster = room.roster.with_seat(seat, gone=True, device=None, level=None)
    for claimant in (device.id for device in room.roster.devices if device.claim == seat):
        roster = roster.with_device(claimant, claim=None, moved=Moved.SEAT_GONE)
    if room.state is None or seat not in room.started_with:
        others = tuple(other for other in roster.seats if other.id != seat)
        return replace(room, roster=replace(roster, seats=others))
    state = moment.game(room).release(room.state, seat) if room.playing else room.state
    return replace(room, roster=roster, state=state)
