"""A client that costs next to nothing, and the same for our host as for the baseline's."""

import asyncio
import secrets
import time
from typing import cast

from websockets.frames import Frame, Opcode

from desktop.engine.games import FEATURES
from desktop.net.protocol import messages

_HANDSHAKE = (
    "GET /ws HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def framed(message: messages.ClientMessage, text: bool = False) -> bytes:
    return Frame(Opcode.TEXT if text else Opcode.BINARY, _bytes(message, text)).serialize(mask=True)


def _bytes(message: messages.ClientMessage | messages.HostMessage, text: bool) -> bytes:
    frame = messages.encode(message, text)
    return frame.encode() if isinstance(frame, str) else frame


class Ear(asyncio.Protocol):
    """It notes when each whole message came, and leaves decoding until the timing is over."""

    def __init__(self) -> None:
        self.transport: asyncio.Transport
        self.heard: list[tuple[float, bytes]] = []
        self._buffer = b""
        self._lost = self.text = False
        self._news = asyncio.Event()

    async def say_hello(self, port: int, text: bool = False) -> None:
        """As the app does, or with `text` as a phone does."""
        self.text = text
        self.transport.write(_HANDSHAKE.format(port=port).encode())
        await self._news.wait()
        hello = messages.Hello(messages.PROTOCOL, secrets.token_hex(16), shows=FEATURES)
        self.transport.write(framed(hello, text))
        await self.hears(1)

    async def gets(self, message: messages.HostMessage) -> float:
        """When it came."""
        wanted = _bytes(message, self.text)
        async with asyncio.timeout(30):
            while not (times := [when for when, frame in self.heard if frame == wanted]):
                await self.hears(len(self.heard) + 1)
        return times[0]

    async def hears(self, count: int) -> None:
        while len(self.heard) < count:
            if self._lost:
                raise ConnectionError("The host hung up.")
            self._news.clear()
            await self._news.wait()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        self._news.set()

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if data.startswith(b"HTTP/"):
            data = data.partition(b"\r\n\r\n")[2]
        while len(data) >= 2:
            head, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < head + size:
                break
            if data[0] & 0x0F == Opcode.PING:
                self.transport.write(Frame(Opcode.PONG, b"").serialize(mask=True))
            else:
                self.heard.append((time.perf_counter(), data[head : head + size]))
            data = data[head + size :]
        self._buffer = data
        self._news.set()


async def connect(port: int, source: str = "127.0.0.1") -> Ear:
    loop = asyncio.get_running_loop()
    return (await loop.create_connection(Ear, "127.0.0.1", port, local_addr=(source, 0)))[1]
