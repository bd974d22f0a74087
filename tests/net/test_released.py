"""The first release's clients on this host, and this client on the first release's host."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from desktop.engine.games import GAMES
from desktop.engine.room import actions
from desktop.engine.room.view import View
from desktop.net.protocol import messages
from desktop.net.protocol.messages import Farewell
from desktop.net.protocol.session import Session
from tests.table import Table, bank_of

RELEASED = Path(__file__).parent / "released" / "1"
SCHEMA = Draft202012Validator(json.loads((RELEASED / "host-messages.schema.json").read_text()))
RECORDED = ("beam", "dice", "dice-everyone")
# Its bank worded every question alike. One player may now start, and the best division is now
# the best that would have scored.
MAY_DIFFER = {"texts", "explanations", "fewest_players", "best"}


def recording(game):
    lines = (RELEASED / f"{game}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


class OldClient:
    def __init__(self, table):
        self.heard, self.connection = [], table.hub.connect(self, "192.0.2.7")
        self._hub = table.hub

    def say(self, message):
        self._hub.receive(self.connection, json.dumps(message))

    def send(self, frame):
        self.heard.append(json.loads(frame))

    def show(self, view):
        self.send(view.frame())

    def close(self):
        pass


def as_far_as(old, new):
    """`new`, without the keys that the first release lacked."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {k: old[k] if k in MAY_DIFFER else as_far_as(old[k], new[k]) for k in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def last_view_of_each_step(heard):
    return list({message["step"]: message for message in heard if "step" in message}.values())


@pytest.mark.parametrize("game", RECORDED)
def test_a_recorded_session_plays_the_same_on_this_host(game):
    lines, table, clients = recording(game), Table(game=game), {}
    writes = (line["message"] for line in lines if line["message"].get("phase") == "write")
    for faces in {view["step"]: view["play"]["dice"] for view in writes}.values():
        table.rng.faces.extend(faces)
    for line in lines:
        table.wait(line["at"] - table.clock.now)
        if "from" in line:
            if line["message"]["type"] == "hello":
                clients[line["from"]] = OldClient(table)
            clients[line["from"]].say(line["message"])
    for number, client in clients.items():
        then = [line["message"] for line in lines if line.get("to") == number]
        assert [m for m in client.heard if "step" not in m] == [m for m in then if "step" not in m]
        then, now = last_view_of_each_step(then), last_view_of_each_step(client.heard)
        assert as_far_as(then, now) == then
        assert "final" in [view["phase"] for view in now]
    for message in last_view_of_each_step(clients[0].heard):
        SCHEMA.validate(message)


@pytest.mark.parametrize("game", RECORDED)
def test_this_session_plays_what_the_released_host_sent(game):
    sent, session = [], Session("token-of-device-0000")
    session.opened(sent.append)
    heard = [json.dumps(line["message"]) for line in recording(game) if line.get("to") == 0]
    views = [event for event in map(session.receive, heard) if isinstance(event, View)]
    assert len(views) == sum('"type": "view"' in frame for frame in heard)
    assert all(view.says.lines["prompt"].code and view.succession is None for view in views)
    final = next(view for view in views if view.phase == "final")
    assert "start" in [offer.key for offer in final.says.offers]

    lobby = next(view for view in views if view.me.host)
    assert lobby.says.games and all(option.released for option in lobby.says.options)
    switch = next(option for option in lobby.says.options if isinstance(option.value, bool))
    session.receive(lobby)
    session.act(actions.Adjust(switch.key, not switch.value))
    configure = messages.from_client(sent[-1]).action
    assert isinstance(configure, actions.Configure) and configure.settings != lobby.settings


def test_the_released_example_client_plays_a_game(open_host):
    host = open_host(start_at=3, bots=2, speed=200, pin="7")
    command = [sys.executable, "-I", RELEASED / "client.py", str(host.address), "7"]
    played = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    *refusals, last = played.stdout.splitlines()
    assert set(refusals) <= {"Refused: too-late"}
    assert last.removeprefix("Team score: ").isdigit()


def test_a_device_that_says_nothing_is_sent_only_released_values():
    """In a room that has an heir, that uses the new powers, and that is then handed on."""
    table = Table(bank_of(), keys=True)
    old = OldClient(table)
    old.say({"type": "hello", "protocol": 1, "token": "an-old-clients-token"})
    old.say({"type": "act", "id": "a", "step": 0, "action": {"type": "sit", "name": "Old"}})
    old.say({"type": "act", "id": "b", "step": 0, "action": {"type": "add-bot"}})
    watcher = OldClient(table)
    watcher.say({"type": "hello", "protocol": 1, "token": "an-old-watchers-token"})
    bo = table.join("Bo")
    bo.stand_by()
    assert bo.act(actions.SoundHorn()) is None
    old.say({"type": "act", "id": "c", "step": 0, "action": {"type": "start"}})
    table.wait_for("final")
    table.hub.hand_on()
    table.hub.close()
    for client in (old, watcher):
        assert {message["type"] for message in client.heard} <= {"view", "receipt", "goodbye"}
        assert client.heard[-1]["reason"] == "closed"
        for message in (*client.heard[:8], *client.heard[-8:]):
            SCHEMA.validate(message)
            assert message.get("me", {}).get("ticket") is None
            assert set(message.get("games", ())) <= set(RECORDED)


def test_the_schema_refuses_a_newer_power():
    view = Table().join("Ada").view
    assert not SCHEMA.is_valid(json.loads(messages.encode(view, text=True)))


@pytest.mark.parametrize("change", [("crews", 2), ("open-guesses", True)])
def test_a_device_that_cannot_show_the_chosen_way_is_told_to_update(change):
    table = Table()
    ada, old = table.join("Ada"), table.join("Old", shows=())
    settings = GAMES["beam"].adjust(ada.view.settings, *change)
    assert ada.act(actions.Configure(settings)) is None
    assert old.session.farewell is Farewell.UPDATE_APP
    assert "outdated" in [notice.key for notice in ada.view.says.notices]
