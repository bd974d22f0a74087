"""The one filter between a room and a device (invariant 1)."""

from collections import Counter
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.games import GameView
from desktop.engine.memo import keeping_last
from desktop.engine.room import controls, flow, succession, tickets
from desktop.engine.room.clock import RoomTime
from desktop.engine.room.heirs import Volunteer
from desktop.engine.room.me import me_of
from desktop.engine.room.open_step import OpenStep
from desktop.engine.room.powers import powers_of
from desktop.engine.room.room import LOBBY, Moment, Room
from desktop.engine.room.roster import Device, DeviceId, Seat
from desktop.engine.room.saying import Narrator
from desktop.engine.room.view import (
    RELEASED_POWERS,
    Countdown,
    Heir,
    Me,
    Player,
    Power,
    SuccessionView,
    View,
)
from desktop.engine.table import SeatId

MOST_NAMED_IN_QUEUE = 24  # or each arrival at a full room would be news to all


class Surroundings(Struct, frozen=True, kw_only=True):
    """What a view says of the host's machine. None of it is saved with the room."""

    invite: str | None = None
    best: int | None = None
    unsaved: bool = False


class Untimed(Struct, frozen=True):
    """A view whose clock is still in room time, so that it stays equal while nothing happens."""

    view: View
    opened: RoomTime
    deadline: RoomTime | None


class ViewFilter:
    """What each device may see of one room at one moment."""

    def __init__(self, room: Room, moment: Moment, surroundings: Surroundings) -> None:
        self._room, self._moment, self._surroundings = room, moment, surroundings
        self._now = now = OpenStep(room, moment)
        self._game = game = moment.game(room)
        self._ticket_holders = tickets.holders(room)
        self._plays = None if room.state is None else game.views(room.state)
        self._seatless: dict[tuple[Me, tuple[Power, ...]], Untimed] = {}
        self._players_powers: tuple[Power, ...] | None = None
        self._clocks: dict[tuple[RoomTime, RoomTime | None], Countdown] = {}
        roster, settings = room.roster, room.settings[room.game]
        view = View(
            phase=room.phase,
            step=room.step,
            room_id=room.id,
            room=room.name,
            game=room.game,
            games=tuple(moment.games),
            invite=surroundings.invite,
            players=_players(room, moment),
            paused=room.paused,
            collecting=now.step.collects,
            waiting=now.late and now.anyone_on_the_clock,
            practice=room.practice,
            settings=game.public_settings(settings),
            fewest_players=moment.seating(room).fewest,
            lobby=game.lobby(settings, roster.table(), moment.bank)
            if room.phase == LOBBY
            else None,
            play=self._as_it_stands(self._plays(None)) if self._plays else None,
            best=surroundings.best,
            may=(Power.SIT,),
            capacity=roster.capacity,
            crews=roster.crews,
            queue=tuple(device.queued_as or "" for device in roster.queue[:MOST_NAMED_IN_QUEUE]),
            obstacle=None if room.playing else flow.obstacle(room, moment),
            closed=roster.closed,
            horns_muted=room.horns_muted,
            replayed=room.step == room.replayed_step,
            tonight=room.tonight,
            votes=dict(Counter(room.votes.values())),
            succession=_succession(room, now.time),
        )
        timed = now.anyone_on_the_clock and not now.late
        self.bare = Untimed(view, room.opened, now.deadline if timed else None)

    @cached_property
    def public(self) -> View:
        return self.as_sent(self.bare, says=True)

    def unworded(self, id: DeviceId) -> Untimed:
        """Enough to tell whether a device has news. Seatless ones that stand alike share one."""
        bare, device = self.bare, self._room.roster.device(id)
        if device is None:
            return bare
        me = me_of(device, self._now, self._ticket_holders)
        may = self._may(device, me)
        if not me.seats and not me.host:
            if (me, may) not in self._seatless:
                self._seatless[me, may] = replace(bare, view=replace(bare.view, me=me, may=may))
            return self._seatless[me, may]
        view = replace(bare.view, me=me, may=may, play=self._play(id, me))
        if self._claims and controls.answers_claims(self._room.roster, id):
            view = replace(view, claims=self._claims)
        if me.host:
            view = self._for_host(id, view)
        if self._now.off_the_clock(id):
            return self._in_own_time(id, view)
        return Untimed(view, bare.opened, bare.deadline)

    def _for_host(self, id: DeviceId, view: View) -> View:
        room = self._room
        kept_out = sum(each.kept_out for each in room.roster.devices)
        settings, unsaved = room.settings[room.game], self._surroundings.unsaved
        view = replace(view, settings=settings, unsaved=unsaved, kept_out=kept_out)
        if view.succession and self._game.private and succession.may_pick(room, id):
            volunteers = tuple(map(_heir, room.succession.volunteers))
            view = replace(view, succession=replace(view.succession, volunteers=volunteers))
        return view

    def _in_own_time(self, id: DeviceId, view: View) -> Untimed:
        now = self._now
        view, turn = replace(view, waiting=not now.acting_at(id)), now.turn_at(id)
        if turn is None:
            return Untimed(view, self.bare.opened, None)
        return Untimed(view, turn.since, now.deadline_from(turn.since))

    def as_sent(self, untimed: Untimed, says: bool) -> View:
        """One that says nothing in its hello is sent no value that the first release lacked."""
        view, opened, deadline = untimed.view, untimed.opened, untimed.deadline
        clock = self._clocks.get((opened, deadline)) or self._countdown(opened, deadline)
        if says:
            return replace(view, clock=clock, says=self._narrator.says(view))
        games = tuple(name for name, game in self._moment.games.items() if game.released)
        may = tuple(power for power in view.may if power in RELEASED_POWERS)
        return replace(view, clock=clock, games=games, may=may, me=replace(view.me, ticket=None))

    def _countdown(self, opened: RoomTime, deadline: RoomTime | None) -> Countdown:
        """In real seconds, and never a time of day (invariant 5)."""
        clock, time = self._room.clock, self._now.time
        left = None if deadline is None else clock.real_seconds(deadline - time)
        elapsed = clock.real_seconds(time - opened)
        self._clocks[opened, deadline] = Countdown(left=left, elapsed=elapsed, speed=clock.speed)
        return self._clocks[opened, deadline]

    @cached_property
    def _narrator(self) -> Narrator:
        return Narrator(self.bare.view, self._moment.games)

    @cached_property
    def _claims(self) -> tuple[int, ...]:
        return tuple(d.claim for d in self._room.roster.devices if d.claim is not None)

    def _play(self, id: DeviceId, me: Me) -> GameView | None:
        game, room = self._game, self._room
        if self._plays is None:
            return None
        if me.shared and me.seat is not None and self._now.step.together:
            # The whole table watches a move that is made aloud, so it shows nobody's receipts.
            play = game.view(game.seal(room.state, me.seat), me.seat)
        else:
            play = self._plays(me.seat)
        if me.seat is None and self._now.behind_curtain(id):
            play = game.between_turns(play)
        if me.host and succession.leads(room, id):
            play = game.leaders_view(room.state, play, me.seats)
        return self._as_it_stands(play)

    def _as_it_stands(self, play: GameView) -> GameView:
        shown: GameView = self._game.while_paused(play) if self._room.paused else play
        return shown

    def _may(self, device: Device, me: Me) -> tuple[Power, ...]:
        """They are the same for every player at a keyboard of their own."""
        if me.host or me.shared or not me.seats or device.kept_out:
            return self._powers(device, me)
        if self._players_powers is None:
            self._players_powers = self._powers(device, me)
        return self._players_powers

    def _powers(self, device: Device, me: Me) -> tuple[Power, ...]:
        can_start = self.bare.view.obstacle is None
        return powers_of(device, me, self._room, self._moment, self._now, can_start)


