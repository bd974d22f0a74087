"""Runs one room for all its connections. No I/O: frames, time and the disk are handed in.

What arrives is applied to a draft of the room. `_commit_and_send` then puts the draft on disk and
tells everyone, once for all that has arrived together.
"""

from collections.abc import Callable
from functools import cache
from random import Random

from msgspec.structs import replace

from desktop.engine.games import SAYS, Games
from desktop.engine.questions.bank import QuestionBank
from desktop.engine.questions.question import Picture
from desktop.engine.refusal import Refusal
from desktop.engine.room import acting, actions, flow, seating, succession, tickets
from desktop.engine.room.heirs import News
from desktop.engine.room.room import Moment, Room
from desktop.engine.room.roster import DeviceId
from desktop.engine.room.view import View
from desktop.engine.room.view_filter import Surroundings, ViewFilter
from desktop.net.protocol import messages
from desktop.net.protocol.admission import Admission, Connection, Limits, Wire
from desktop.net.protocol.audience import Audience, Post
from desktop.net.protocol.checkpoint_sender import CheckpointSender, redirect, volunteered
from desktop.net.protocol.messages import Farewell, Frame, Goodbye, HostMessage
from desktop.net.protocol.running_room import RunningRoom
from desktop.store.pictures import picture_bytes
from desktop.store.rooms.room_store import RoomStore

HEARTBEAT = 1.0
SLEEP_GAP = 5.0  # this long without a heartbeat means that the computer slept
# After a commit, arrivals wait for this many times its length, so that a crowd shares the next.
LINGER, LONGEST_LINGER = 3, 0.1

PictureLoader = Callable[[Picture, Callable[[bytes | None], None]], None]


