"""How a device is known, and how it keeps its seats at a host that never saw its token."""

import hashlib
import re
from functools import lru_cache

from msgspec.structs import replace

from desktop.engine.room.room import Room
from desktop.engine.room.roster import Device, DeviceId

_MOST_PARTS = 5
_PART = re.compile(r"[0-9a-f]{32}")


def device_id(token: str) -> DeviceId:
    """A digest, so that a saved game holds nobody's token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def token_for(token: str, room_id: str, term: int) -> str:
    """The one that an app shows a host. No heir can work the first host's out of it."""
    return hashlib.sha256(f"{term} {room_id} {token}".encode()).hexdigest() if term else token


def holders(room: Room) -> set[DeviceId | None]:
    """Anyone else has nothing to keep, and comes to the next host as a newcomer."""
    roster, heir = room.roster, room.succession.heir
    if not room.succession.key:
        return set()
    seated = (seat.device for seat in roster.seats)
    return {roster.owner, roster.host, heir.device if heir else None, *seated}


def ticket(room: Room, device: Device) -> str:
    """This host's part, and earlier hosts' too, should another of their heirs have the room."""
    return _whole(room.succession.secret, device.id, device.came_with)


def joined(*tickets: str | None) -> str | None:
    parts = dict.fromkeys(part for ticket in tickets if ticket for part in ticket.split("."))
    return ".".join([*filter(_PART.fullmatch, parts)][:_MOST_PARTS]) or None


def id_at_heir(room: Room, device: Device) -> DeviceId:
    """One that has yet to follow from the last host holds no newer ticket."""
    return device.id if device.awaited else device_id(_own_part(room.succession.secret, device.id))


def redeemed(room: Room, id: DeviceId, ticket: str) -> Room:
    """A ticket works once, so the host that made it cannot use it to look at a seat's secrets."""
    parts = [part for part in ticket.split(".")[:_MOST_PARTS] if _PART.fullmatch(part)]
    for part in () if room.roster.seats_of(id) else parts:
        holder = room.roster.device(device_id(part))
        if holder and holder.awaited:
            room = renamed(room, holder.id, id)
            break
    if (device := room.roster.device(id)) is None:
        return room
    own = _own_part(room.succession.secret, id)
    kept = tuple(dict.fromkeys(part for part in (*parts, *device.came_with) if part != own))
    return replace(room, roster=room.roster.with_device(id, came_with=kept[: _MOST_PARTS - 1]))


def renamed(room: Room, old: DeviceId, new: DeviceId) -> Room:
    """The same device, with all that it holds, under the id of another token."""

    def now(id: DeviceId | None) -> DeviceId | None:
        return new if id == old else id

    roster = room.roster.keeping_devices(lambda device: device.id != new)
    roster = replace(
        roster,
        seats=tuple(replace(seat, device=now(seat.device)) for seat in roster.seats),
        devices=tuple(
            replace(d, id=new, awaited=False) if d.id == old else d for d in roster.devices
        ),
        owner=now(roster.owner),
        host=now(roster.host),
    )
    return replace(room, roster=roster, started_by=now(room.started_by))


@lru_cache(maxsize=256)  # it is in each of a device's views
def _whole(secret: str, device: DeviceId, earlier: tuple[str, ...]) -> str:
    return ".".join((_own_part(secret, device), *earlier))


@lru_cache(maxsize=256)
def _own_part(secret: str, device: DeviceId) -> str:
    return hashlib.blake2b(device.encode(), key=secret.encode(), digest_size=16).hexdigest()
