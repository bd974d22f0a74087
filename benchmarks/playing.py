"""Plays a real host's game through ears."""

import secrets
from random import Random

from benchmarks.ear import Ear, connect, framed
from desktop.engine.beam import bot
from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.beam.state import Aim, Guess
from desktop.engine.beam.view import BeamView
from desktop.engine.room import actions
from desktop.engine.room.view import Power, View
from desktop.engine.table import CREW_SEATS
from desktop.net.protocol import messages

SAVED_BYTES = 22_000  # about a room of twelve in mid-game


async def seated(port: int, players: int, watchers: int, phones: bool = False) -> list[Ear]:
    """The first is the host. There is a crew for each twelve players."""
    ears = []
    for _client in range(players + watchers):
        ears.append(await connect(port))
        await ears[-1].say_hello(port, text=phones)
    settings = BeamSettings(house_rules=(HouseRule.NO_TIMERS,), crews=players // CREW_SEATS)
    for seat, ear in enumerate(ears[:players]):
        await act(ear, 0, actions.Sit(f"Player {seat}"))
        if seat == 0:
            await act(ear, 0, actions.Configure(settings))
    await act(ears[0], 0, None)
    return ears


async def act(ear: Ear, step: int, action: actions.Action | None) -> None:
    """With no action it pings, to be sure that the host has nothing more on its way."""
    id = secrets.token_hex(6)
    ear.transport.write(framed(messages.Act(id, step, action) if action else messages.Ping()))
    await ear.gets(messages.Receipt(id) if action else messages.Pong())


async def may_go_on(host: Ear) -> View:
    while Power.GO_ON not in (view := latest_view(host)).may:
        await host.hears(len(host.heard) + 1)
    return view


def move(view: View, rng: Random) -> actions.Play:
    assert isinstance(view.play, BeamView)
    chosen = bot.move(view.play, None, rng)
    assert isinstance(chosen, Guess | Aim)
    return actions.Play(chosen)


def latest_view(ear: Ear) -> View:
    frames = (frame.decode() if ear.text else frame for _when, frame in reversed(ear.heard))
    heard = map(messages.from_host, frames)
    return next(message for message in heard if isinstance(message, View))
