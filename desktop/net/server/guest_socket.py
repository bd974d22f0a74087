"""One socket at the host: an HTTP request, and then perhaps a websocket to the hub.

It drives the I/O-free layer of `websockets` itself. That needs no task for each connection, and
lets a view go to the kernel in the very call that made it.
"""

import asyncio
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Protocol, cast

from websockets import frames, http11
from websockets.frames import CloseCode, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from desktop.net.protocol import messages
from desktop.net.protocol.admission import Connection, Limits
from desktop.net.protocol.messages import Farewell, Frame, Goodbye
from desktop.net.protocol.view_encoder import Packed

LINGER_SECONDS = 2.0  # for a peer to read our last words: closing at once could reset them away
_SLICE = 4096  # parsed at a time, so that a flood is cut off before most of it is looked at
_KERNEL_BUFFER = 64 * 1024  # small, or a slow reader would wade through megabytes of old views
_MOST_PICTURE_BYTES = 4 * 1024 * 1024  # that may wait for one reader, on top of its backlog

# Its default is 8 KiB, and another program's cookies for this address can be longer than that.
http11.MAX_LINE_LENGTH = Limits.message_bytes

Reply = Callable[[Response], None]


class Host(Protocol):
    """What a guest's socket needs from its server."""

    limits: Limits

    def arrived(self, guest: "GuestSocket") -> None: ...

    def respond(
        self, guest: "GuestSocket", request: Request, reply: Reply
    ) -> Mapping[str, str] | None:
        """It calls `reply`, now or later; or else gives the headers for a websocket's handshake."""

    def opened(self, guest: "GuestSocket") -> None: ...

    def heard(self, guest: "GuestSocket", frame: Frame) -> None: ...

    def within_rate(self, guest: "GuestSocket") -> bool: ...

    def ended(self, guest: "GuestSocket") -> None:
        """It carries no more messages, though its socket may linger."""

    def lost(self, guest: "GuestSocket") -> None: ...


