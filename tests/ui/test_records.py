from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from desktop import language
from desktop.engine.beam.result import BeamResult
from desktop.engine.beam.scoring import Beam, Outcome, Width
from desktop.engine.beam.settings import HouseRule
from desktop.engine.beam.view import CardView, RoundResult
from desktop.engine.dice.result import DiceResult, Finisher
from desktop.engine.dice.state import Tally
from desktop.store.database import Database
from desktop.store.records import records
from desktop.store.records.records import Record, RecordedPlayer
from desktop.ui.home.page import HomePage
from desktop.ui.paint.text import Text
from desktop.ui.records import words
from tests.table import THOUSAND, bytes_in
from tests.ui.faults import faults
from tests.ui.party import Key, settle

NOON = datetime(2026, 3, 7, 12).astimezone().astimezone(UTC)
OUTCOMES = {0: Outcome.MISS, 50: Outcome.NEAR_MISS}


def record(day, game, names, result):
    players = (RecordedPlayer(seat=n, name=who, bot=who == "Lumen") for n, who in enumerate(names))
    finished = NOON + timedelta(days=day)
    return Record(
        room_id="room",
        number=day,
        finished=finished,
        room="Kitchen",
        game=game,
        players=tuple(players),
        result=result,
    )


def beam_game(day, *points, names=("Ada", "Bo"), rules=(), asked="How many bones in a hand?"):
    rounds = tuple(
        RoundResult(
            card=CardView(texts={"en": asked}, units={"en": "bones"}, scale=THOUSAND, year=False),
            answer=537,
            position=0.537,
            beacon=0.5,
            beam=Beam(0.45, 0.6, (450, 600)) if scored else Beam(0.1, 0.3, (100, 300)),
            shift=0,
            width=Width.NARROW,
            outcome=OUTCOMES.get(scored, Outcome.HIT),
            points=scored,
        )
        for scored in points
    )
    result = BeamResult(team_score=sum(points), rounds=rounds, house_rules=rules)
    return record(day, "beam", names, result)


def dice_game(day, scores, rules=(), right=3):
    tally = Tally(chosen=4, best=2, worked=4, right=right)
    finishers = tuple(
        Finisher(seat=seat, score=score, winner=score == max(scores.values()), tally=tally)
        for seat, score in enumerate(scores.values())
    )
    result = DiceResult(dice=3, target=150, rolls=8, finishers=finishers, house_rules=rules)
    return record(day, "dice", scores, result)


def row_of(rows, index):
    return [mark.words for mark in rows.marks(index) if isinstance(mark, Text)]


def keep(data, games):
    with closing(records.records_file(data)) as file:
        return records.keep(file, games)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "kept"


@pytest.fixture
def look_at(party, data):
    def look_at(*games, **preferences):
        assert not games or keep(data, games)
        laptop = party.open(data=data, **preferences)
        laptop.window.open_records()
        settle()
        return laptop

    return look_at


def test_with_no_games_it_says_what_will_be_kept_and_escape_goes_home(look_at):
    laptop = look_at()
    assert "No finished games yet" in laptop.says()
    assert not laptop.buttons("Export…") and not laptop.buttons("Erase")
    laptop.press(Key.Key_Escape)
    assert isinstance(laptop.page, HomePage)


def test_the_arrow_keys_go_from_the_newest_game_back_and_retell_each(look_at):
    laptop = look_at(beam_game(0, 400, 50, 0), dice_game(1, {"Ada": 90, "Bo": 161}))
    assert {"Damult Dice: Classic", "161", "90"} <= set(laptop.says().splitlines())
    laptop.press(Key.Key_Down)
    said = set(laptop.says().splitlines())
    assert {"How many bones in a hand?", "537 bones", "+400", "near miss", "miss"} <= said
    assert "161" not in said
    retold = laptop.page.board.game.accessibleDescription()
    assert "537 bones. Narrow hit: 400 points" in retold


def test_bots_and_house_rules_are_marked_and_so_is_the_best(look_at):
    eased = beam_game(1, 400, 400, 400, names=("Ada", "Lumen"), rules=(HouseRule.DOUBLE_TIME,))
    laptop = look_at(beam_game(0, 400), eased)
    board = laptop.page.board
    assert {"bots", "house rules", "best", "Ada, Lumen (bot)"} <= set(row_of(board.games, 0))
    assert not {"bots", "house rules", "best"} & set(row_of(board.games, 1))
    assert {"1,200", "House rules: Double time"} <= set(laptop.says().splitlines())
    assert board.tallies[0].chart.accessibleDescription().endswith("400 points, 1,200 points")


def test_a_best_is_among_games_on_like_terms(look_at):
    eased = replace(beam_game(1, 400, 400), terms="bots")
    board = look_at(beam_game(0, 400), eased).page.board
    assert "best" in row_of(board.games, 0) and "best" in row_of(board.games, 1)
    assert board.tallies[0].chart.accessibleDescription().endswith("\n800 points")


def test_a_game_with_no_teller_of_its_own_is_told_from_its_result(look_at):
    unknown = replace(beam_game(0, 400), game="closest")
    laptop = look_at(unknown)
    assert "400 points" in row_of(laptop.page.board.games, 0)
    assert "1 · How many bones in a hand? · 537 · 450 · 600 · 400" in laptop.says()


