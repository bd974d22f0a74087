"""The invariants in docs/architecture.md, by number. 7 and 9 need sockets and screens."""

import logging

import msgspec
import pytest

from desktop import language
from desktop.engine.beam.scoring import Width
from desktop.engine.beam.state import Aim, Guess
from desktop.engine.questions.scale import Scale
from desktop.engine.refusal import Refusal
from desktop.engine.room import actions
from desktop.language.refusals import refusal_words
from desktop.net.protocol import messages
from desktop.net.protocol.messages import PROTOCOL, Hello, Receipt
from desktop.store.records.exporting import export_records
from desktop.store.rooms.options import RoomOptions
from desktop.store.rooms.room_file import RoomFile, room_path
from desktop.store.rooms.saved import Saver
from tests.table import Device, Remembering, Table, bank_of, bytes_in

# Too long to turn up anywhere by chance
ANSWER = 537_914_286_031
GUESSES = (312_345_678_901, 423_456_789_012, 634_567_890_123)
HUGE = Scale("linear", 0, 10**12)


def huge_table(store=None):
    return Table(bank_of(answer=ANSWER, scale=HUGE, source="Secret Almanac"), store)


def spellings(secret):
    """As text, and as msgpack's integer and float."""
    if isinstance(secret, str):
        return [secret.encode()]
    position = HUGE.position(secret)
    return [str(secret).encode(), *map(msgspec.msgpack.encode, (secret, position))]


def was_sent(secret, device):
    frames = [frame.encode() if isinstance(frame, str) else frame for frame in device.frames]
    return any(spelling in frame for spelling in spellings(secret) for frame in frames)


@pytest.fixture
def saver(tmp_path):
    saver = Saver(tmp_path, RoomOptions(name="Kitchen"), "room-id")
    yield saver
    saver.close()


def test_1_no_byte_before_the_reveal_holds_the_answer_explanation_source_or_id():
    table = huge_table()
    table.join()
    browser = Device(table, "token-of-a-browser")
    hello = messages.encode(Hello(PROTOCOL, browser.token), text=True)
    table.hub.receive(table.hub.connect(browser, browser.address), hello)
    players = table.start_aiming(GUESSES)
    for player in players:
        player.session.read("5")
        player.reconnect()
        player.aim()
    table.join("Late")
    everyone = [*table.devices, browser]
    for secret in (ANSWER, "Because of", "Almanac", "secret-id"):
        assert not any(was_sent(secret, device) for device in everyone), secret
    table.wait_for("reveal")
    assert all(was_sent(ANSWER, device) and was_sent("Because of", device) for device in everyone)


def test_1_no_byte_of_a_whole_game_holds_another_players_guess():
    table = huge_table()
    table.join()
    players = table.start_aiming([*GUESSES, 845_678_901_234])  # no guess is the median of four
    table.wait_for("final")
    for player, guess in zip(players, GUESSES, strict=False):
        assert [device for device in table.devices if was_sent(guess, device)] == [player]


def overheard(script, game="beam"):
    """What the host and a TV receive, and when, while the other seats follow the script."""
    table = Table(game=game)
    players, tv = table.start(4), table.join()
    heard = []
    for device in (players[0], tv):
        device.send = lambda frame: heard.append((table.clock.now, frame))
    script(table, *players)
    return heard


def test_2_another_players_guess_and_aim_and_their_timing_change_no_byte():
    def script(guesses, aims, pause, order):
        def play(table, ada, *others):
            table.wait_for("measure")
            for player, guess in list(zip(others, guesses, strict=True))[::order]:
                table.wait(pause)
                player.guess(guess)
            table.wait_for("aim")
            for player, aim in zip(others, aims, strict=True):
                table.wait(pause)
                player.aim(*aim)
            table.wait_for("measure")

        return play

    one = script([100, 300, 700], [(0, "wide"), (10, "narrow"), (20, "narrow")], 1, 1)
    other = script([300, 999, 5], [(20, "narrow"), (0, "narrow"), (10, "wide")], 7, -1)
    assert overheard(one) == overheard(other)
    assert len(overheard(one)) == 16  # six phases each, and four offers to go on


def test_2_another_players_division_changes_no_byte_before_the_reveal():
    def script(division, pause):
        def play(table, ada, bo, *_):
            table.rng.faces.extend([2, 5, 6])
            ada.session.act(actions.GoOn())
            table.deliver()
            table.wait(pause)
            assert bo.write(*division) is None

        return play

    def views(heard):
        return [each for each in heard if not isinstance(messages.from_host(each[1]), Receipt)]

    # The rules publish whom the table is waiting for, so here the moment is no secret.
    one, other = script((56, 2, "28"), 9), script((25, 6, "9"), 9)
    assert views(overheard(one, "dice-everyone")) == views(overheard(other, "dice-everyone")) != []


