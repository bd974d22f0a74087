"""An action goes in, and a new room or a refusal comes out."""

from functools import lru_cache

from msgspec.structs import replace

from desktop.engine.games import Settings
from desktop.engine.refusal import Refusal
from desktop.engine.room import actions, controls, crews, flow, guests, seating, set_up, succession
from desktop.engine.room.clock import Clock
from desktop.engine.room.open_step import OpenStep
from desktop.engine.room.room import Moment, Paused, Room, Turn
from desktop.engine.room.roster import DeviceId, Roster
from desktop.engine.step import Mover, Reading, SeatId

REMEMBERED_ACTIONS = 32  # a client has far fewer than this in flight


def new_room(
    id: str,
    name: str,
    moment: Moment,
    *,
    game: str | None = None,
    settings: Settings | None = None,
    owner: DeviceId | None = None,
    speed: float = 1,
    start_at: int | None = None,
) -> Room:
    game = game or next(iter(moment.games))
    defaults = {name: rules.default_settings() for name, rules in moment.games.items()}
    room = Room(
        id=id,
        name=name,
        game=game,
        settings=defaults if settings is None else {**defaults, game: settings},
        roster=Roster(owner=owner).with_device(owner) if owner else Roster(),
        clock=Clock(speed).running(moment.now),
        start_at=start_at,
    )
    return replace(room, roster=crews.fitted(room.roster, moment.seating(room)))


def frozen(room: Room, now: float) -> Room:
    """The room as it is saved: the host's clock means nothing after a restart."""
    return replace(room, clock=room.clock.stopped(now))


def forgotten(room: Room, moment: Moment) -> Room:
    """With no secret in it. When it is restored, its open round is asked anew."""
    if room.state is None or room.forgotten:
        return room
    game = moment.game(room)
    cut_short = room.playing and not game.view(room.state, None).scored()
    return replace(
        room,
        state=game.forget(room.state),
        forgotten=True,
        replayed_step=room.step + 1 if cut_short else None,
        turns=(),
    )


def restored(saved: Room, moment: Moment, owner: DeviceId | None = None) -> Room:
    """A saved room, with its clock held until the players are back or the host goes on."""
    roster = saved.roster
    if owner is not None and owner != roster.owner:
        # Another copy of the app has reopened the room, and inherits the first one's seats.
        for seat in roster.seats_of(roster.owner) if roster.owner else ():
            if not saved.roster.seats_of(owner):
                roster = roster.with_seat(seat.id, device=owner)
        roster = replace(roster, owner=owner).with_device(owner)
    devices = tuple(replace(d, away_since=moment.now, claim=None) for d in roster.devices)
    room = replace(saved, roster=replace(roster, devices=devices, host_acted=moment.now))
    room = succession.changed(room, volunteers=(), heir=None, woke_at=moment.now)
    if room.forgotten:
        room = _reopened(room, moment)
    if not room.playing:
        return flow.resume(room, moment)
    return flow.pause(room, room.paused or Paused.RESTORED, moment.now)


def _reopened(room: Room, moment: Moment) -> Room:
    state = moment.game(room).reopen(room.state, moment.dealer(room))
    room = moment.with_state(replace(room, forgotten=False), state)
    # A step of its own, even where its key is the old one, so that no old move lands in it.
    return replace(room, step_key="") if room.playing else room


def act(
    room: Room, device: DeviceId, id: str, step: int, action: actions.Action, moment: Moment
) -> Room | Refusal:
    """`room` must be settled at this moment, so that a step that is over has closed."""
    known = room.roster.device(device)
    accepted = known.accepted if known else ()
    if id in accepted:
        return room
    if action.hosts_only and not room.roster.is_host(device):
        return Refusal.NOT_HOST
    if action.answers_step and step != room.step:
        return Refusal.TOO_LATE
    if action.answers_game and step < room.first_step:
        return Refusal.TOO_LATE
    changed = _act(room, device, action, moment)
    if isinstance(changed, Refusal):
        return changed
    roster = changed.roster.with_device(
        device,
        accepted=(*accepted, id)[-REMEMBERED_ACTIONS:],
        shows=_in_order(moment.shows.get(device, frozenset())),
    )
    # Never for a move, since when that was made is a secret.
    if action.hosts_only or roster.host != room.roster.host:
        roster = roster.with_controls_used(moment.now)
    return flow.settle(replace(changed, roster=roster), moment)


@lru_cache(maxsize=8)  # most devices show the same, and one tuple for all is quick to look through
def _in_order(shows: frozenset[str]) -> tuple[str, ...]:
    return tuple(sorted(shows))


