"""Where a device stands in the room, as its view tells it."""

from collections.abc import Container

from msgspec.structs import replace

from desktop.engine.room import tickets
from desktop.engine.room.open_step import OpenStep
from desktop.engine.room.room import Room
from desktop.engine.room.roster import Device, DeviceId
from desktop.engine.room.view import Me, Watching


def me_of(device: Device, now: OpenStep, ticket_holders: Container[DeviceId | None]) -> Me:
    room, id = now.room, device.id
    roster, heir, acting = room.roster, room.succession.heir, now.acting_at(id)
    me = Me(
        seats=roster.seat_ids_of(id),
        seat=now.seat_at(id),
        acting=acting[0].id if acting else None,
        host=roster.is_host(id),
        claim=device.claim,
        moved=device.moved,
        kept_out=device.kept_out,
        vote=room.votes.get(id, ""),
        declines_pictures=device.declines_pictures,
        heir=heir is not None and heir.device == id,
        ticket=tickets.ticket(room, device) if id in ticket_holders else None,
    )
    if id in roster.shared_devices:
        me = _at_shared_keyboard(me, id, now)
    return _watching(me, device, room) if device.removed or device.queued_as else me


def stands_out(me: Me) -> bool:
    """Whether a seated device may have powers or notices that the other players lack."""
    return bool(
        me.host or me.shared or me.kept_out or me.moved or me.watching or me.claim is not None
    )


def _at_shared_keyboard(me: Me, id: DeviceId, now: OpenStep) -> Me:
    if not now.behind_curtain(id):
        return replace(me, shared=True)
    seat, acting = me.seat, [each.id for each in now.acting_at(id)]
    return replace(
        me,
        shared=True,
        acting=seat if seat in acting else None,
        curtain=acting[0] if acting and seat is None else None,
        first_turn=seat is None and len(acting) == len(me.seats),
    )


def _watching(me: Me, device: Device, room: Room) -> Me:
    why = Watching.FULL if room.roster.full or room.roster.closed else Watching.STARTED
    return replace(
        me,
        watching=Watching.REMOVED if device.removed else why,
        namesake=room.roster.namesake(device) if room.playing else None,
    )