class GuestSocket(asyncio.Protocol):
    def __init__(self, host: Host) -> None:
        self.address = ""
        self.called = ""  # the host's own address, as this guest reached it
        self.connection: Connection | None = None
        self._host, self._limits = host, host.limits
        self._websocket = ServerProtocol(max_size=host.limits.message_bytes)
        self._transport: asyncio.Transport
        self._deadline: asyncio.TimerHandle
        self._open = self._ended = self._congested = False
        self._request_bytes = self._picture_bytes = 0
        self._message, self._is_text = bytearray(), False
        self._latest_view: Packed | None = None
        self._silence = 0.0

    # The hub's wire

    def send(self, frame: Frame) -> None:
        self._send_latest_view()
        if len(frame) > self._limits.message_bytes:
            self._picture_bytes = min(self._picture_bytes + len(frame), _MOST_PICTURE_BYTES)
        data = frame.encode() if isinstance(frame, str) else frame
        self._write(_framed(data, text=isinstance(frame, str)))

    def show(self, view: Packed) -> None:
        if self._congested:
            self._latest_view = view
        else:
            self._write_view(view)

    def close(self) -> None:
        if self._websocket.state is State.OPEN:
            self._websocket.send_close(CloseCode.NORMAL_CLOSURE)
        self._flush()
        self._end()

    # The server's side

    def check_pulse(self, elapsed: float) -> None:
        """Silence is added up from checks, so that a host that stalls does not blame its guests."""
        if not self._open or self._ended:
            return
        self._silence += elapsed
        if self._silence > self._limits.silent_seconds:
            self.drop()
        elif self._silence > elapsed and self._websocket.state is State.OPEN:
            self._websocket.send_ping(b"")
            self._flush()

    def turn_away(self) -> None:
        if not self._ended:
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections are waiting.")
        self.drop()

    def drop(self) -> None:
        self._ended = True
        self._transport.abort()

    # asyncio's side

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        ip, port, *_more = transport.get_extra_info("sockname") or ("", 0)
        self.called = f"{ip.removeprefix('::ffff:')}:{port}"
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(self._limits.hello_seconds, self._time_out)
        self._host.arrived(self)

    def data_received(self, data: bytes) -> None:
        self._silence = 0
        for start in range(0, len(data), _SLICE):
            if self._ended:
                break
            self._parse(data[start : start + _SLICE])
        if self._ended and self._open and not self._transport.is_closing():
            # The peer's own close has come, or it talks on: either way, it is its turn to hang up.
            self._half_close()

    def pause_writing(self) -> None:
        self._congested = True

    def resume_writing(self) -> None:
        self._congested, self._picture_bytes = False, 0
        self._send_latest_view()

    def connection_lost(self, exc: Exception | None) -> None:
        self._ended = True
        self._deadline.cancel()
        self._host.lost(self)

    def _parse(self, data: bytes) -> None:
        websocket = self._websocket
        websocket.receive_data(data)
        for event in websocket.events_received():
            if self._ended:
                return
            if isinstance(event, Request):
                self._answer(event)
            elif isinstance(event, frames.Frame) and self._open:
                self._take(event)
        if not self._open and not self._ended:
            self._request_bytes += len(data)
            if self._request_bytes > self._limits.message_bytes:
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The request is too long.")
        if self._open and websocket.parser_exc and websocket.close_sent:
            too_big = websocket.close_sent.code == CloseCode.MESSAGE_TOO_BIG
            self._dismiss(Farewell.TOO_BIG if too_big else Farewell.BAD_MESSAGE)
        self._flush()

    def _answer(self, request: Request) -> None:
        if (headers := self._host.respond(self, request, self._reply)) is None:
            return None
        response = self._websocket.accept(request)
        response.headers.update(headers)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            return self._reply(response)
        if self._websocket.eof_sent:
            return self.drop()
        self._websocket.send_response(response)
        self._flush()
        self._deadline.cancel()
        self._open = True
        self._transport.set_write_buffer_limits(0)
        with suppress(OSError):
            sock = self._transport.get_extra_info("socket")
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return self._host.opened(self)

    def _take(self, frame: frames.Frame) -> None:
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY):
            self._is_text = frame.opcode is Opcode.TEXT
        if frame.opcode in frames.DATA_OPCODES:
            self._message += frame.data
            if frame.fin:
                return self._deliver()
        # The hub counts whole messages; pings and fragments draw on the same allowance.
        return None if self._host.within_rate(self) else self._dismiss(Farewell.TOO_FAST)

    def _deliver(self) -> None:
        data = bytes(self._message)
        self._message.clear()
        try:
            message = data.decode() if self._is_text else data
        except UnicodeDecodeError:
            self._dismiss(Farewell.BAD_MESSAGE)
        else:
            self._host.heard(self, message)

    def _dismiss(self, reason: Farewell) -> None:
        self.send(messages.encode(Goodbye(reason), bool(self.connection and self.connection.text)))
        self.close()

    def _time_out(self) -> None:
        self._refuse(HTTPStatus.REQUEST_TIMEOUT, "No request came in time.")

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._reply(self._websocket.reject(status, f"{reason}\n"))

    def _reply(self, response: Response) -> None:
        if self._ended or self._transport.is_closing():
            return
        self._transport.write(response.serialize())
        self._half_close()
        self._end(self._limits.hello_seconds)

    def _send_latest_view(self) -> None:
        view, self._latest_view = self._latest_view, None
        if view is not None:
            self._write_view(view)

    def _write_view(self, view: Packed) -> None:
        """Text stays bytes: decoding it would cost a room of phones more than the sending."""
        self._write(_framed(b"".join(view.pieces), view.text))

    def _flush(self) -> None:
        for data in self._websocket.data_to_send():
            if data:
                self._write(data)
            elif not self._ended:
                self._half_close()
                self._end()

    def _write(self, data: bytes) -> None:
        if self._ended or self._transport.is_closing():
            return
        self._transport.write(data)
        most = self._limits.backlog_bytes + self._picture_bytes
        if self._congested and self._transport.get_write_buffer_size() > most:
            self.drop()

    def _half_close(self) -> None:
        with suppress(OSError):
            self._transport.write_eof()

    def _end(self, linger: float = LINGER_SECONDS) -> None:
        if self._ended:
            return
        self._ended = True
        self._deadline.cancel()
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(linger, self.drop)
        loop.call_soon(self._host.ended, self)  # not now: the hub may be the one calling


def _framed(data: bytes, text: bool) -> bytes:
    return _head(len(data), text) + data


@lru_cache(maxsize=1024)
def _head(size: int, text: bool) -> bytes:
    """A host masks nothing, so what goes before its data depends on the size alone."""
    whole = frames.Frame(Opcode.TEXT if text else Opcode.BINARY, bytes(size)).serialize(mask=False)
    return whole[: len(whole) - size]
