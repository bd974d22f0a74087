from random import Random

import pytest
from msgspec.structs import replace

from desktop.engine.room import actions
from desktop.problem import Problem
from desktop.store.rooms.room_file import room_path
from desktop.store.rooms.saved import Saver, discard, saved_rooms
from desktop.store.troubles import troubles
from tests.store.party import OPTIONS, SavedTable, run_sql
from tests.table import bytes_in, last_room, unfinished


def left_mid_game(data, id="room-id"):
    table = SavedTable(data, id)
    table.start_measuring()[1].guess(120)
    table.quit()
    return table


def test_a_folder_that_does_not_exist_holds_nothing_and_is_not_made_by_looking(tmp_path):
    data = tmp_path / "nowhere"
    assert (unfinished(data), last_room(data), troubles(data)) == (None, None, [])
    assert not data.exists()


def test_a_game_left_in_round_four_is_offered_with_its_options_receipts_and_score(tmp_path):
    table = SavedTable(tmp_path)
    _, bo, _ = players = table.start_aiming([537] * 3)
    for player in players:
        player.aim()
    while bo.play.round < 4:
        table.wait_for("reveal"), table.wait_for("measure")
    bo.guess(120)
    before = bo.play
    table.saver.close()  # and the hub never hears of it
    saved = unfinished(tmp_path)
    table.restart(saved.room)
    assert (saved.options, bo.connect().play, bo.play.total) == (OPTIONS, before, 600)


def test_the_port_that_was_really_bound_is_saved(tmp_path):
    table = SavedTable(tmp_path)
    table.saver.options = replace(OPTIONS, port=40123)
    table.quit()
    assert last_room(tmp_path).options.port == 40123


def test_a_running_room_is_not_offered_discarded_or_opened_twice(tmp_path):
    running = SavedTable(tmp_path)
    running.start()
    assert unfinished(tmp_path) is None
    discard(tmp_path, "room-id")
    with pytest.raises(Problem, match="another window"):
        Saver(tmp_path, OPTIONS, "room-id")
    running.saver.close()
    assert unfinished(tmp_path).room.phase == "card"


def test_a_saver_that_is_closed_writes_no_more(tmp_path):
    table = left_mid_game(tmp_path)
    discard(tmp_path, "room-id")
    assert table.saver.save(table.hub.room, None) is False
    assert list((tmp_path / "games").iterdir()) == []


def test_two_copies_on_one_folder_keep_a_game_each_and_the_newest_is_offered_first(tmp_path):
    first, second = SavedTable(tmp_path, "first"), SavedTable(tmp_path, "second", game="dice")
    first.start(), second.start()
    first.wait_for("aim")
    second.saver.close(), first.saver.close()
    assert unfinished(tmp_path).room.id == "first"
    discard(tmp_path, "first")
    assert unfinished(tmp_path).room.id == "second"


def test_the_last_room_is_the_newest_and_resuming_an_older_deletes_no_other(tmp_path):
    table = left_mid_game(tmp_path, "game")
    SavedTable(tmp_path, "lobby").quit()
    assert (unfinished(tmp_path).room.id, last_room(tmp_path).room.id) == ("game", "lobby")
    table.restart(unfinished(tmp_path).room, saver := Saver(tmp_path, OPTIONS, "game"))
    saver.close()
    assert [saved.room.id for saved in saved_rooms(tmp_path)] == ["game", "lobby"]


def test_invariant_10_a_left_rooms_guesses_go_once_another_room_is_played(tmp_path):
    left_mid_game(tmp_path, "left")
    other = SavedTable(tmp_path, "other")
    assert b":120}" in bytes_in(tmp_path)
    other.start(), other.quit()
    assert b":120}" not in bytes_in(tmp_path)
    _, left = saved_rooms(tmp_path)
    other.restart(left.room)
    view = other.devices[1].connect().view
    assert (view.room_id, view.phase, view.replayed, view.play.mine.guessed) == (
        "left",
        "card",
        True,
        False,
    )


def test_a_game_that_the_host_ended_is_not_offered(tmp_path):
    table = SavedTable(tmp_path)
    table.start()[0].act(actions.EndGame())
    table.quit()
    assert unfinished(tmp_path) is None


