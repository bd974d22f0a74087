import csv
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.dice.state import DiceSettings
from desktop.engine.room import actions
from desktop.language.phrases import worded
from desktop.problem import Problem
from desktop.store.records import records
from desktop.store.records.exporting import export_records
from desktop.store.records.records import erase_records, read_records
from desktop.store.rooms.room_file import RoomFile
from desktop.store.rooms.saved import Saver
from desktop.store.troubles import troubles
from desktop.ui.dice.records import careers
from tests.store.party import OPTIONS, SavedTable, dice_game, run_sql
from tests.table import bytes_in, last_room


def beam_game(data, id="room-id", hits=1, settings=None):
    table = SavedTable(data, id, speed=50)
    table.start(settings=settings)
    table.play_beam(hits)
    return table


def resume(table, data):
    table.saver.close()
    saved = last_room(data)
    table.saver = Saver(data, OPTIONS, "room-id")
    table.restart(saved.room, table.saver)
    for device in table.devices:
        device.connect()


def exported(data):
    export_records(data, data / "records.csv")
    with (data / "records.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_finished_game_is_kept_with_its_date_players_rounds_and_house_rules(tmp_path):
    beam_game(tmp_path, hits=2, settings=BeamSettings(house_rules=(HouseRule.LIVE_COUNT,)))
    [record] = read_records(tmp_path)
    assert datetime.now(UTC) - record.finished < timedelta(minutes=5)
    assert [player.name for player in record.players] == ["Ada", "Bo", "Милена"]
    assert [round.points for round in record.result.rounds] == [600, 600, 0, 0, 0]
    assert (record.room, record.game, record.result.team_score) == ("Kitchen", "beam", 1200)
    assert (record.house_rules, record.with_bots) == (("live-count",), False)


def test_bots_are_marked_a_leaver_is_named_and_a_latecomer_is_not(tmp_path):
    table = SavedTable(tmp_path, game="dice", settings=DiceSettings(target=1))
    ada, bo = table.seat(2)
    ada.act(actions.AddBot()), ada.act(actions.Start()), bo.act(actions.Leave())
    table.join("Late")
    ada.roll(), ada.go_on()
    table.wait_for("final")
    [record] = read_records(tmp_path)
    assert [(p.name, p.bot) for p in record.players] == [("Ada", 0), ("Bo", 0), ("Lumen", 1)]
    assert {career.name for career in careers([record])} == {"Ada", "Bo"}
    assert exported(tmp_path)[0]["Players"] == "Ada, Bo, Lumen (bot)"


def test_a_practice_round_and_a_game_that_was_ended_are_not_recorded(tmp_path):
    table = SavedTable(tmp_path, speed=50)
    ada, *_ = table.start_measuring()
    ada.act(actions.EndGame()), ada.act(actions.Start(practice=True))
    table.wait_for("lobby")
    assert read_records(tmp_path) == []


def test_the_final_screen_compares_a_score_with_the_best_before_it(tmp_path):
    table = beam_game(tmp_path, hits=2)
    ada = table.devices[0]
    assert ada.view.best is None
    ada.act(actions.Start())
    table.play_beam(hits=3)
    assert (ada.play.total, ada.view.best) == (1800, 1200)
    ada.act(actions.EndGame())
    assert ada.view.best == 1800
    dice_game(tmp_path, "dice", "Ada")
    assert [record.result.team_score for record in read_records(tmp_path)] == [None, 1800, 1200]


def test_no_points_are_no_score_to_beat(tmp_path):
    table = beam_game(tmp_path, hits=0)
    ada, said = table.devices[0], []
    for hits in (0, 1):
        said.append(worded(ada.view.says.lines["best"]))
        ada.act(actions.Start())
        table.play_beam(hits=hits)
    assert said == ["Out of 3,000. The next voyage can only go better."] * 2
    assert worded(ada.view.says.lines["best"]) == "Out of 3,000. Now you have a score to beat."


def test_dice_wins_and_accuracy_add_up_by_name(tmp_path):
    dice_game(tmp_path, "1", "Ada", "Bo", wrong=["Bo"])
    dice_game(tmp_path, "2", "ada", "Bo")
    dice_game(tmp_path, "alone", "Bo")
    found = [(c.name, c.games, c.wins, c.right / c.worked) for c in careers(read_records(tmp_path))]
    assert found == [("ada", 2, 2, 1), ("Bo", 3, 0, 2 / 3)]


@pytest.mark.parametrize("moment", ["before the record", "before the save", "after the save"])
def test_a_game_is_recorded_once_whenever_its_host_dies(tmp_path, monkeypatch, moment):
    table = SavedTable(tmp_path, game="dice", settings=DiceSettings(target=1))
    [ada] = table.start(1)
    ada.roll(2, 5, 6), ada.write(56, 2, "28")
    owner, name = (records, "keep") if moment == "before the record" else (RoomFile, "save")
    write = getattr(owner, name)

    def die(*arguments, **named):
        if moment == "after the save":
            write(*arguments, **named)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(owner, name, die)
        table.wait_for("final")
    table.saver._unrecorded.clear()  # its memory dies with it
    for _ in range(2):
        resume(table, tmp_path)
        table.wait_for("final")
        assert len(read_records(tmp_path)) == 1


def test_the_export_has_a_row_for_each_round_and_each_racer(tmp_path):
    beam_game(tmp_path), dice_game(tmp_path, "dice", "Ada", "Тимур")
    rows = exported(tmp_path)
    assert [(row["Player"], row["Points"], row["Won"]) for row in rows[:2]] == [
        ("Ada", "38", "1"),
        ("Тимур", "4", "0"),
    ]
    first = [rows[2][key] for key in ("Round", "Answer", "Beam from", "Beam to", "Points")]
    assert (len(rows), first) == (7, ["1", "537", "447", "627", "600"])


def test_no_name_becomes_a_formula_in_a_spreadsheet(tmp_path):
    dice_game(tmp_path, "dice", "=1+1", "+7", "-2", "@SUM(A1)", "a; =1", 'b",=1', "Jo-Jo")
    rows = exported(tmp_path)
    safe = ["'=1+1", "'+7", "'-2", "'@SUM(A1)", "a;' =1", 'b",=1', "Jo-Jo"]
    assert ([row["Player"] for row in rows], rows[0]["Players"][:2]) == (safe, "'=")


def test_erasing_leaves_no_name_in_any_byte(tmp_path):
    dice_game(tmp_path, "first", "Wilhelmina").quit()
    (tmp_path / "records.sqlite.1.damaged").write_bytes(b"Wilhelmina")
    erase_records(tmp_path)
    assert (read_records(tmp_path), last_room(tmp_path)) == ([], None)
    assert b"Wilhelmina" not in bytes_in(tmp_path)


def test_a_room_on_its_final_screen_does_not_bring_an_erased_record_back(tmp_path):
    table = dice_game(tmp_path, "room-id", "Ada")
    erase_records(tmp_path)
    table.join("Bo")
    resume(table, tmp_path)
    assert (table.phase, read_records(tmp_path)) == ("final", [])


def test_damaged_records_are_set_aside_and_the_next_game_is_kept(tmp_path):
    (tmp_path / "records.sqlite").write_bytes(b"rubbish" * 100)
    dice_game(tmp_path, "dice", "Ada")
    assert len(read_records(tmp_path)) == 1
    assert (tmp_path / "records.sqlite.1.damaged").read_bytes() == b"rubbish" * 100
    assert "set aside" in troubles(tmp_path)[0]


def test_one_damaged_record_hides_no_other(tmp_path):
    dice_game(tmp_path, "1", "Ada"), dice_game(tmp_path, "2", "Bo")
    run_sql(tmp_path / "records.sqlite", "UPDATE records SET record = 7 WHERE room_id = '2'")
    assert [record.room_id for record in read_records(tmp_path)] == ["1"]


def test_records_from_a_newer_version_are_left_untouched(tmp_path):
    dice_game(tmp_path, "1", "Ada")
    run_sql(path := tmp_path / "records.sqlite", "PRAGMA user_version = 3")
    content = path.read_bytes()
    assert dice_game(tmp_path, "2", "Bo").devices[0].view.unsaved
    with pytest.raises(Problem, match="newer version"):
        erase_records(tmp_path)
    assert (read_records(tmp_path), len(troubles(tmp_path))) == ([], 1)
    assert path.read_bytes() == content


def test_a_resumed_final_screen_is_not_compared_with_itself(tmp_path):
    table = beam_game(tmp_path, hits=1)
    table.devices[0].act(actions.Start())
    table.play_beam(hits=2)
    resume(table, tmp_path)
    assert (table.phase, table.devices[0].view.best) == ("final", 600)


def test_bests_are_compared_on_like_terms_alone(tmp_path):
    beam_game(tmp_path, "original", hits=2).quit()
    opened = BeamSettings(house_rules=(HouseRule.OPEN_GUESSES,))
    assert beam_game(tmp_path, "open", 3, opened).devices[0].view.best is None
    assert beam_game(tmp_path, "again", hits=1).devices[0].view.best == 1200
    table = SavedTable(tmp_path, "bots", speed=50)
    table.join("Ada").act(actions.AddBot()), table.devices[0].act(actions.Start())
    table.wait_for("final")
    assert table.devices[0].view.best is None


def test_the_best_is_found_by_an_index_however_many_games_are_kept(tmp_path, monkeypatch):
    table, asked = beam_game(tmp_path), []
    monkeypatch.setattr(records.Database, "read", lambda _, *query: asked.append(query) or [])
    records.best_before(records.records_file(tmp_path), table.hub.room)
    with closing(sqlite3.connect(tmp_path / "records.sqlite")) as database:
        [step] = database.execute(f"EXPLAIN QUERY PLAN {asked[0][0]}", asked[0][1])
    assert "USING INDEX bests" in step[-1]


def test_the_export_as_a_workbook_has_the_same_rows_and_no_formula(tmp_path):
    dice_game(tmp_path, "dice", "=1+1")
    export_records(tmp_path, tmp_path / "records.xlsx")
    headings, row = (
        CalamineWorkbook.from_path(tmp_path / "records.xlsx").get_sheet_by_index(0).to_python()
    )
    assert headings == list(exported(tmp_path)[0])
    assert (row[headings.index("Player")], row[headings.index("Points")]) == ("=1+1", 38)


def test_a_game_that_the_records_would_not_take_is_recorded_on_resuming(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(records, "keep", lambda *_: False)
        table = beam_game(tmp_path)
        table.saver.close()
    resume(table, tmp_path)
    assert [record.result.team_score for record in read_records(tmp_path)] == [600]


def test_the_final_screens_views_are_packed_partly_in_each_of_its_two_commits(tmp_path):
    table, shares = beam_game(tmp_path), []
    room = replace(table.hub.room, games_started=2)
    result = table.games["beam"].result(room.state)
    assert table.saver.save(room, result, lambda share=1: shares.append(share))
    assert len(read_records(tmp_path)) == 2
    assert 0 < shares[0] < shares[1] == 1