def test_dice_wins_and_accuracy_are_listed_by_name(look_at):
    games = (dice_game(day, {"Ada": 90, "<b>Bo": 161, "Lumen": 10}) for day in range(2))
    careers = look_at(*games).page.board.tallies[1].list
    assert [row_of(careers, n) for n in range(careers.model().rowCount())] == [
        ["<b>Bo", "2 of 2", "75%"],
        ["Ada", "0 of 2", "75%"],
    ]
    spoken = careers.model().index(1, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Ada; Wins: 0 of 2; Accuracy: 75%"


@pytest.mark.parametrize(("right", "green"), [(0, False), (3, False), (4, True)])
def test_only_good_accuracy_is_green(look_at, right, green):
    careers = look_at(dice_game(0, {"Ada": 90}, right=right)).page.board.tallies[1].list
    assert ([*careers.marks(0)][-1].colour == "hit") is green


@pytest.mark.parametrize(
    ("code", "date"), [("en", "Mar 7, 2026"), ("ru", "7 мар. 2026 г."), ("bg", "7.03.2026 г.")]
)
def test_the_date_is_in_the_readers_language(code, date):
    language.use(code)
    assert words.day(beam_game(0, 400)).split() == date.split()


def test_of_a_thousand_games_only_those_in_sight_are_worded(look_at, monkeypatch):
    worded, day = set(), words.day
    monkeypatch.setattr(words, "day", lambda record: worded.add(record.number) or day(record))
    laptop = look_at(*(beam_game(n, 10 * n) for n in range(1000)))
    laptop.press(Key.Key_End)
    laptop.picture()
    assert laptop.page.board.chosen.number == 0
    assert "\n0 points, 10 points" in laptop.page.board.tallies[0].chart.accessibleDescription()
    assert {0, 999} <= worded and len(worded) < 30


def test_a_quiz_of_fifty_rounds_and_a_class_of_forty_scroll_and_stay_whole(look_at):
    pupils = {f"Pupil {n}": n for n in range(40)}
    laptop = look_at(beam_game(0, *[400] * 50), dice_game(1, pupils), size=(960, 600))
    assert faults(laptop.window) == []
    laptop.press(Key.Key_Down)
    assert laptop.says().count("+400") == 50
    assert faults(laptop.window) == []


def test_tab_reaches_every_part_and_each_has_a_name(look_at):
    laptop = look_at(beam_game(0, 400), dice_game(1, {"Ada": 90, "Bo": 161}))
    reached = []
    for _stop in range(7):
        focused = laptop.window.focusWidget()
        reached.append(focused.accessibleName() or focused.text())
        laptop.press(Key.Key_Tab)
    assert reached == [
        *("Finished games", "Team scores", "Dice wins and accuracy", "The chosen game"),
        *("‹ Back", "Export…", "Erase"),
    ]


# Qt says this of any dialog when it has no screen.
@pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")
def test_export_asks_where_without_blocking_and_writes_the_file(look_at, tmp_path):
    laptop = look_at(beam_game(0, 400))
    laptop.click("Export…")
    dialog = laptop.page.findChild(QFileDialog)
    assert dialog.isVisible()
    dialog.fileSelected.emit(str(tmp_path / "out.csv"))
    assert "How many bones in a hand?" in (tmp_path / "out.csv").read_text("utf-8-sig")
    assert "The records are saved as out.csv." in laptop.says()
    dialog.fileSelected.emit(str(tmp_path / "out.csv" / "under a file.csv"))
    assert "Choose another folder." in laptop.says()
    dialog.reject()


def test_erase_asks_once_and_enter_or_escape_loses_nothing(look_at, data):
    laptop = look_at(beam_game(0, 400, names=("Zebedee", "Bo")))
    for key in (Key.Key_Return, Key.Key_Escape):
        laptop.click("Erase")
        assert "cannot be undone" in laptop.says()
        laptop.press(key)
        assert "cannot be undone" not in laptop.says()
        assert len(records.read_records(data)) == 1
    laptop.click("Erase")
    laptop.press(Key.Key_Tab, Key.Key_Return)
    assert "No finished games yet" in laptop.says()
    assert b"Zebedee" not in bytes_in(data)


def test_a_damaged_file_is_named_and_can_be_erased(look_at, data):
    data.mkdir()
    (data / records.FILE).write_bytes(b"not a database" * 100)
    laptop = look_at()
    assert "set aside as records.sqlite.1.damaged" in laptop.says()
    laptop.click("Erase")
    laptop.click("Erase for good")
    assert "damaged" not in laptop.says()


def edit(data, statement):
    database = Database(data / records.FILE, records.MIGRATIONS)
    assert database.write((statement, ()))
    database.close()


def test_a_damaged_game_is_counted_and_the_rest_are_shown(look_at, data):
    keep(data, [beam_game(0, 400), beam_game(1, 250)])
    edit(data, "UPDATE records SET record = x'7b' WHERE number = 0")
    assert {"1 damaged game is left out.", "1 game", "+250"} <= set(look_at().says().splitlines())


def test_records_from_a_newer_version_are_explained_and_left_alone(look_at, data):
    keep(data, [beam_game(0, 400)])
    edit(data, "PRAGMA user_version = 99")
    before = (data / records.FILE).read_bytes()
    laptop = look_at()
    assert "from a newer version" in laptop.says()
    assert not laptop.buttons("Erase")
    assert (data / records.FILE).read_bytes() == before
