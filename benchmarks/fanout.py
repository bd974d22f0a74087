"""From the host's "go on" until every client has the new view."""

import asyncio
import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple

import msgspec
from websockets.frames import Frame, Opcode

from benchmarks.ear import Ear, connect, framed
from benchmarks.figure import Figure, percentile, running, serving
from benchmarks.playing import SAVED_BYTES, act, latest_view, may_go_on, move, seated
from desktop.engine.room import actions
from desktop.engine.table import CREW_SEATS, MOST_SEATS
from desktop.net.protocol import messages

_AGAINST = "raw TCP after one synced SQLite commit"


class _Room(NamedTuple):
    players: int
    watchers: int
    targets: dict[str, float]
    steps: int  # in a full run
    phones: bool = False  # they speak JSON, and the app msgpack


_ROOMS = (
    _Room(CREW_SEATS, 0, {"p50": 1.5}, 1000),
    _Room(CREW_SEATS, 200, {"p99": 1.5}, 1000),
    _Room(MOST_SEATS, 0, {"p99": 2}, 300),
    _Room(MOST_SEATS, 0, {}, 300, phones=True),
)


def measure(scratch: Path, quick: bool) -> Iterator[Figure]:
    for room in (room for room in _ROOMS if room.targets or not quick):
        name = f"fanout-{room.players + room.watchers}{'-json' * room.phones}"
        data = scratch / name
        with (
            serving(data, "--speed", 1000) as (_process, port),
            running("benchmarks.raw_host", f"{data}.sqlite", SAVED_BYTES) as floor,
        ):
            samples = room.steps // 30 if quick else room.steps
            ours, raw = asyncio.run(_play(port, int(next(floor)), room, samples))
        for rank, share in (("p50", 0.5), ("p99", 0.99)):
            figures = percentile(ours, share), percentile(raw, share)
            yield Figure(f"{name}-{rank}", *figures, _AGAINST, "ms", room.targets.get(rank))


async def _play(
    port: int, raw_port: int, room: _Room, samples: int
) -> tuple[list[float], list[float]]:
    """The two hosts take turns, so that whatever else the machine does falls on both."""
    ears, raw_ears = await seated(port, room.players, room.watchers, room.phones), []
    decode = msgspec.json.decode if room.phones else msgspec.msgpack.decode
    for _client in range(len(ears) + 1):
        raw_ears.append(await connect(raw_port))
        await raw_ears[-1].hears(1)
    host, rng, warm_up = ears[0], Random(0), min(samples // 4, 25)  # 25 steps are a whole game
    ours: list[float] = []
    raw: list[float] = []
    view = latest_view(host)
    while len(ours) < warm_up + samples:
        if not view.playing:
            await act(host, view.step, actions.Start())
        elif view.collecting:  # all but one, or the phase would end by itself
            others = ears[1 : room.players]
            await asyncio.gather(*(act(ear, view.step, move(view, rng)) for ear in others))
        view = await may_go_on(host)
        await act(ears[-1], 0, None)
        go_on = framed(messages.Act(secrets.token_hex(6), view.step, actions.GoOn()))
        ours.append(await _time(ears, go_on))
        views = [ear.heard[0][1] for ear in ears]
        assert {decode(frame)["step"] for frame in set(views)} == {view.step + 1}
        await _hand_over(raw_ears[0], views)
        raw.append(await _time(raw_ears[1:], go_on))
        view = latest_view(host)
    return ours[warm_up:], raw[warm_up:]


async def _time(ears: Sequence[Ear], word: bytes) -> float:
    await asyncio.sleep(0.003)
    for ear in ears:
        ear.heard.clear()
    began = perf_counter()
    ears[0].transport.write(word)
    for ear in reversed(ears):
        await ear.hears(1)
    return 1000 * (max(ear.heard[0][0] for ear in ears) - began)


async def _hand_over(control: Ear, views: list[bytes]) -> None:
    frames = msgspec.msgpack.encode([Frame(Opcode.BINARY, v).serialize(mask=False) for v in views])
    control.heard.clear()
    control.transport.write(len(frames).to_bytes(4) + frames)
    await control.hears(1)
