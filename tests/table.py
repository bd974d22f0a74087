"""A real hub and real sessions, wired together in memory, on a clock that the test drives."""

from collections import deque
from random import Random

from desktop.engine.beam.scoring import Width
from desktop.engine.beam.state import Aim, Guess
from desktop.engine.dice.state import Roll, Write
from desktop.engine.games import GAMES
from desktop.engine.questions.bank import QuestionBank
from desktop.engine.questions.question import Pack, Prompt, Question, Wording
from desktop.engine.questions.scale import Scale
from desktop.engine.room import actions, succession
from desktop.engine.room.acting import new_room, restored
from desktop.engine.room.room import Moment
from desktop.net.protocol import messages
from desktop.net.protocol.hub import Hub
from desktop.net.protocol.messages import Act, Checkpoint, StandBy
from desktop.net.protocol.session import Answered, Session
from desktop.store.rooms import checkpoints
from desktop.store.rooms.saved import saved_rooms

NAMES = ["Ada", "Bo", "Милена", "Тимур", "Grandad", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lia"]
THOUSAND = Scale("linear", 0, 1000)
PROMPTS = tuple(
    Prompt(
        id=f"boats-{n}",
        most=100,
        asks={"en": "How often have you been on a boat?"},
        wordings={"en": Wording("How often have we been on a boat, all told?", "times")},
        kids=True,
    )
    for n in range(6)
)


def question(id="secret-id", answer=537, scale=THOUSAND, text="How many?", **more):
    wording = Wording(text, "things", f"Because of {id}.")
    return Question(id=id, answer=answer, scale=scale, wordings={"en": wording}, **more)


def bank_of(count=8, **each):
    questions = tuple(
        question(f"secret-id-{n}", text=f"How many {n}?", **each) for n in range(count)
    )
    pack = Pack(id="test", titles={"en": "Test"}, questions=questions)
    return QuestionBank([pack], practice=question("practice"))


def last_room(data):
    return next(iter(saved_rooms(data)), None)


def unfinished(data):
    return next((saved for saved in saved_rooms(data) if saved.room.playing), None)


def bytes_in(folder):
    """Every byte of every file, journals included."""
    return b"\n".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


class Forgetful:
    def save(self, room, result, meanwhile):
        if meanwhile:
            meanwhile()
        return True

    def remember(self, effects):
        pass

    def best(self, room):
        return None


class Remembering(Forgetful):
    """A keeper that holds the latest save in memory."""

    def save(self, room, result, meanwhile):
        super().save(room, result, meanwhile)
        self.room = room
        return True


class Clock:
    def __init__(self, now=1000.0):
        self.now = now

    def __call__(self):
        return self.now


class LoadedDice(Random):
    """Rolls the faces that a test has queued, and at random after that."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.faces = deque()

    def randint(self, low, high):
        return self.faces.popleft() if self.faces else super().randint(low, high)


class Device:
    def __init__(self, table, token, address="127.0.0.1", **session):
        self.table, self.token, self.address = table, token, address
        self.session = Session(token, **session)
        self.frames = []
        self.events = []
        self.connection = None

    # The hub's wire
    def send(self, frame):
        self.frames.append(frame)
        self.table.post.append(lambda: self.events.append(self.session.receive(frame)))

    def show(self, view):
        self.send(view.frame())

    def close(self):
        self.table.post.append(self.session.closed)

    def connect(self):
        hub = self.table.hub
        self.connection = connection = hub.connect(self, self.address)
        self.session.opened(
            lambda frame: self.table.post.append(lambda: hub.receive(connection, frame))
        )
        self.table.deliver()
        return self

    def drop(self):
        self.session.closed()
        self.table.hub.disconnect(self.connection)
        self.table.deliver()

    def reconnect(self):
        self.drop()
        self.connect()

    @property
    def view(self):
        return self.session.view

    @property
    def play(self):
        return self.view.play

    @property
    def seat(self):
        return self.view.me.seats[0]

    def act(self, action):
        """The refusal, or None if it was accepted."""
        seen = len(self.events)
        self.session.act(action)
        self.table.deliver()
        [answer] = [event for event in self.events[seen:] if isinstance(event, Answered)]
        return answer.refusal

    def move(self, move):
        return self.act(actions.Play(move, self.view.me.acting))

    def send_raw(self, id, step, action):
        """Past the session, which would not repeat itself or answer an old step."""
        self.table.hub.receive(self.connection, messages.encode(Act(id, step, action)))
        self.table.deliver()
        return messages.from_host(self.frames[-1]).refusal

    def stand_by(self, port=4756):
        offer = StandBy(port, "Laptop", checkpoints.VERSION)
        self.table.hub.receive(self.connection, messages.encode(offer))
        self.table.deliver()

    @property
    def checkpoints(self):
        heard = map(messages.from_host, self.frames)
        return [checkpoints.unpacked(each.game) for each in heard if isinstance(each, Checkpoint)]

    def guess(self, number):
        return self.move(Guess(number))

    def aim(self, shift=0, width="narrow"):
        return self.move(Aim(shift, Width(width)))

    def ready(self):
        return self.act(actions.Ready(self.view.me.curtain))

    def go_on(self):
        return self.act(actions.GoOn())

    def roll(self, *faces):
        self.table.rng.faces.extend(faces)
        return self.move(Roll())

    def write(self, dividend, divisor, result=""):
        return self.move(Write(dividend, divisor, result))


class Table:
    def __init__(self, bank=None, store=None, seed=0, pin=None, limits=None, keys=False, **room):
        """With `keys`, the room can have an heir."""
        self.clock, self.rng, self.post = Clock(), LoadedDice(seed), deque()
        self.hub = None
        self._first_bank = bank or bank_of()
        self.games = GAMES
        self.devices = []
        opened = new_room(room.pop("id", "room-id"), "Kitchen", self.moment, **room)
        opened = succession.with_keys(opened, Random(seed)) if keys else opened
        store = store or Forgetful()
        self.hub = Hub(
            opened, self.games, store, self.clock, self.rng, bank=self.bank, pin=pin, limits=limits
        )
        if keys:
            self.hub.invite("http://192.0.2.1:4747/")

    @property
    def moment(self):
        return Moment(self.games, self.rng, self.clock.now, self.bank)

    @property
    def bank(self):
        return self.hub.bank if self.hub else self._first_bank

    @property
    def phase(self):
        return self.hub.room.phase

    def deliver(self):
        while self.post:
            self.post.popleft()()

    def join(self, name=None, **session):
        """A player, or with no name a watcher. The first player is the host."""
        token = f"token-of-device-{len(self.devices):04}"
        sit = actions.Sit(name) if name else None
        self.devices.append(Device(self, token, sit=sit, **session))
        return self.devices[-1].connect()

    def seat(self, players):
        return [self.join(name) for name in NAMES[:players]]

    def start(self, players=3, settings=None):
        seated = self.seat(players)
        if settings:
            assert seated[0].act(actions.Configure(settings)) is None
        assert seated[0].act(actions.Start()) is None
        return seated

    def start_aiming(self, guesses, settings=None):
        """A player for each guess; None sends nothing."""
        seated = self.start_measuring(len(guesses), settings)
        for player, guess in zip(seated, guesses, strict=True):
            assert guess is None or player.guess(guess) is None
        self.wait_for("aim")
        return seated

    def share_keyboard(self, *names, **session):
        """One device with a seat for each name."""
        laptop = self.join(**session)
        for name in names:
            assert laptop.act(actions.AddPlayer(name)) is None
        return laptop

    def start_measuring(self, players=3, settings=None):
        seated = self.start(players, settings)
        self.wait_for("measure")
        return seated

    def restart(self, saved, store=None, owner=None):
        """The host's program comes back from a saved room, with nobody connected."""
        self.post.clear()
        for device in self.devices:
            device.session.closed()
        room = restored(saved, self.moment, owner)
        self.hub = Hub(room, self.games, store or Forgetful(), self.clock, self.rng, bank=self.bank)

    def wait(self, seconds):
        until = self.clock.now + seconds
        while self.clock.now < until:
            self.clock.now = min(until, max(self.hub.wake_at, self.clock.now))
            self.hub.tick()
            self.deliver()

    def wait_for(self, phase, patience=2000):
        """How many seconds it took."""
        began = self.clock.now
        while self.phase != phase:
            assert self.clock.now - began < patience, f"still in {self.phase}, not {phase}"
            self.wait(max(self.hub.wake_at - self.clock.now, 0.001))
        return round(self.clock.now - began, 2)
