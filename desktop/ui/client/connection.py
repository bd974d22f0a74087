"""A connection to a room: hosted here, joined over the LAN, or played with no network at all."""

from collections.abc import Callable
from math import ceil
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from desktop import language
from desktop.engine.room.actions import DeclinePictures, Leave, Sit, Speak
from desktop.engine.room.view import Power, View
from desktop.language import _
from desktop.net.client.entry import Hosting, Joining, Listener
from desktop.net.discovery.adapters import why_unreachable
from desktop.net.discovery.address import Address
from desktop.net.protocol.messages import Frame
from desktop.net.protocol.session import Session
from desktop.net.protocol.view_encoder import Packed
from desktop.net.server.opening import open_room
from desktop.store.rooms.options import RoomOptions
from desktop.ui.client.room_client import RoomClient
from desktop.ui.context import Context
from desktop.ui.lobby.first_evening import FirstEvening

if TYPE_CHECKING:
    from desktop.net.server.hosting import Hosted
    from desktop.store.rooms.saved import SavedGame


class RoomConnection(QObject):
    failed = Signal(str)
    over = Signal()  # there is nothing left to stay for

    def __init__(self, context: Context, name: str | None, pin: str | None = None) -> None:
        """With no name, this copy watches or presides."""
        super().__init__()
        self.context = context
        sit = Sit(name) if name else None
        session = Session(context.token, sit=sit, language=language.current(), pin=pin)
        self.client = RoomClient(session, context.clock)
        self.client.setParent(self)
        self.first_evening = FirstEvening(self.client, context)
        self.no_way_in = ""  # why there is no code to scan
        self.offline = False
        self.hosting = False
        self.hosted: Hosted | None = None
        self.address: Address | None = None
        self._closers: list[Callable[[], None]] = []
        self._declined: bool | None = None  # as last told
        self.client.viewed.connect(self._tell_of_pictures)
        context.preferences_changed.connect(self._tell_of_pictures)

    def speak(self, code: str) -> None:
        if self.client.view and self.client.view.me.seats:
            self.client.act(Speak(code))

    @property
    def heir(self) -> str | None:
        """Who would take over from this copy."""
        view = self.client.view
        heir = view and view.succession and view.succession.heir
        return heir.name if self.hosting and heir else None

    def hand_on(self) -> None:
        """Leave the room to its heir."""

    def close(self) -> None:
        """A guest's seat is given up between games. During one it is kept for their return."""
        view = self.client.view
        if view and not view.playing and view.me.seats and not self.hosting:
            self.client.act(Leave())
        self.client.blockSignals(True)
        while self._closers:
            self._closers.pop()()

    def _tell_of_pictures(self) -> None:
        view, declines = self.client.view, self.context.preferences.declines_pictures
        if view is None or Power.DECLINE_PICTURES not in view.may:
            return
        if declines == view.me.declines_pictures:
            self._declined = None
        elif declines != self._declined:
            self._declined = declines
            self.client.act(DeclinePictures(declines))


class LanConnection(RoomConnection):
    """It follows the room from host to host, and may be any of them."""

    _host_changed = Signal(object)

    def __init__(
        self, context: Context, name: str | None, place: Joining | Hosting, pin: str | None
    ) -> None:
        super().__init__(context, name, pin)
        client, self.hosting = self.client, isinstance(place, Hosting)
        self.address = place.address if isinstance(place, Joining) else None
        self.first_evening.unasked = True
        self._host_changed.connect(self._note_host, Qt.ConnectionType.QueuedConnection)
        listener = Listener(
            opened=client.introduced.emit,
            received=client.received.emit,
            lost=client.lost.emit,
            hosting=self._host_changed.emit,
            failed=self.failed.emit,
        )
        self._presence = context.network.enter(place, context.token, context.data, listener)
        self._closers.append(self._presence.close)
        context.preferences_changed.connect(self._volunteer)
        client.viewed.connect(self._find_why_no_invite)
        self._volunteer()

    def hand_on(self) -> None:
        self._presence.hand_on()

    def _note_host(self, hosted: "Hosted | None") -> None:
        self.hosted, self.hosting = hosted, hosted is not None

    def _find_why_no_invite(self, view: View) -> None:
        if view.invite:
            self.no_way_in = ""
        elif not self.no_way_in:
            self.no_way_in = (self.hosting and why_unreachable()) or _(
                "This computer is not on a network. Connect it to Wi-Fi and the code appears here."
            )

    def _volunteer(self) -> None:
        context = self.context
        self._presence.volunteer(context.name if context.preferences.may_take_over else None)


class OfflineConnection(RoomConnection):
    """The hub runs on the window's own thread, so that not one socket is opened."""

    def __init__(
        self,
        context: Context,
        name: str | None,
        options: RoomOptions,
        data: Path | None,
        saved: "SavedGame | None" = None,
        rng: Random | None = None,
    ) -> None:
        super().__init__(context, name)
        self.offline = self.hosting = True
        room = open_room(
            options, data, owner_token=context.token, saved=saved, clock=context.clock, rng=rng
        )
        self._hub = room.hub
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._closers += [room.close, self._timer.stop]
        self._connection = self._hub.connect(_Wire(self.client), "")
        self.client.opened.emit(self._send)
        self.tick()

    def tick(self) -> None:
        self._hub.tick()
        self._set_alarm()

    def _send(self, frame: Frame) -> None:
        if self._closers:
            self._hub.receive(self._connection, frame)
            self._set_alarm()

    def _set_alarm(self) -> None:
        self._timer.start(max(0, ceil(1000 * (self._hub.wake_at - self.context.clock()))))


class _Wire:
    def __init__(self, client: RoomClient) -> None:
        self._client = client

    def send(self, frame: Frame) -> None:
        self._client.received.emit(frame)

    def show(self, view: Packed) -> None:
        self.send(view.frame())

    def close(self) -> None:
        self._client.lost.emit()
