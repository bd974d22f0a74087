"""Listens on the wire, keeps its own books, and says where the host's differ."""

import re
from collections import defaultdict
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from desktop.engine.beam.state import Aim, Count, Guess, Swap
from desktop.engine.dice.state import Roll, Write
from desktop.engine.games import GAMES
from desktop.engine.refusal import Refusal
from desktop.engine.room import actions
from desktop.engine.room.saying import Narrator
from desktop.engine.room.view import View
from desktop.net.protocol import messages
from desktop.net.protocol.messages import Act, Receipt
from desktop.store.records.records import read_records
from tests.sim import referee
from tests.table import bytes_in


class Broken(AssertionError):
    """`promise` is "lost", "twice", "late", "leak", "stuck", "score", "record", and so on."""

    def __init__(self, promise, how):
        super().__init__(f"{promise}: {how}")
        self.promise = promise


def check(holds, promise, how):
    if not holds:
        raise Broken(promise, how)


def is_secret_move(message, host):
    """One that the rules do not count in public, and that this host will commit by itself."""
    move, room = getattr(getattr(message, "action", None), "move", None), host.hub.room
    if host.batches or not room.playing or not isinstance(move, Count | Guess | Aim | Write):
        return False
    return not GAMES[room.game].step(room.state).counted


class Auditor:
    def __init__(self, data, bank):
        self.data = data
        self.questions = {q.wordings["en"].text: q for q in bank.packs[0].questions}
        self.acts = {}  # by id: who asked, and what
        self.accepted = {}  # by id, in the order of their first receipts
        self.refused = {}
        self.views = {}  # the first public view of each step
        self.bots_moves = {}  # by the step of each reveal
        self.beacons = []  # (round, the device's seats, the frame), before the reveal
        self.final = None
        self._guesses = defaultdict(dict)  # by round: who sent each number
        self._in_time = set()  # ids that reached the host while their step was open
        self._step, self._sent_to = None, set()

    def asked(self, guest, message):
        if isinstance(message, Act):
            self.acts[message.id] = guest, message
            if (
                isinstance(move := getattr(message.action, "move", None), Guess | Count)
                and move.number
            ):
                self._guesses[self.views[message.step].play.round][int(move.number)] = guest

    def may_repeat(self, guest, frame):
        """A session never resends what was refused, so only a hopeless refusal is repeated."""
        message = messages.from_client(frame)
        is_act = isinstance(message, Act)
        return is_act and self.refused.get(message.id, Refusal.TOO_LATE) is Refusal.TOO_LATE

    @contextmanager
    def receiving(self, guest, frame, host):
        """While a step stays open, a secret move sends nothing to anyone else (invariant 2)."""
        message, hub = messages.from_client(frame), host.hub
        if isinstance(message, Act) and message.step == hub.room.step:
            self._in_time.add(message.id)
        if not is_secret_move(message, host):
            yield
            return
        hub.tick()
        step, self._sent_to = hub.room.step, set()
        yield
        quiet = self._sent_to <= {guest} or hub.room.step != step
        check(quiet, "leak", f"the others could tell when {message.action} was sent")

    def sent(self, link, message, frame):
        self._sent_to.add(guest := link.guest)
        if isinstance(message, View) and message.says.lines:
            alone = replace(Narrator(message, GAMES).says(message), lines=message.says.lines)
            told = msgspec.to_builtins(message.says) == msgspec.to_builtins(alone)
            check(told, "words", f"{guest.id} was given another's")
        match message:
            case Receipt(id, None):
                _, act = self.accepted[id] = self.acts[id]
                timely = id in self._in_time or not act.action.answers_step
                check(timely, "late", f"{act} landed in a later step")
            case Receipt(id, refusal):
                check(id not in self.accepted, "twice", f"{self.acts[id][1]} was judged again")
                self.refused[id] = refusal
            case View(play=play) as view if play is not None:
                self.views.setdefault(view.step, view)
                if view.game == "beam":
                    self._search_beam(guest, view, frame)
                elif view.game == "dice-lesson":
                    self._search_lesson(guest, view, frame)
                else:
                    self._search_dice(guest, view)

    def published(self, view, room):
        self.views.setdefault(view.step, view)
        if self.final:  # a room that runs itself may start again before the last receipt is in
            return
        if view.phase == "final":
            self.final = view
        if view.phase == "reveal":
            self.bots_moves[view.step] = referee.bots_moves(view, room)
        elif view.game == "beam" and view.phase in ("card", "final") and view.step != self._step:
            self._search_disk(view, room)
        self._step = view.step

    def restarted(self, room):
        latest = dict(self.accepted.values())
        for guest, act in latest.items():
            device = room and room.roster.device(guest.id)
            check(device and act.id in device.accepted, "lost", f"{act} is not on disk")

    def close_books(self):
        moves = defaultdict(list)
        for _guest, act in self.accepted.values():
            if isinstance(act.action, actions.Play):
                moves[act.step].append(act.action)
        self._count_seats()
        for step, plays in moves.items():
            for kind in (Roll, Swap):
                made = sum(isinstance(play.move, kind) for play in plays)
                check(made <= 1, "twice", f"{made} of {kind.__name__} in step {step}")
        records = [record for record in read_records(self.data) if record.number == 1]
        check(len(records) == 1, "record", f"one game left {len(records)} records")
        audit = referee.AUDITS[self.final.game]
        for what, shown, right in audit(self, moves, records[0].result):
            check(shown == right, "score", f"{what} is {shown}, and should be {right}")

    def keep_from_others(self, round, crew, beacon):
        """A crew's beacon was in no frame that went to a device with no seat in that crew."""
        for when, seats, frame in self.beacons:
            if when == round and not set(seats) & set(crew):
                check(msgspec.msgpack.encode(beacon) not in frame, "leak", "a crew's beacon")

    def _count_seats(self):
        first = next(view for _, view in sorted(self.views.items()) if view.play)
        bots = sum(isinstance(act.action, actions.AddBot) for _, act in self.accepted.values())
        seated = sum(player.bot for player in first.players)
        check(seated <= bots, "twice", f"{bots} bots were added and {seated} sat down")
        check(seated >= bots, "lost", f"{bots} bots were added and {seated} sat down")

    def _search_beam(self, guest, view, frame):
        play = view.play
        if view.phase in ("reveal", "final"):
            hidden, numbers = [], []
        else:
            hidden = []
            numbers = [n for n, sender in self._guesses[play.round].items() if sender is not guest]
            if question := play.card and self.questions.get(play.card.texts["en"]):
                hidden = [question.wordings["en"].explanation, question.source, question.id]
                numbers.append(question.answer)
        if view.crews > 1 and view.phase in ("first-beam", "aim"):
            self.beacons.append((play.round, view.me.seats, frame))
        for secret in (*map(str.encode, hidden), *map(msgspec.msgpack.encode, numbers)):
            check(secret not in frame, "leak", f"{secret} was sent in {view.phase}")
        if play.mine and (play.mine.guess or play.mine.aim):
            own = [play.move for play in self._plays_for(guest, view.me.seat)]
            if guess := play.mine.guess:
                made = [int(move.number) for move in own if isinstance(move, Guess)]
                check(guess.number in made, "leak", "another seat's guess was sent")
            if aim := play.mine.aim:
                check(Aim(aim.shift, aim.width) in own, "leak", "another seat's aim was sent")

    def _search_dice(self, guest, view):
        play = view.play
        check(view.phase == "reveal" or not play.lines, "leak", "divisions were sent early")
        if division := play.mine and play.mine.division:
            write = Write(division.dividend, division.divisor, play.mine.written)
            own = [play.move for play in self._plays_for(guest, view.me.seat)]
            check(write in own, "leak", "another seat's division was sent")

    def _search_lesson(self, guest, view, frame):
        """A pupil's mistakes are for that pupil and the teacher alone."""
        if view.me.host and view.play.mine is None and self._has_started(guest):
            return
        check(view.play.report is None, "leak", "the report went to a pupil")
        for sender, act in self.acts.values():
            written = getattr(getattr(act.action, "move", None), "result", "")
            if sender is not guest and len(written) > 4:
                check(msgspec.msgpack.encode(written) not in frame, "leak", "another's mistake")

    def _has_started(self, guest):
        asked = (act.action for sender, act in self.acts.values() if sender is guest)
        return any(isinstance(action, actions.Start) for action in asked)

    def _plays_for(self, guest, seat):
        sent = (act.action for sender, act in self.acts.values() if sender is guest)
        return [play for play in sent if isinstance(play, actions.Play) and play.seat == seat]

    def _search_disk(self, view, room):
        """Invariant 10. A beam's edge is public, and may fall on a guess."""
        edges = {
            edge
            for scored in room.state.scored
            for score in scored.scores.values()
            for edge in score.beam.covers
        }
        disk = bytes_in(self.data)
        for round in range(1, view.play.round + (view.phase == "final")):
            for number in self._guesses[round].keys() - edges:
                # Not as the tail of a float, such as 93.71900000000001.
                found = str(number).encode() in disk and re.search(rb"(?<![.\d])%d" % number, disk)
                check(not found, "leak", f"{number} is still on disk")
