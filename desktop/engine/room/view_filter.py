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
from desktop.engine.room.me import me_of, stands_out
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
from desktop.engine.room.view_parts import Parted, Untimed, Unworded
from desktop.engine.table import SeatId

MOST_NAMED_IN_QUEUE = 24  # or each arrival at a full room would be news to all


class Surroundings(Struct, frozen=True, kw_only=True):
    """What a view says of the host's machine. None of it is saved with the room."""

    invite: str | None = None
    best: int | None = None
    unsaved: bool = False


class ViewFilter:
    """What each device may see of one room at one moment."""

    def __init__(self, room: Room, moment: Moment, surroundings: Surroundings) -> None:
        self._room, self._moment, self._surroundings = room, moment, surroundings
        self._now = now = OpenStep(room, moment)
        self._game = game = moment.game(room)
        self._ticket_holders = tickets.holders(room)
        self._plays = None if room.state is None else game.views(room.state)
        self._seatless: dict[tuple[Me, tuple[Power, ...]], Unworded] = {}
        self._for_most: Untimed | None = None
        # By identity. Each is held beside its words, so that its id stays its own.
        self._worded: dict[tuple[int, bool], tuple[Unworded, View]] = {}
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
        play = self._as_it_stands(self._plays(None)) if self._plays else None
        self._common = Untimed(view, room.opened, now.deadline if timed else None)
        self.bare = Unworded(self._common, Me(), play)
        self._benched = {player.seat for player in view.players if player.benched}
        self._claims = tuple([d.claim for d in roster.devices if d.claim is not None])

    @cached_property
    def public(self) -> View:
        return self.as_sent(self.bare, says=True).whole()

    def unworded(self, id: DeviceId) -> Unworded:
        roster = self._room.roster
        if (device := roster.device(id)) is None:
            return self.bare
        me = me_of(device, self._now, self._ticket_holders)
        if not me.seats and not me.host:
            return self._for_seatless(device, me)
        claims = self._claims if self._claims and controls.answers_claims(roster, id) else ()
        if claims or stands_out(me) or me.seat in self._benched:
            shared = self._for_player(device, me, claims)
        else:
            shared = self._for_most = self._for_most or self._for_player(device, me, ())
        return Unworded(shared, me, self._play(id, me))

    def _for_seatless(self, device: Device, me: Me) -> Unworded:
        may = self._powers(device, me)
        if (me, may) not in self._seatless:
            shared = replace(self._common, view=replace(self._common.view, may=may))
            self._seatless[me, may] = Unworded(shared, me, self.bare.play)
        return self._seatless[me, may]

    def _for_player(self, device: Device, me: Me, claims: tuple[SeatId, ...]) -> Untimed:
        view = replace(self._common.view, may=self._powers(device, me), claims=claims)
        if me.host:
            view = self._for_host(device.id, view)
        if self._now.off_the_clock(device.id):
            return self._in_own_time(device.id, view)
        return replace(self._common, view=view)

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
            return Untimed(view, self._common.opened, None)
        return Untimed(view, turn.since, now.deadline_from(turn.since))

    def as_sent(self, unworded: Unworded, says: bool) -> Parted:
        """One that says nothing in its hello is sent no value that the first release lacked."""
        me, play, key = unworded.me, unworded.play, (id(unworded.shared), says)
        if (known := self._worded.get(key)) is None:
            known = self._worded[key] = unworded, self._shared_as_sent(unworded, says)
        if says:
            return Parted(known[1], me, play, *self._narrator.for_one(known[1], me, play))
        return Parted(known[1], replace(me, ticket=None), play)

    def _shared_as_sent(self, first: Unworded, says: bool) -> View:
        view = replace(first.shared.view, clock=self._countdown(first.shared))
        if says:
            whole = replace(view, me=first.me, play=first.play)
            return replace(view, says=self._narrator.for_all_alike(whole))
        games = tuple(name for name, game in self._moment.games.items() if game.released)
        return replace(view, games=games, may=tuple(p for p in view.may if p in RELEASED_POWERS))

    def _countdown(self, untimed: Untimed) -> Countdown:
        """In real seconds, and never a time of day (invariant 5)."""
        clock, time, deadline = self._room.clock, self._now.time, untimed.deadline
        left = None if deadline is None else clock.real_seconds(deadline - time)
        elapsed = clock.real_seconds(time - untimed.opened)
        return Countdown(left=left, elapsed=elapsed, speed=clock.speed)

    @cached_property
    def _narrator(self) -> Narrator:
        return Narrator(replace(self._common.view, play=self.bare.play), self._moment.games)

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

    def _powers(self, device: Device, me: Me) -> tuple[Power, ...]:
        can_start = self._common.view.obstacle is None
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
    outdated = {d.id for need in needs for d in roster.devices if need not in d.shows}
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