def test_old_lobbies_do_not_pile_up_and_a_running_one_is_left_alone(tmp_path):
    running = SavedTable(tmp_path, "running")
    for number in range(5):
        SavedTable(tmp_path, f"lobby-{number}").quit()
    kept = {path.name.partition(".")[0] for path in (tmp_path / "games").iterdir()}
    assert kept == {room_path(tmp_path, id).stem for id in ("running", "lobby-4")}
    running.quit()


DAMAGE = {
    "not a database": lambda content: b"Dear diary" * 100,
    "cut short": lambda content: content[:5000],
    "one digit changed": lambda content: content.replace(b":120}", b":920}"),
    "a page zeroed": lambda content: content[:4096] + bytes(4096) + content[8192:],
    "another table": lambda content: content.replace(b"checksum", b"checksun"),
    "no version": lambda content: content[:60] + bytes(4) + content[64:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_set_aside_whole_and_the_others_still_open(tmp_path, damage):
    left_mid_game(tmp_path, "sound"), left_mid_game(tmp_path)
    path = room_path(tmp_path, "room-id")
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    assert unfinished(tmp_path).room.id == "sound"
    [aside] = tmp_path.rglob("*.damaged")
    [trouble] = troubles(tmp_path)
    assert (aside.read_bytes(), str(aside) in trouble) == (damaged, True)


def test_a_game_with_bytes_changed_at_random_opens_as_it_was_or_not_at_all(tmp_path):
    left_mid_game(tmp_path)
    path, saved, rng = room_path(tmp_path, "room-id"), unfinished(tmp_path), Random(0)
    sound = path.read_bytes()
    places = [place for place, byte in enumerate(sound) if byte or place < 100]
    for _ in range(150):
        content = bytearray(sound)
        content[rng.choice(places[: rng.choice([300, None])])] = rng.randrange(256)
        path.write_bytes(content)
        assert unfinished(tmp_path) in (saved, None)


def test_a_game_from_a_newer_version_is_reported_and_left_untouched(tmp_path):
    table = left_mid_game(tmp_path)
    path = room_path(tmp_path, "room-id")
    run_sql(path, "PRAGMA user_version = 3")
    content = path.read_bytes()
    assert last_room(tmp_path) is None
    assert "newer version" in troubles(tmp_path)[0]
    discard(tmp_path, "room-id")
    SavedTable(tmp_path, "another").quit()
    saver = Saver(tmp_path, OPTIONS, "room-id")
    assert saver.save(table.hub.room, None) is False
    assert path.read_bytes() == content


def test_a_save_is_one_synced_commit_with_a_rollback_journal(tmp_path):
    def commits():  # SQLite counts them in the file's header
        return int.from_bytes(table.saver._file.path.read_bytes()[24:28])

    table = SavedTable(tmp_path)
    ada, *_ = table.start_measuring()
    connection = table.saver._file._connection
    pragmas = ("journal_mode", "secure_delete", "synchronous", "user_version", "fullfsync")
    values = [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas]
    assert values == ["truncate", 1, 2, 2, 1]
    before = commits()
    ada.guess(5)
    assert commits() == before + 1


def test_a_room_is_saved_as_it_stands_though_most_of_its_bytes_are_the_last_saves(tmp_path):
    table = SavedTable(tmp_path)
    ada, bo, cy = table.start_measuring()
    leave = actions.Leave()
    for change in (lambda: ada.guess(5), lambda: bo.act(leave), lambda: table.join("Di"), cy.drop):
        change()
        assert ada.act(actions.Pause()) is None
        assert table.saver._file.load().room == table.hub.room
        assert ada.act(actions.Resume()) is None


def test_where_the_folder_is_a_file_the_host_is_warned_and_saving_starts_by_itself(tmp_path):
    (data := tmp_path / "data").write_text("in the way")
    table = SavedTable(data)
    ada, bo, _ = table.start_measuring()
    assert (bo.guess(5), ada.view.unsaved, bo.view.unsaved) == (None, True, False)
    data.unlink()
    table.wait(5)
    table.saver.close()
    assert (ada.view.unsaved, unfinished(data).room.state.round.guesses) == (False, {2: 5})
