"""Who may connect to a room, and how much they may send. No I/O."""

import hmac
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Protocol, TypeVar

from desktop.engine.room.roster import Device, DeviceId
from desktop.engine.room.tickets import device_id as device_id
from desktop.engine.room.view_parts import Unworded
from desktop.net.protocol import messages
from desktop.net.protocol.messages import Farewell, Frame, Goodbye, Hello, HostMessage, Redirect
from desktop.net.protocol.view_encoder import Packed


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 32 * 1024
    messages_a_second: float = 100
    burst: float = 300
    connections: int = 512
    per_address: int = 256
    # That have yet to say hello, and as many again that have yet to ask: a browser opens six.
    strangers: int = 1024
    hello_seconds: float = 10
    wrong_pins: int = 10  # from one address, within `pin_seconds`
    pin_seconds: float = 60
    silent_seconds: float = 8  # with no answer to a ping
    backlog_bytes: int = 256 * 1024  # written to a connection that does not read


class Wire(Protocol):
    """The hub's end of one connection. No call may block or call back into the hub."""

    def send(self, frame: Frame) -> None: ...

    def show(self, view: Packed) -> None:
        """Send a view. A slow reader may be sent only the latest (invariant 7)."""

    def close(self) -> None: ...


class _Caller(Protocol):
    address: str


_CallerT = TypeVar("_CallerT", bound=_Caller)


@dataclass(eq=False)
class Connection:
    wire: Wire
    address: str
    opened: float
    allowance: float
    counted: float
    device: DeviceId | None = None
    text: bool = False  # it speaks JSON
    shown: Unworded | None = field(default=None, repr=False)
    shown_as: Device | None = field(default=None, repr=False)

    def send(self, message: HostMessage) -> None:
        self.wire.send(messages.encode(message, self.text))

    def part(self, last_word: Goodbye | Redirect) -> None:
        self.send(last_word)
        self.wire.close()


class Admission:
    def __init__(self, limits: Limits, pin: str | None) -> None:
        self.limits = limits
        self.strangers: dict[Connection, None] = {}  # that have yet to say hello, oldest first
        self._pin = pin
        self._wrong_pins: dict[str, list[float]] = {}

    def within_rate(self, connection: Connection, now: float, speed: float) -> bool:
        earned = (now - connection.counted) * self.limits.messages_a_second * max(1, speed)
        connection.allowance = min(self.limits.burst, connection.allowance + earned) - 1
        connection.counted = now
        return connection.allowance >= 0

    def objection(
        self, connection: Connection, hello: Hello, crowd: tuple[int, int], now: float
    ) -> Farewell | None:
        """To a newcomer. A device that holds a seat or the controls is never asked."""
        if objection := self.check_pin(connection.address, hello.pin, now):
            return objection
        inside, neighbours = crowd
        crowded = inside >= self.limits.connections or neighbours >= self.limits.per_address
        return Farewell.CROWDED if crowded else None

    def overdue(self, now: float) -> list[Connection]:
        patience = self.limits.hello_seconds
        return list(takewhile(lambda stranger: now - stranger.opened >= patience, self.strangers))

    def stranger_to_drop(self, strangers: Collection[_CallerT]) -> _CallerT | None:
        """The oldest from the busiest address, so that silent connections keep nobody out."""
        if len(strangers) <= self.limits.strangers:
            return None
        [(busiest, _)] = Counter(stranger.address for stranger in strangers).most_common(1)
        return next(stranger for stranger in strangers if stranger.address == busiest)

    def check_pin(self, address: str, pin: str | None, now: float) -> Farewell | None:
        if self._pin is None:
            return None
        since = now - self.limits.pin_seconds
        self._wrong_pins = {a: ts for a, ts in self._wrong_pins.items() if ts[-1] > since}
        if len(self._wrong_pins.get(address, ())) >= self.limits.wrong_pins:
            return Farewell.TOO_MANY_PINS
        if pin and hmac.compare_digest(pin.encode(), self._pin.encode()):
            return None
        if pin:
            self._wrong_pins.setdefault(address, []).append(now)
        return Farewell.WRONG_PIN
