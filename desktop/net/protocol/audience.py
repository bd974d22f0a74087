"""The devices that are connected, and the view that each was last sent."""

from collections import Counter
from dataclasses import dataclass, field

from desktop.engine.games import SAYS
from desktop.engine.room.roster import DeviceId, Roster
from desktop.engine.room.view_filter import ViewFilter
from desktop.engine.room.view_parts import Unworded
from desktop.net.protocol.admission import Connection
from desktop.net.protocol.messages import Goodbye, Redirect
from desktop.net.protocol.view_encoder import Packed, ViewEncoder


@dataclass
class Post:
    """The views of one moment. Until it is shown, nothing is sent or noted as sent."""

    views: ViewFilter
    roster: Roster
    news: bool  # the public view has changed
    devices: list[DeviceId]  # that may have news
    # One for each of those, as far as it is packed. None is for one that is up to date.
    parcels: list[tuple[Connection, Unworded, Packed | None]] = field(default_factory=list)


class Audience:
    def __init__(self) -> None:
        self.connections: dict[DeviceId, Connection] = {}
        self.shows: dict[DeviceId, frozenset[str]] = {}
        self._addresses: Counter[str] = Counter()
        self._public: Unworded | None = None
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

    def post(self, roster: Roster, views: ViewFilter, time_has_passed: bool) -> Post:
        news = views.bare != self._public
        devices = list(self.connections) if news or time_has_passed else self._concerned(roster)
        if roster.crews > 1:  # the encoder has least to do between views that are alike
            crews = {seat.device: seat.crew for seat in roster.seats}
            devices.sort(key=lambda id: crews.get(id, -1))
        return Post(views, roster, news, devices)

    def pack(self, post: Post, share: float = 1) -> None:
        """Go on until this share of its devices have their parcels.

        Each stage is done for all before the next, which is faster than going device by device.
        """
        views, devices = post.views, post.devices
        devices = devices[len(post.parcels) : round(share * len(devices))]
        connections = [self.connections[device] for device in devices]
        unworded = [views.unworded(device) for device in devices]
        # Watchers who stand alike have the very same view, and so one form between them.
        forms = [
            None if own == connection.shown else (id(own), SAYS in self.shows[to], connection.text)
            for to, connection, own in zip(devices, connections, unworded, strict=True)
        ]
        wanted = {form: own for form, own in zip(forms, unworded, strict=True) if form}
        worded = {form: views.as_sent(own, says=form[1]) for form, own in wanted.items()}
        packed = {form: self._encoder.encode(view, text=form[2]) for form, view in worded.items()}
        parcels = [packed[form] if form else None for form in forms]
        post.parcels += zip(connections, unworded, parcels, strict=True)

    def show(self, post: Post) -> None:
        for connection, _own, packed in post.parcels:
            if packed:
                connection.wire.show(packed)
        # Only now, as freeing the old views takes a while.
        self._public, known = post.views.bare, post.roster.by_device.get
        for connection, own, _packed in post.parcels:
            connection.shown, connection.shown_as = own, known(connection.device)

    def _concerned(self, roster: Roster) -> list[DeviceId]:
        """With no public news, a crowd that waits for seats has none unless it is its own."""
        holders = {roster.owner, roster.host, *(seat.device for seat in roster.seats)}
        known = roster.by_device.get
        return [
            id
            for id, connection in self.connections.items()
            if id in holders or connection.shown_as is not known(id) or connection.shown is None
        ]
