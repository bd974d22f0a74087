"""Who is in which crew. A game sees a change from its next round."""

from msgspec.structs import replace

from desktop.engine.refusal import Refusal
from desktop.engine.room import actions
from desktop.engine.room.room import Moment, Room
from desktop.engine.room.roster import DeviceId, Roster
from desktop.engine.table import CREW_SEATS, CrewId, SeatId, Seating


def act(room: Room, device: DeviceId, action: actions.CrewAction, moment: Moment) -> Room | Refusal:
    roster = room.roster
    if isinstance(action, actions.DealCrews):
        seats = [seat.id for seat in roster.players]
        if action.shuffle:
            moment.rng.shuffle(seats)
            roster = _dealt(roster, {seat: n % roster.crews for n, seat in enumerate(seats)})
        return replace(room, roster=_evened(roster))
    seat, sizes = roster.seat(action.seat), roster.crew_sizes()
    if seat is None:
        return Refusal.NO_SUCH_SEAT
    if not roster.is_host(device) and seat.device != device:
        return Refusal.NOT_YOUR_SEAT
    if action.crew not in sizes or (room.playing and not roster.is_host(device)):
        return Refusal.NOT_NOW
    if action.swap is not None:
        other = roster.seat(action.swap)
        if not roster.is_host(device):
            return Refusal.NOT_HOST
        if other is None or other.crew != action.crew:
            return Refusal.NO_SUCH_SEAT
        return replace(room, roster=_dealt(roster, {seat.id: other.crew, other.id: seat.crew}))
    if action.crew != seat.crew and sizes[action.crew] >= CREW_SEATS:
        return Refusal.CREW_FULL
    return replace(room, roster=roster.with_seat(seat.id, crew=action.crew))


def fitted(roster: Roster, seating: Seating) -> Roster:
    """To the chosen game. Nobody loses a seat: any beyond its number wait out its games."""
    if (roster.capacity, roster.crews) == (seating.most, seating.crews):
        return roster
    roster = replace(roster, capacity=seating.most, crews=seating.crews)
    return _evened(_dealt(roster, {seat.id: seat.crew % seating.crews for seat in roster.seats}))


def _evened(roster: Roster) -> Roster:
    """The latest to come leave the largest crews for the smallest."""
    members = {
        c: [seat.id for seat in roster.players if seat.crew == c] for c in range(roster.crews)
    }
    while True:
        smallest, largest = (pick(members.values(), key=len) for pick in (min, max))
        if len(largest) - len(smallest) <= 1:
            return _dealt(roster, {seat: crew for crew, seats in members.items() for seat in seats})
        smallest.append(largest.pop())


def _dealt(roster: Roster, crews: dict[SeatId, CrewId]) -> Roster:
    seats = tuple(replace(seat, crew=crews.get(seat.id, seat.crew)) for seat in roster.seats)
    return replace(roster, seats=seats)