def read(room: Room, text: str, moment: Moment) -> Reading | Refusal:
    """How a typed number would be understood. It changes nothing."""
    return moment.game(room).read(room.state, text) if room.playing else Refusal.NOT_NOW


def _act(room: Room, device: DeviceId, action: actions.Action, moment: Moment) -> Room | Refusal:
    if room.succession.gathering and isinstance(action, actions.PlayAction):
        return Refusal.PAUSED  # the old host may yet answer, and then nothing must have changed
    match action:
        case actions.Play():
            return _play(room, device, action, moment)
        case actions.Ready(seat):
            return _ready(room, device, seat, moment)
        case actions.Start(practice):
            refusal = Refusal.NOT_NOW if room.playing else flow.obstacle(room, moment, practice)
            return refusal or flow.start(room, moment, device, practice)
        case actions.GoOn():
            return _go_on(room, moment)
        case actions.Pause():
            return flow.pause(room, Paused.BY_HOST, moment.now) if room.playing else Refusal.NOT_NOW
        case actions.Resume():
            return flow.resume(room, moment)
        case actions.EndGame():
            return flow.to_lobby(room, moment)
    if isinstance(action, actions.SetUpAction):
        return set_up.act(room, action, moment)
    if isinstance(action, actions.ControlAction):
        return controls.act(room, device, action, moment)
    if isinstance(action, actions.CrewAction):
        return crews.act(room, device, action, moment)
    if isinstance(action, actions.GuestAction):
        return guests.act(room, device, action, moment)
    if isinstance(action, actions.SuccessionAction):
        return succession.act(room, device, action, moment)
    return seating.act(room, device, action, moment)


def _go_on(room: Room, moment: Moment) -> Room | Refusal:
    if room.paused:
        return flow.resume(room, moment)
    now = OpenStep(room, moment)
    if now.host_may_go_on:
        return flow.close_step(room, moment)
    return Refusal.NOT_NOW if now.ripe else Refusal.TOO_EARLY


def _ready(room: Room, device: DeviceId, seat: SeatId | None, moment: Moment) -> Room | Refusal:
    now = OpenStep(room, moment)
    own = room.roster.seat_ids_of(device)
    if device not in room.roster.shared_devices or (seat is not None and seat not in own):
        return Refusal.NOT_YOUR_SEAT
    if now.behind_curtain(device):
        if now.turn_at(device) or all(acting.id != seat for acting in now.acting):
            return Refusal.NOT_YOUR_TURN
    elif not now.step.private:
        return Refusal.NOT_NOW
    others = tuple(turn for turn in room.turns if turn.seat not in own)
    return replace(room, turns=others if seat is None else (*others, Turn(seat, now.time)))


def _play(room: Room, device: DeviceId, play: actions.Play, moment: Moment) -> Room | Refusal:
    if not room.playing:
        return Refusal.NOT_NOW
    movers = _movers(OpenStep(room, moment), device, play)
    if isinstance(movers, Refusal):
        return movers
    for seat in movers:
        played = moment.game(room).play(room.state, seat, play.move, moment.dealer(room))
        if isinstance(played, Refusal):
            return played
        room = moment.with_state(room, played)
    return room


def _movers(
    now: OpenStep, device: DeviceId, play: actions.Play
) -> tuple[SeatId | None, ...] | Refusal:
    """The seats for which this device makes the move."""
    room = now.room
    own = room.roster.seats_of(device)
    if play.move.mover is not Mover.ACTING_SEAT:
        allowed = room.roster.is_host(device) or (own and play.move.mover is Mover.ANYONE)
        return (None,) if allowed else Refusal.NOT_HOST
    named = own[0].id if play.seat is None and len(own) == 1 else play.seat
    seat = next((seat for seat in own if seat.id == named), None)
    if seat is None:
        return Refusal.NOT_YOUR_SEAT
    # A restored room still takes the moves that were on their way when its host died.
    if room.paused is Paused.BY_HOST:
        return Refusal.PAUSED
    if seat.id not in room.started_with:
        return Refusal.NOT_YOUR_TURN
    if seat.id in now.step.welcome and not seat.shared:
        return (seat.id,)
    if seat.id not in now.step.acting:
        return Refusal.ALREADY_LOCKED_IN if now.step.secret else Refusal.NOT_YOUR_TURN
    if not now.may_move(seat):
        return Refusal.NOT_YOUR_TURN if seat in now.acting else Refusal.TOO_LATE
    return tuple(seat.id for seat in now.acting_at(device)) if now.step.together else (seat.id,)