def _succession(room: Room, time: RoomTime) -> SuccessionView | None:
    now = room.succession
    if not now.key:
        return None
    return SuccessionView(
        term=now.term,
        heir=_heir(now.heir) if now.heir else None,
        earlier=now.earlier,
        host_name=now.host_name,
        awaited=succession.awaited(room) if now.gathering else 0,
        news=now.news if time < now.news_until else None,
    )


def _heir(volunteer: Volunteer) -> Heir:
    return Heir(volunteer.name, volunteer.address)


def _players(room: Room, moment: Moment) -> tuple[Player, ...]:
    roster, needs = room.roster, moment.needs(room)
    host = roster.host or roster.owner
    hosts_seat = next((seat.id for seat in roster.seats if host and seat.device == host), None)
    dealt_in = set(roster.table().seats if room.phase == LOBBY else room.started_with)

    away = {device.id for device in roster.devices if device.away_since is not None}
    outdated = {device.id for device in roster.devices if not needs.issubset(device.shows)}
    return _listed(roster.seats, hosts_seat, dealt_in, away, outdated)


@keeping_last
def _listed(
    seats: tuple[Seat, ...],
    hosts_seat: SeatId | None,
    dealt_in: set[SeatId],
    away: set[DeviceId],
    outdated: set[DeviceId],
) -> tuple[Player, ...]:
    return tuple(
        Player(
            seat=seat.id,
            name=seat.name,
            colour=seat.colour,
            host=seat.id == hosts_seat,
            bot=seat.bot,
            level=seat.level,
            away=seat.device in away,
            gone=seat.gone,
            crew=seat.crew,
            horns=seat.horns,
            benched=seat.id not in dealt_in,
            outdated=seat.device in outdated,
        )
        for seat in seats
    )
