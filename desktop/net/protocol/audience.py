"""The devices that are connected, and the view that each was last sent."""

from collections import Counter
from typing import NamedTuple

from desktop.engine.games import SAYS
from desktop.engine.room.roster import DeviceId, Roster
from desktop.engine.room.view_filter import Untimed, ViewFilter
from desktop.net.protocol.admission import Connection
from desktop.net.protocol.messages import Goodbye, Redirect
from desktop.net.protocol.view_encoder import Pieces, ViewEncoder, joined


class Post(NamedTuple):
    """The views of one moment, ready to go."""

    views: ViewFilter
    roster: Roster
    news: bool  # the public view has changed
    parcels: list[tuple[Connection, Untimed, Pieces]]  # no pieces for one that is up to date


class Audience:
    def __init__(self) -> None:
        self.connections: dict[DeviceId, Connection] = {}
        self.shows: dict[DeviceId, frozenset[str]] = {}
        self._addresses: Counter[str] = Counter()
        self._public: Untimed | None = None
        self._encoder = ViewEncoder()

    def __contains__(self, connection: Connection) -> bool:
        return self.connections.get(connection.device or "") is connection

    def add(self, connection: Connection, device: DeviceId, shows: frozenset[str]) -> None:
        connection.device = device
        self.connections[device], self.shows[device] = connection, shows
        self._addresses[connection.address] += 1

    def remove(self, connection: Connection) -> None:
        device = connection.device or ""
        del self.connections[device], self.shows[device]
        self._addresses[connection.address] -= 1
        if not self._addresses[connection.address]:
            del self._addresses[connection.address]

    def send_away(self, device: DeviceId, last_word: Goodbye | Redirect) -> None:
        self.connections[device].part(last_word)
        self.remove(self.connections[device])

    def crowd(self, address: str) -> tuple[int, int]:
        """How many are inside, and how many of them from this address."""
        return len(self.connections), self._addresses[address]

    def unable_to_show(self, needs: frozenset[str]) -> list[Connection]:
        unable = (id for id, shows in self.shows.items() if not needs <= shows) if needs else ()
        return [self.connections[id] for id in unable]

    def pack(self, roster: Roster, views: ViewFilter, time_has_passed: bool) -> Post:
        """The view of each device for which it has changed. Nothing is sent, or noted as sent."""
        post = Post(views, roster, views.bare != self._public, [])
        packed: dict[tuple[int, bool, bool], Pieces] = {}
        concerned = self.connections if post.news or time_has_passed else self._concerned(roster)
        # Crew by crew, since the encoder has least to do between views that are alike.
        crews = {seat.device: seat.crew for seat in roster.seats} if roster.crews > 1 else {}
        for device in sorted(concerned, key=lambda id: crews.get(id, -1)) if crews else concerned:
            connection, own = self.connections[device], views.unworded(device)
            if own == connection.shown:
                post.parcels.append((connection, own, ()))
                continue
            says = SAYS in self.shows[device]
            alike = (id(own), says, connection.text)
            if alike not in packed:
                packed[alike] = self._encoder.encode(views.as_sent(own, says), connection.text)
            post.parcels.append((connection, own, packed[alike]))
        return post

    def show(self, post: Post) -> None:
        self._public, known = post.views.bare, post.roster.by_device.get
        last: Pieces = ()
        for connection, own, pieces in post.parcels:
            connection.shown, connection.shown_as = own, known(connection.device)
            if pieces:
                if pieces is not last:
                    last, frame = pieces, joined(pieces, connection.text)
                connection.wire.show(frame)

    def _concerned(self, roster: Roster) -> list[DeviceId]:
        """With no public news, a crowd that waits for seats has none unless it is its own."""
        holders = {roster.owner, roster.host, *(seat.device for seat in roster.seats)}
        known = roster.by_device.get
        return [
            id
            for id, connection in self.connections.items()
            if id in holders or connection.shown_as is not known(id) or connection.shown is None
        ]