class Hub:
    """Whoever drives it calls `tick` at `wake_at`, which any other call may bring forward."""

    def __init__(
        self,
        room: Room,
        games: Games,
        store: RoomStore,
        clock: Callable[[], float],
        rng: Random,
        *,
        bank: QuestionBank | None = None,
        pin: str | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.clock = clock
        self.admission = Admission(limits or Limits(), pin)
        self.audience = Audience()
        self.watchers: list[Callable[[View], None]] = []  # told of each new public view
        self.load_picture: PictureLoader = lambda picture, loaded: loaded(picture_bytes(picture))
        self.gone_to: str | None = None  # the address at which the room goes on
        self._live = RunningRoom(
            room, games, store, rng, bank or QuestionBank(), self.audience.shows
        )
        self._checkpoints = CheckpointSender(pin)
        self._invite: str | None = None
        self._replies: list[tuple[Connection, HostMessage]] = []
        self._awake = self._due = self._rested_at = self.wake_at = clock()
        self.unsent = False  # something has arrived, and waits for the next tick
        self._unsettled = False
        self._live.commit(self._awake)

    @property
    def room(self) -> Room:
        return self._live.committed

    @property
    def bank(self) -> QuestionBank:
        return self._live.bank

    @property
    def asleep(self) -> bool:
        """Its computer has slept, and no tick has come since."""
        return self.clock() - self._awake > SLEEP_GAP

    def connect(self, wire: Wire, address: str) -> Connection:
        now = self.clock()
        connection = Connection(wire, address, now, self.admission.limits.burst, now)
        self.admission.strangers[connection] = None
        if stranger := self.admission.stranger_to_drop(self.admission.strangers):
            self._dismiss(stranger, Farewell.CROWDED)
        return connection

    def take(self, connection: Connection, frame: Frame) -> None:
        """Apply it now, and leave the commit to the next tick, for others to share."""
        if connection in self.admission.strangers:
            self._greet(connection, frame)
        elif connection not in self.audience:
            return
        elif self.admission.within_rate(connection, self.clock(), self.room.clock.speed):
            self._answer(connection, connection.device or "", frame)
        else:
            self._dismiss(connection, Farewell.TOO_FAST)

    def lose(self, connection: Connection) -> None:
        """As `take`, for a connection that has ended."""
        self.admission.strangers.pop(connection, None)
        if connection in self.audience:
            moment = self._catch_up()
            self._depart(connection, moment)
            self._send_soon(moment, linger=True)

    def receive(self, connection: Connection, frame: Frame) -> None:
        """For a driver that has nothing to wait for."""
        self.take(connection, frame)
        if self.unsent:
            self.tick()

    def disconnect(self, connection: Connection) -> None:
        self.lose(connection)
        if self.unsent:
            self.tick()

    def tick(self) -> None:
        self._unsettled = True  # not all that time brings has an alarm of its own
        moment = self._catch_up()
        for stranger in self.admission.overdue(moment.now):
            self._dismiss(stranger, Farewell.NO_HELLO)
        if self.unsent or moment.now >= self._due or self._live.has_news(moment.now):
            self._commit_and_send(moment)
        self.wake_at = min(self._due, moment.now + HEARTBEAT)

    def invite(self, url: str | None) -> None:
        self._invite, self.unsent = url, True
        self.tick()

    def public_view(self) -> View:
        return ViewFilter(self.room, self._live.moment(self.clock()), self._surroundings()).public

    def on_show(self, address: str) -> Picture | None:
        game, state = self._live.moment(self._awake).game(self.room), self.room.state
        return None if state is None else game.pictures(state).get(address)

    def stop_starting_games(self) -> None:
        self._live.apply(replace(self._live.draft, start_at=None))

    def announce(self, news: News) -> None:
        moment = self._catch_up()
        self._live.apply(succession.announcing(self._live.draft, news, moment))
        self._commit_and_send(moment)

    def hand_on(self) -> None:
        """The host is leaving, and its heir takes over at once. With no heir, nothing happens."""
        moment = self._catch_up()
        self._commit_and_send(moment)
        if heir := self.room.succession.heir:
            self._checkpoints.send_last(self.room, self.audience, self._invite, moment)
            self.yield_to(heir.address)
            if not moment.game(self.room).private:  # a teacher's report is nowhere else
                self._live.apply(acting.forgotten(self.room, moment))

    def yield_to(self, address: str) -> None:
        """A released client cannot be sent on. It gets its goodbye when the hub closes."""
        self.gone_to = address
        for device in [id for id, shows in self.audience.shows.items() if SAYS in shows]:
            self.audience.send_away(device, redirect(self.room, device, address))

    def close(self) -> None:
        """Save the clock as it stands, and send everyone away."""
        moment = self._catch_up() if self.gone_to is None else self._live.moment(self.clock())
        if self._replies:
            self._commit_and_send(moment)
        self._live.apply(acting.frozen(self._live.draft, moment.now))
        self._live.commit(moment.now)
        self._live.remember_asked()
        for device in list(self.audience.connections):
            self.audience.send_away(device, Goodbye(Farewell.CLOSED))
        for stranger in list(self.admission.strangers):
            self._dismiss(stranger, Farewell.CLOSED)

    # Apply

    def _catch_up(self) -> Moment:
        """Close what is overdue, so that an action is judged by when it arrived."""
        now, live = self.clock(), self._live
        if self.asleep:
            live.note(flow.slept(live.draft, self._awake, now))
        self._awake = now
        if now >= self._due or self._unsettled:
            self._unsettled = False
            self._apply(flow.settle(live.draft, live.moment(now)), now)
        return live.moment(now)

    def _apply(self, room: Room, now: float) -> None:
        """A step is never left in a draft, where the next change could end it unseen."""
        self._live.apply(room)
        if room.step != self.room.step:
            self._commit_and_send(self._live.moment(now))

    def _greet(self, connection: Connection, frame: Frame) -> None:
        connection.text = isinstance(frame, str)
        hello = Farewell.CLOSED if self.gone_to else messages.hello_in(frame)
        if isinstance(hello, Farewell):
            return self._dismiss(connection, hello)
        device, shows = tickets.device_id(hello.token), frozenset(hello.shows)
        moment = self._catch_up()
        before = self._live.draft
        room = tickets.redeemed(before, device, hello.ticket) if hello.ticket else before
        older = self.audience.connections.get(device)
        inside = room.roster.seats_of(device) or room.roster.is_host(device)
        crowd = (0, 0) if older else self.audience.crowd(connection.address)
        objection = (
            None if inside else self.admission.objection(connection, hello, crowd, moment.now)
        )
        if objection or not moment.needs(room) <= shows:
            return self._dismiss(connection, objection or Farewell.UPDATE_APP)
        if older:
            self.audience.send_away(device, Goodbye(Farewell.REPLACED))
        del self.admission.strangers[connection]
        self.audience.add(connection, device, shows)
        self._live.apply(room)
        self._live.note(seating.arrive(room, device, shows))
        self._unsettled |= self._live.draft is not before
        return self._send_soon(moment, linger=True)

    def _answer(self, connection: Connection, device: DeviceId, frame: Frame) -> None:
        match message := messages.from_client(frame):
            case messages.Act(id, step, action):
                moment = self._catch_up()
                outcome = acting.act(self._live.draft, device, id, step, action, moment)
                refusal = outcome if isinstance(outcome, Refusal) else None
                self._replies.append((connection, messages.Receipt(id, refusal)))
                self._send_soon(moment, linger=isinstance(action, actions.Sit | actions.Speak))
                if not isinstance(outcome, Refusal):
                    self._apply(outcome, moment.now)
            case messages.Read(text):
                read = acting.read(self.room, text, self._live.moment(self._awake))
                if isinstance(read, Refusal):
                    self._reply(connection, messages.Understood(text, refusal=read))
                else:
                    self._reply(connection, messages.Understood(text, read))
            case messages.Fetch(address) if picture := self.on_show(address):
                self.load_picture(
                    picture, lambda image: connection.send(messages.Fetched(address, image))
                )
            case messages.Fetch(address):
                self._reply(connection, messages.Fetched(address, None))
            case messages.Ping():
                self._reply(connection, messages.Pong())
            case messages.StandBy():
                moment = self._catch_up()
                self._live.note(volunteered(self._live.draft, connection, message, self._invite))
                self._unsettled = True
                self._send_soon(moment, linger=True)
            case _:
                self._dismiss(connection, Farewell.BAD_MESSAGE)

    def _depart(self, connection: Connection, moment: Moment) -> None:
        if connection in self.audience:
            self.audience.remove(connection)
            before = self._live.draft
            self._live.note(seating.depart(before, connection.device or "", moment.now))
            self._unsettled |= self._live.draft is not before

    def _reply(self, connection: Connection, message: HostMessage) -> None:
        """In the order of asking, and so behind any receipt that waits for its commit."""
        if self._replies:
            self._replies.append((connection, message))
        else:
            connection.send(message)

    def _send_soon(self, moment: Moment, linger: bool) -> None:
        soon = max(moment.now, self._rested_at) if linger else moment.now
        self.unsent, self.wake_at = True, min(self.wake_at, soon)

    def _dismiss(self, connection: Connection, reason: Farewell) -> None:
        if any(waiting is connection for waiting, _reply in self._replies):
            self.tick()
        connection.part(Goodbye(reason))
        self.lose(connection)

    # Commit and send

    def _commit_and_send(self, moment: Moment) -> None:
        live = self._live
        for outdated in self.audience.unable_to_show(moment.needs(live.draft)):
            outdated.part(Goodbye(Farewell.UPDATE_APP))
            self._depart(outdated, moment)
        moment = live.moment(moment.now)

        @cache  # by what the commit may change, so that a failed one is told of
        def begun(around: Surroundings) -> Post:
            views = ViewFilter(live.draft, moment, around)
            return self.audience.post(live.draft.roster, views, moment.now >= self._due)

        def packed(share: float = 1) -> Post:
            self.audience.pack(post := begun(self._surroundings()), share)
            return post

        live.commit(moment.now, meanwhile=packed)

        post, replies, self._replies = packed(), self._replies, []
        self._checkpoints.send(self.room, self.audience, self._invite, moment)
        self.audience.show(post)
        # After the views, so that a receipt never finds the screen out of date.
        for connection, reply in replies:
            if connection in self.audience:
                connection.send(reply)

        self._due, self.unsent = flow.next_change(self.room, moment), False
        self.wake_at = min(self._due, moment.now + HEARTBEAT)
        for watcher in self.watchers if post.news else ():
            watcher(post.views.public)
        live.remember_asked()
        done = self.clock()
        self._rested_at = done + min(LINGER * (done - moment.now), LONGEST_LINGER)

    def _surroundings(self) -> Surroundings:
        return Surroundings(invite=self._invite, best=self._live.best, unsaved=self._live.unsaved)
