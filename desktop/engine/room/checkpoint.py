"""The room as its heir would open it: only what is public (invariants 1 and 2)."""

from msgspec.structs import replace

from desktop.engine.room import acting, tickets
from desktop.engine.room.clock import Clock
from desktop.engine.room.heirs import Succession, Volunteer
from desktop.engine.room.room import Moment, Paused, Room
from desktop.engine.room.roster import Device, DeviceId, Roster
from desktop.engine.room.succession import MOST_OTHER_HOSTS

_STEPS_SKIPPED = 1000  # the lost host may have opened a few of which its heir never heard


def edition(room: Room) -> tuple[object, ...]:
    """A new checkpoint is due when this changes. No move changes it, as that would time one."""
    roster, succession = room.roster, room.succession
    return (
        (room.step, room.game, room.settings, room.paused is Paused.BY_HOST, room.horns_muted),
        (roster.seats, roster.host, roster.closed, succession.heir, succession.heirs_term),
    )


def checkpoint(room: Room, heir: Volunteer, address: str | None, moment: Moment) -> Room:
    """`address` is this host's. Fields are named one by one, so that a new one stays behind."""
    public = acting.forgotten(replace(room, step=room.step + _STEPS_SKIPPED), moment)
    holders = tickets.holders(room)
    ids: dict[DeviceId | None, DeviceId] = {
        device.id: tickets.id_at_heir(room, device)
        for device in room.roster.devices
        if device.id in holders
    }
    roster = _roster(room.roster, ids, heir)
    if moment.game(room).private and room.state is not None:  # its teacher may come back to it
        roster = replace(roster, host=ids.get(room.started_by, roster.host))
    return Room(
        id=room.id,
        name=room.name,
        game=room.game,
        settings=room.settings,
        roster=roster,
        clock=Clock(room.clock.speed),
        start_at=room.start_at,
        state=public.state,
        forgotten=public.forgotten,
        replayed_step=public.replayed_step,
        phase=room.phase,
        practice=room.practice,
        games_started=room.games_started,
        started_with=room.started_with,
        started_by=ids.get(room.started_by),
        first_step=room.first_step,
        terms=room.terms,
        step=public.step,
        step_key=room.step_key,
        paused=Paused.BY_HOST if room.paused is Paused.BY_HOST else None,
        tonight=room.tonight,
        horns_muted=room.horns_muted,
        succession=_succession(room, heir, address),
    )


def _roster(roster: Roster, ids: dict[DeviceId | None, DeviceId], heir: Volunteer) -> Roster:
    return Roster(
        seats=tuple(replace(s, device=ids.get(s.device), horn_at=None) for s in roster.seats),
        devices=tuple(
            Device(
                id=ids[each.id],
                awaited=True,
                language=each.language,
                bot=each.bot,
                shows=each.shows,
                declines_pictures=each.declines_pictures,
            )
            for each in roster.devices
            if each.id in ids
        ),
        owner=ids[heir.device],
        host=None if roster.host == roster.owner else ids.get(roster.host),
        seats_given=roster.seats_given,
        capacity=roster.capacity,
        crews=roster.crews,
        closed=roster.closed,
    )


def _succession(room: Room, heir: Volunteer, address: str | None) -> Succession:
    now, owner = room.succession, room.roster.owner
    others = dict.fromkeys(each for each in (*now.other_hosts, address) if each)
    return Succession(
        key=now.key,
        term=now.heirs_term,
        host_name=heir.name,
        earlier=address,
        other_hosts=tuple(each for each in others if each != heir.address)[-MOST_OTHER_HOSTS:],
        gathering=True,
        lost_seats=room.roster.seat_ids_of(owner) if owner else (),
    )
