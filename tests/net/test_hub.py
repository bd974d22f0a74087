"""Apply, commit, send: once for all that arrives together."""

from desktop.engine.beam.settings import BeamSettings
from desktop.engine.beam.state import Doubt, Guess
from desktop.engine.questions.bank import Asked, Doubted
from desktop.engine.room import actions
from desktop.engine.room.view import View
from desktop.net.protocol import messages
from desktop.net.protocol.messages import Act, Receipt
from tests.table import Forgetful, Table


class Diary(Forgetful):
    def __init__(self):
        self.entries = []

    def save(self, room, result, meanwhile):
        super().save(room, result, meanwhile)
        self.entries.append("save")
        return True

    def remember(self, effects):
        self.entries += map(type, effects)


def take(device, id, action):
    device.table.hub.take(device.connection, messages.encode(Act(id, device.view.step, action)))


def test_actions_that_arrive_together_share_a_commit_and_nothing_is_sent_before_it():
    table = Table(store=(diary := Diary()))
    players = table.start_measuring(6)
    for player in players:
        player.frames.clear()
    diary.entries.clear()
    for player in players[:5]:
        take(player, "one", actions.Play(Guess(100)))
        take(player, "two", actions.Speak("bg"))
    assert not diary.entries and not any(player.frames for player in players)
    assert table.hub.room.state.round.guesses == {}
    assert table.hub.wake_at == table.clock.now
    table.hub.tick()
    assert diary.entries == ["save"]
    for player in players[:5]:
        assert [type(messages.from_host(f)) for f in player.frames] == [View, Receipt, Receipt]
    assert players[5].frames == []


def test_a_game_that_ends_is_recorded_though_the_same_batch_leaves_it():
    results = []
    store = Forgetful()
    store.save = lambda room, result, meanwhile: results.append(result) or True
    table = Table(store=store)
    [ada] = table.start(1, BeamSettings(rounds=1))
    table.wait_for("reveal")
    table.wait(7)
    take(ada, "on", actions.GoOn())
    take(ada, "end", actions.EndGame())
    table.hub.tick()
    assert table.phase == "lobby" and any(results)


def test_a_doubt_is_remembered_before_the_save_and_a_question_after_the_send():
    table = Table(store=(diary := Diary()))
    ada, *_ = table.seat(3)
    ada.show = lambda view: (diary.entries.append("send"), ada.send(view.frame()))
    diary.entries.clear()
    ada.act(actions.Start())
    assert diary.entries == ["save", "send", Asked]
    table.wait_for("reveal")
    diary.entries.clear()
    ada.move(Doubt())
    assert diary.entries == [Doubted, "save", "send"]


def test_views_that_were_packed_during_a_commit_tell_of_its_failure():
    table = Table(store=(store := Forgetful()))
    ada, *_ = table.start_measuring()
    store.save = lambda room, result, meanwhile: not meanwhile()
    ada.frames.clear()
    ada.guess(5)
    assert [type(messages.from_host(frame)) for frame in ada.frames] == [View, Receipt]
    assert ada.view.unsaved and ada.view.play.mine.guessed


def test_views_that_are_packed_over_two_commits_are_each_sent_once():
    table = Table(store=(store := Forgetful()))
    devices = [*table.start(12), table.join()]
    store.save = lambda room, result, meanwhile: bool(meanwhile(0.3) and meanwhile())
    for device in devices:
        device.frames.clear()
    table.wait_for("measure")
    for device in devices:
        views = [messages.from_host(frame) for frame in device.frames]
        assert [view.phase for view in views].count("measure") == 1
    assert [d.view.me.seat for d in devices] == [*range(1, 13), None]


def test_looking_at_the_room_after_a_sleep_changes_nothing():
    table = Table()
    table.start_measuring()
    before = table.hub.room
    table.clock.now += 60
    table.hub.public_view()
    assert table.hub.room is before
    table.hub.tick()
    assert (table.phase, table.hub.room.paused) == ("measure", "slept")


def test_one_more_in_a_long_queue_is_news_to_nobody_else():
    table = Table()
    crowd = [table.join(f"Guest {n}") for n in range(40)]
    for device in crowd:
        device.frames.clear()
    assert table.join("One more").view.me.watching == "full"
    assert not any(device.frames for device in crowd)
