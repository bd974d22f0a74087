"""Any action, from any device, in any state."""

from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.engine.beam.scoring import SHIFTS, Width
from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.beam.state import Aim, Doubt, Guess, Swap
from desktop.engine.dice.state import DiceSettings, Roll, Write
from desktop.engine.games import GAME_NAMES
from desktop.engine.room import actions
from desktop.engine.room.room import Room
from desktop.engine.table import Level
from desktop.net.protocol import messages
from desktop.net.protocol.admission import device_id
from desktop.net.protocol.messages import Act, Goodbye, Receipt
from tests.table import Remembering, Table

FOR_EVERYONE = (
    *(actions.Sit, actions.AddPlayer, actions.Leave, actions.Speak, actions.ClaimSeat),
    *(actions.TakeControls, actions.Ready, actions.Play, actions.AnswerClaim),
    *(actions.JoinCrew, actions.PickSail, actions.SoundHorn, actions.Vote, actions.DeclinePictures),
)

numbers = st.integers(-1, 6) | st.sampled_from([537, 2**63, -(2**64), 10**30])
seats = st.none() | st.integers(1, 4) | numbers
texts = st.sampled_from(["", "28", "Sam", "dice", "beam", "2k"]) | st.text(max_size=5)
moves = st.one_of(
    st.builds(Guess, numbers | texts),
    st.builds(Aim, st.sampled_from(SHIFTS), st.sampled_from(Width)),
    st.builds(Write, st.sampled_from([56, 65]) | numbers, st.just(2) | numbers, texts),
    st.sampled_from([Roll(), Swap(), Doubt(), Guess(5), Write(56, 2, "28")]),
)
choices = st.builds(
    BeamSettings, packs=st.tuples(texts), house_rules=st.tuples(st.sampled_from(HouseRule))
) | st.builds(DiceSettings, target=seats, timer=seats, helped=st.tuples(numbers))
KEYS = ["crews", "rounds", "pack", "pack:test", "quiz", "keeper", "children", "dice", "target", "?"]
ARGUMENTS = {
    **dict.fromkeys([actions.Sit, actions.AddPlayer, actions.ChooseGame], (texts,)),
    **dict.fromkeys([actions.Leave, actions.ClaimSeat, actions.Ready], (seats,)),
    **dict.fromkeys([actions.Remove, actions.HandOver], (seats,)),
    **dict.fromkeys([actions.TakeControls, actions.GoOn, actions.Pause, actions.Resume], ()),
    **dict.fromkeys([actions.EndGame, actions.LetBackIn, actions.SoundHorn], ()),
    actions.JoinCrew: (seats, numbers, st.none() | seats),
    actions.PickSail: (seats, numbers),
    **dict.fromkeys([actions.CloseRoom, actions.DealCrews, actions.MuteHorns], (st.booleans(),)),
    actions.DeclinePictures: (st.booleans(),),
    actions.PickHeir: [st.sampled_from([None, "192.0.2.2:4756"])],
    actions.PlayOn: [],
    actions.Adjust: (st.sampled_from(KEYS), st.booleans() | seats | texts),
    actions.Rename: (seats, texts),
    actions.Vote: (texts,),
    actions.Speak: (st.just("bg") | texts,),
    actions.Start: (st.booleans(),),
    actions.Configure: (choices,),
    actions.AddBot: (st.sampled_from(Level),),
    actions.AnswerClaim: (seats, st.booleans()),
    actions.Play: (moves, seats),
}
any_action = st.one_of(*(st.builds(kind, *arguments) for kind, arguments in ARGUMENTS.items()))
any_move = st.builds(actions.Play, moves, st.none() | st.integers(1, 4))
deeds = st.tuples(
    st.integers(0, 4),
    st.booleans().flatmap(lambda playing: any_move if playing else any_action),
    st.sampled_from([0] * 6 + [1, 9, "drop", "late"]),
)


def test_every_kind_of_action_is_tried():
    assert set(ARGUMENTS) == set(get_args(actions.Action))


def party(game, steps, store):
    """The host, a player, a shared keyboard, someone in the queue and a watcher."""
    table = Table(game=game, store=store, speed=5)
    host, _player = table.seat(2)
    table.share_keyboard("Cy", "Di")
    if steps:
        host.act(actions.Start())
    for _ in range(steps - 1):
        table.rng.faces.extend([2, 5, 6])
        while table.phase != "final" and host.go_on():
            table.wait(2)
    table.join("Late"), table.join()
    return table


def of_the_others(room, device):
    """Their seats, and what those seats have sent in secret."""
    seats = {s.id: s for s in room.roster.seats if s.device not in (device, None)}
    round = getattr(room.state, "round", None)
    secrets = (round.guesses, round.aims) if round else (getattr(room.state, "entries", {}),)
    return seats, {(s, sent[s]) for sent in secrets for s in sent if s in seats}


@pytest.mark.parametrize("game", GAME_NAMES)
@settings(max_examples=60)
@given(st.sampled_from([0, 0, 1, 2, 2, 3, 4, 4, 5, 26]), st.lists(deeds, min_size=8, max_size=20))
def test_no_action_crashes_the_room_acts_for_another_seat_or_usurps_the_host(game, steps, script):
    store = Remembering()
    table = party(game, steps, store)
    for number, (who, action, twist) in enumerate(script):
        sender = table.devices[who]
        if twist == "drop":
            table.devices[who - 1].drop()
        elif twist != "late":
            table.wait(twist)
        if not sender.session.connected:
            sender.connect()
        before, id = table.hub.room, device_id(sender.token)
        act = Act(f"deed-{number}", before.step - (twist == "late"), action)
        table.hub.receive(sender.connection, messages.encode(act, text=True))
        table.deliver()
        answer, after = messages.from_host(sender.frames[-1]), table.hub.room
        assert isinstance(answer, Receipt | Goodbye)
        assert msgspec.json.decode(msgspec.json.encode(store.room), type=Room) == store.room
        if isinstance(answer, Goodbye):
            assert (after.state, after.roster.seats) == (before.state, before.roster.seats)
        elif answer.refusal:
            assert after is before
        else:
            check_what_was_accepted(action, id, before, after)


def check_what_was_accepted(action, id, before, after):
    seats, secrets = of_the_others(before, id)
    if not isinstance(action, actions.AnswerClaim):
        assert of_the_others(after, id)[1] <= secrets
    if before.roster.is_host(id):
        return
    assert isinstance(action, FOR_EVERYONE)
    assert getattr(action, "move", None) != Swap()
    if isinstance(action, actions.AnswerClaim):
        assert before.roster.device(before.roster.host).away_since is not None
        return
    assert of_the_others(after, id)[0].items() >= seats.items()
    assert (after.game, after.settings, after.paused) == (
        before.game,
        before.settings,
        before.paused,
    )
    if after.roster.is_host(id) and (host := before.roster.device(before.roster.host)):
        assert isinstance(action, actions.TakeControls)
        assert host.away_since is not None


def test_a_number_too_big_to_send_on_is_not_let_into_the_settings():
    host, player = Table(game="dice").seat(2)
    act = Act("huge", 0, actions.Configure(DiceSettings(helped=(10**30,))))
    host.table.hub.receive(host.connection, messages.encode(act, text=True))
    host.table.deliver()
    assert (host.session.farewell, player.view.settings.helped) == ("bad-message", ())