def test_3_an_action_is_on_disk_before_its_receipt_or_any_view_of_it(tmp_path, saver):
    ada, *_ = huge_table(saver).start_measuring()
    on_disk, send = [], ada.send

    def look_and_send(frame):
        file = RoomFile(room_path(tmp_path, "room-id"))
        on_disk.append(file.load().room.state.round.guesses)
        file.close()
        send(frame)

    ada.send = look_and_send
    ada.guess(GUESSES[0])
    assert on_disk == [{ada.seat: GUESSES[0]}] * 2


def test_3_asking_how_a_number_would_be_read_is_neither_saved_nor_logged(caplog):
    store = Remembering()
    table = huge_table(store)
    ada, *_ = table.start_measuring()
    saved = store.room
    with caplog.at_level(logging.DEBUG):
        ada.session.read(str(GUESSES[0]))
        table.deliver()
    assert ada.events[-1].reading.number == GUESSES[0]
    assert (store.room is saved, caplog.text) == (True, "")


def test_4_an_action_sent_twice_counts_once_even_across_a_restart():
    store = Remembering()
    table = Table(store=store)
    ada = table.join("Ada")
    assert [ada.send_raw("once", 0, actions.AddBot()) for _ in range(2)] == [None, None]
    table.restart(store.room)
    assert ada.connect().send_raw("once", 0, actions.AddBot()) is None
    assert len(ada.view.players) == 2


def test_4_an_action_sent_late_never_lands_in_the_next_round(table):
    _, bo, _ = table.start_measuring()
    bo.drop()
    bo.session.act(actions.Play(Guess(120)))
    table.wait_for("reveal"), table.wait_for("measure")
    bo.connect()
    assert (bo.events[-1].refusal, bo.play.mine.guessed) == (Refusal.TOO_LATE, False)


def test_5_views_carry_time_left_and_speed_and_never_a_reading_of_any_clock(monkeypatch):
    def frames_of_a_tv(booted, time_of_day):
        monkeypatch.setattr("time.time", lambda: time_of_day)
        monkeypatch.setattr("tests.table.Clock.__init__", lambda c: setattr(c, "now", booted))
        table = Table(speed=5)
        table.start_measuring()
        table.wait(2)
        tv = table.join()
        assert (tv.view.clock.left, tv.view.clock.elapsed, tv.view.clock.speed) == (7, 2, 5)
        assert table.wait_for("first-beam") == 7
        return tv.frames

    # So devices whose clocks are ten minutes ahead, or an hour behind, count down alike.
    assert frames_of_a_tv(1000.0, 2e9 + 600) == frames_of_a_tv(777_000.0, 2e9 - 3600)


def test_6_one_view_is_enough_and_the_newest_connection_wins(table):
    _, old, _ = table.start_aiming([100, 120, 300])
    old.aim(10)
    new = Device(table, old.token).connect()
    assert (len(new.frames), new.view) == (1, old.view)
    assert (old.session.farewell, old.session.should_reconnect) == ("replaced", False)
    heard = len(old.frames)
    table.hub.receive(old.connection, messages.encode(messages.Act("a", 0, actions.Leave())))
    table.hub.disconnect(old.connection)
    table.wait_for("reveal")
    assert (len(old.frames), new.view.phase, new.view.players[1].away) == (heard, "reveal", False)
    assert new.view.me.seats == (2,)


def test_8_a_refusal_travels_as_a_code_and_the_connection_goes_on(table):
    ada, *_ = table.start_measuring()
    language.use("ru")
    for move, code in [(Guess(5000), "off-the-scale"), (Aim(0, Width.WIDE), "not-now")]:
        ada.send_raw("id", ada.view.step, actions.Play(move))
        receipt = msgspec.msgpack.decode(ada.frames[-1])
        assert receipt == {"type": "receipt", "id": "id", "refusal": code}
    assert ada.guess(5) is None


@pytest.mark.parametrize("refusal", Refusal)
def test_8_a_device_can_word_every_refusal_in_its_own_language(refusal):
    words = set()
    for spoken in language.LANGUAGES:
        language.use(spoken)
        words.add(refusal_words(refusal))
    assert len(words) == len(language.LANGUAGES)


@pytest.mark.parametrize("ending", ["card", "final", "lobby"])
def test_10_raw_guesses_and_aims_leave_the_disk_when_their_reveal_ends(tmp_path, saver, ending):
    table = huge_table(saver)
    players = table.start()
    for _ in range(4 * (ending == "final")):
        table.wait_for("reveal"), table.wait_for("card")
    table.wait_for("measure")
    for player, guess in zip(players, GUESSES, strict=True):
        player.guess(guess)
    table.wait_for("aim")
    for player, shift in zip(players, (-20, 0, 20), strict=True):
        player.aim(shift, "wide")
    table.wait_for("reveal")
    raw = [*(str(guess).encode() for guess in GUESSES[::2]), b'[-20,"wide"]', b'[20,"wide"]']
    raw.append(b":%d" % GUESSES[1])  # its digits stay in the beacon, which is public
    assert all(secret in bytes_in(tmp_path) for secret in raw)
    if ending == "lobby":
        players[0].act(actions.EndGame())
    table.wait_for(ending)
    export_records(tmp_path, tmp_path / "records.csv")
    assert [secret for secret in raw if secret in bytes_in(tmp_path)] == []
