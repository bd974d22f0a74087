"""Holds an evening of several hosts to what docs/takeover.md promises."""

import zlib
from collections import defaultdict
from contextlib import contextmanager

from desktop.engine.beam.state import Count, Guess
from desktop.engine.games import GAMES
from desktop.engine.room.tickets import device_id
from desktop.engine.room.view import View
from desktop.net.protocol import messages
from desktop.net.protocol.messages import Act, Checkpoint, Hello
from desktop.store.rooms import checkpoints
from tests.sim.auditor import check, is_secret_move


def scores(view):
    """Of the finished rounds, by whose they are. None of them ever falls."""
    play = view.play
    if view.game == "beam":
        crews = {("crew", each.crew): each.total for each in play.standings}
        return {"rounds": play.round - (view.phase not in ("reveal", "final")), **crews} | (
            {} if crews else {"total": play.total}
        )
    if view.game == "dice-lesson":
        return {"rolls": len(play.shares)}
    return {("seat", each.seat): each.score for each in play.standings}


class TakeoverAuditor:
    final = None  # each host has its own

    def __init__(self, party):
        self.party, self.world = party, party.world
        self._shown_to = defaultdict(set)  # by token: the hosts' machines and terms
        self._action_ids, self._numbers, self._picked = set(), set(), set()
        self._last_as_heir = {}  # by machine: a view, which came after its checkpoint
        self._checkpoints_sent = 0
        self._two_since = None
        self._seated = defaultdict(set)  # by machine: the seats that it has held

    def asked(self, guest, message):
        if isinstance(message, Hello):
            hosts = self._shown_to[message.token]
            hosts.add((guest.host.machine, guest.host.term.term))
            alone = len({term for _machine, term in hosts}) == 1
            check(alone, "leak", "a later host was shown the token that an earlier one knows")
        elif isinstance(message, Act):
            self._action_ids.add(message.id)
            self._picked.add(getattr(message.action, "address", None))
            move = getattr(message.action, "move", None)
            if isinstance(move, Guess | Count) and move.number is not None:
                self._numbers.add(int(move.number))

    def may_repeat(self, guest, frame):
        return False

    @contextmanager
    def receiving(self, guest, frame, host):
        if not is_secret_move(messages.from_client(frame), host):
            yield
            return
        host.hub.tick()
        step, sent = host.hub.room.step, self._checkpoints_sent
        yield
        quiet = host.hub.room.step != step or self._checkpoints_sent == sent
        check(quiet, "leak", "a checkpoint told the heir when a secret move was made")

    def sent(self, link, message, frame):
        if isinstance(message, Checkpoint):
            self._checkpoints_sent += 1
            room = link.host.hub.room
            picked = str(link.guest.address) in self._picked or not GAMES[room.game].private
            check(picked, "leak", "a lesson went to an heir that nobody picked")
            self._search(room, message.game)

    def received(self, machine, reign, message):
        if not isinstance(message, View):
            return
        if message.me.heir:
            self._last_as_heir[machine] = message
        else:
            self._last_as_heir.pop(machine, None)
        names = [message.names[seat] for seat in message.me.seats]
        check(all(name.startswith(machine.name) for name in names), "seat", f"it got {names}")
        own = [p.seat for p in message.players if p.name == machine.name and not p.gone]
        if message.me.watching == "removed":  # the heir may not have heard, and still has the seat
            self._seated[machine].clear()
        # A copy that has restarted holds no ticket, and can only claim its seat.
        if self._seated[machine] & set(own) and not machine.restarted:
            check(names, "seat", f"{machine.name} lost their seat in term {reign.term.term}")
        self._seated[machine].update(message.me.seats)

    def published(self, view, room):
        pass

    def opened(self, reign):
        seen = self._last_as_heir.pop(reign.machine, None)
        if reign.saved and reign.saved.room.roster.device(reign.saved.room.roster.owner).awaited:
            self.world.faults["takeover"] += 1
            if seen and seen.play and not seen.practice:
                view = reign.hub.public_view()
                now = scores(view) if view.play else {}
                lost = {what: n for what, n in scores(seen).items() if now.get(what, 0) < n}
                check(not lost, "lost", f"the heir saw {lost}, and opened the room with {now}")

    def yielded(self, reign, to):
        gathering = reign.hub.room.succession.gathering
        self.world.faults["heir steps back" if gathering else "host yields"] += 1
        mutual = getattr(to, "yielded_to", None) is reign
        check(not mutual, "lost", "two hosts yielded to each other")
        reign.yielded_to = to

    def count_rooms(self):
        if len(self.party.reigns) < 2:
            self._two_since = None
        elif self._two_since is None:
            self._two_since = self.world.now
        else:
            check(self.world.now - self._two_since < 10, "two rooms", "they can reach each other")

    def close_books(self):
        [reign] = self.party.reigns
        view = reign.hub.public_view()
        # One that all its players have left ends in mid-game, where no view lists the results.
        if view.game == "beam" and view.phase == "final":
            check(len(view.play.results) == view.play.rounds, "lost", "a round is missing")

    def _search(self, room, packed):
        text, theirs = zlib.decompress(packed).decode(), checkpoints.unpacked(packed).room
        left = [*GAMES[room.game].secrets(theirs.state)] if theirs.state else []
        check(not left, "leak", f"the heir was sent {left}")
        hidden = [room.succession.secret, *self._action_ids, *map(device_id, self._shown_to)]
        if room.game == "beam" and room.state:
            state, finished = room.state, theirs.state.scored
            cards = (*state.spare, *([state.round.card] if state.round else ()))
            asked = {each.card.key for each in finished}
            hidden += [card.question.answer for card in cards if card.key not in asked]
            beams = (score.beam for each in finished for score in each.scores.values())
            hidden += self._numbers - {edge for beam in beams for edge in beam.covers or ()}
        for secret in filter(None, hidden):
            # Not as the tail of a float, such as 0.71900000000001.
            found = any(f"{mark}{secret}" in text for mark in '":,[')
            check(not found, "leak", f"the heir was sent {secret}")
