import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMenu

from desktop.engine.beam.settings import HouseRule
from desktop.engine.demonstration import demonstration
from desktop.engine.questions.bank import QuestionBank
from desktop.engine.room import actions
from desktop.language.phrases import worded
from desktop.store.packs.writing import write_pack
from desktop.ui.client import connection
from desktop.ui.lobby.roll import PAGE_SECONDS
from desktop.ui.world.art import Art
from desktop.ui.world.boats import crew_colour
from tests.table import Table, bank_of
from tests.ui.party import Key, settle, until
from tests.ui.tour import LONG_NAMES, TableVisit


class Room:
    """Ada's window, which has the controls, at a table in memory."""

    def __init__(self, party, bank=None, **preferences):
        self.party, self.table = party, Table(bank or bank_of())
        self.ada = self.open("Ada", **preferences)

    def open(self, name, **preferences):
        laptop = self.party.open(name or "", **preferences)
        laptop.window.context.clock = self.table.clock
        visit = TableVisit(laptop.window.context, name, self.table)
        laptop.window.enter(lambda: visit, tv=name is None)
        settle()
        return laptop

    def wait(self, seconds):
        settle()
        self.table.wait(seconds)
        settle()
        for laptop in self.party.laptops:
            laptop.page.stage.wake()

    def player(self, name):
        settle()
        return next((p for p in self.ada.view.players if p.name == name), None)


@pytest.fixture
def room(party):
    return Room(party)


def boats_of(laptop):
    return [m for m in laptop.page.stage.marks if isinstance(m, Art) and m.name == "boat"]


def test_a_guest_sails_in_and_a_screen_that_comes_later_finds_them_at_anchor(room):
    room.wait(3)
    room.table.join("Bo")
    room.wait(0.5)
    on_the_way = {boat.pattern: boat.x for boat in boats_of(room.ada)}
    room.wait(2)
    anchored = {boat.pattern: boat.x for boat in boats_of(room.ada)}
    assert on_the_way[0] == anchored[0] and on_the_way[1] < anchored[1]
    assert [boat.alpha for boat in boats_of(room.open(None))] == [1, 1]


def test_a_small_crew_floats_in_its_own_colour(room):
    room.table.join("Bo"), room.table.join("Cy")
    room.ada.click("Crews")
    room.wait(2)
    assert [boat.colour for boat in boats_of(room.ada)] == list(map(crew_colour, (0, 0, 1)))


def test_the_sea_moves_unless_it_is_hidden_or_motion_is_reduced(room):
    def moves():
        stage = room.ada.page.stage
        room.wait(2)
        before = stage.marks
        room.wait(1)
        return stage.marks != before, stage._timer.interval() < 1000

    assert moves() == (True, True)
    room.ada.window.hide()
    assert moves() == (False, False)
    room.ada.window.show()
    room.ada.window.context.prefer(reduced_motion=True)
    assert moves() == (False, False)
    room.ada.window.connection.first_evening.show()
    assert moves() == (False, False)


def test_a_guest_picks_a_free_sail_and_sounds_a_horn_that_the_host_can_mute(room):
    bo = room.open("Bo")
    assert not bo.buttons("Sail 1")[0].isEnabled()
    for words in ("Sail 7", "Sound your horn", "Sound your horn"):
        bo.click(words)
    assert (room.player("Bo").colour, room.player("Bo").horns) == (6, 1)
    assert bo.page.notice.isHidden()
    for words in ("Players", "Mute the horns"):
        room.ada.click(words)
    room.wait(10)
    bo.click("Sound your horn")
    assert room.player("Bo").horns == 1


def test_one_tap_chooses_a_way_children_a_pack_or_the_other_game(room):
    ada = room.ada
    for words in ("Family and friends", "With children", "Questions"):
        ada.click(words)
    next(b for b in ada.buttons("Test") if b.isCheckable()).click()
    settle()
    chosen = ada.view.settings
    assert chosen.has(HouseRule.OPEN_GUESSES) and chosen.kids and chosen.packs == ("test",)
    for words in ("Close", "Damult Dice", "Everyone plays"):
        ada.click(words)
    assert ada.view.game == "dice-everyone"


@pytest.mark.parametrize("leave", ["Close", "Start"])
def test_a_half_typed_number_survives_other_changes_and_counts_on_leaving(room, leave):
    ada = room.ada
    ada.click("Options")
    [field] = [c.field for c in ada.window.sheet.list.controls.values() if c.option.key == "rounds"]
    field.setFocus()
    field.selectAll()
    ada.press("99", Key.Key_Return)
    assert "from 1 to 50" in ada.says()
    field.selectAll()
    ada.press("3")
    ada.click("Double time")
    room.table.join("Bo")
    QTest.mouseClick(
        next(b for b in ada.buttons(leave) if ada.window.sheet.isAncestorOf(b)),
        Qt.MouseButton.LeftButton,
    )
    settle()
    assert ada.view.settings.rounds == 3 and ada.view.settings.has(HouseRule.DOUBLE_TIME)


def test_a_room_with_no_address_says_why(party, monkeypatch):
    monkeypatch.setattr(connection, "why_unreachable", lambda: "This network has IPv6 alone.")
    ada = party.host_room()
    client = ada.window.connection.client
    client.session.view = replace(ada.view, invite=None)
    client.viewed.emit(ada.view)
    assert "IPv6 alone" in ada.says()


def test_a_name_that_is_refused_comes_back_to_the_field(party):
    laptop = party.play_here(*LONG_NAMES)
    laptop.press("Thirteenth", Key.Key_Return)
    assert laptop.page.family.entry.field.text() == "Thirteenth"


def test_each_of_96_long_names_comes_round_on_the_tv_and_one_is_found_moved_and_renamed(room):
    ada, names = room.ada, [f"{n:02}{LONG_NAMES[0][2:]}" for n in range(95)]
    ada.window.connection.client.act(actions.Adjust("crews", 8))
    for name in names:
        room.table.join(name)
    tv, shown = room.open(None), set()
    for _page in range(4):
        room.wait(PAGE_SECONDS)
        shown |= set(tv.says().splitlines())
    assert shown >= set(names)
    ada.click("Players")
    ada.press("77", Key.Key_Return)
    ada.click("Rename")
    ada.press("Zoe", Key.Key_Return)
    gone_from = room.player("Zoe").crew
    assert ada.buttons("Zoe") and not ada.buttons(names[0])
    ada.window.connection.client.act(actions.Remove(room.player("Ada").seat + 8))
    ada.click("Zoe")
    [menu] = [each for each in ada.window.findChildren(QMenu) if each.isVisible()]
    assert [a.text() for a in menu.actions() if "Move" in a.text()] == ["Move to: Otters"]
    ada.click("Move to: Otters")
    assert (gone_from != 0, room.player("Zoe").crew) == (True, 0)
    ada.click("Zoe")
    ada.click("Remove")
    assert room.player("Zoe") is None and ada.buttons(names[0])
    crews = [player.crew for player in ada.view.players]
    ada.click("Shuffle the crews")
    assert [player.crew for player in ada.view.players] != crews


def test_the_host_keeps_a_guest_out_and_closes_the_room(room):
    ada, bo = room.ada, room.open("Bo")
    for words in ("Players", "Bo", "Remove and keep out"):
        ada.click(words)
    assert "removed you from this room" in bo.says() and not bo.buttons("Take a seat")
    for words in ("Let everyone back in", "Close the room to newcomers"):
        ada.click(words)
    assert "closed the room to newcomers" in room.open("Cy").says()
    assert ada.view.kept_out == 0


def test_handing_the_controls_to_someone_who_is_away_asks_first(room):
    ada = room.ada
    room.table.join("Bo").drop()
    for words in ("Players", "Bo", "Make host"):
        ada.click(words)
    assert "Bo is away" in ada.says() and ada.view.me.host
    ada.click("Hand over")
    assert room.player("Bo").host


def test_a_player_who_cannot_use_pictures_says_so_once_for_every_room(party):
    ada = Room(party, declines_pictures=True).ada
    assert ada.view.me.declines_pictures
    for words in ("Menu", "Settings", "I cannot use pictures"):
        ada.click(words)
    assert not ada.view.me.declines_pictures


def test_a_picture_is_fetched_for_the_stage(party):
    laptop = party.play_here("Ada")
    client = laptop.window.connection.client
    client.act(actions.Adjust("pack", "pictures"))
    laptop.click("Start")
    address = laptop.view.play.card.picture
    until(lambda: client.picture(address))
    assert laptop.page.stage.scene().fetch(address).startswith(b"\xff\xd8")


# Qt says this of any dialog when it has no screen.
@pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")
def test_the_final_screen_takes_a_vote_and_is_saved_as_a_picture(party, tmp_path):
    laptop = party.play_here("Ada")
    laptop.window.connection.client.act(actions.Adjust("rounds", 1))
    laptop.click("Start")
    party.wait_for("final", step=8)
    theme = [offer for offer in laptop.view.says.offers if offer.key == "vote"][-1]
    laptop.click(worded(theme.label))
    assert laptop.view.votes == {theme.actions[0].theme: 1}
    laptop.click("Save as a picture")
    dialog = laptop.page.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "voyage.png"))
    dialog.reject()
    with Image.open(tmp_path / "voyage.png") as picture:
        assert picture.size == (1920, 1080)
    laptop.click("One more voyage")
    assert laptop.view.phase == "card"


def test_a_tv_names_the_winning_crews_people_and_counts_the_vote(party):
    [pack] = bank_of().packs
    room = Room(party, QuestionBank([replace(pack, id=id) for id in "abc"]))
    bo, cy, tv = room.table.join("Bo"), room.table.join("Cy"), room.open(None)
    room.table.join("Di")
    for action in (actions.Adjust("crews", 2), actions.Adjust("rounds", 1), actions.Start()):
        room.ada.window.connection.client.act(action)
    settle()
    room.table.wait_for("measure")
    bo.guess(room.table.hub.room.state.round.card.question.answer)
    room.table.wait_for("aim")
    bo.aim()
    room.table.wait_for("final")
    room.wait(4)
    assert "Ada, Bo." in tv.says().splitlines() and "Wins tonight" in tv.says()
    theme, titles = next(iter(tv.view.play.themes.items()))
    room.ada.click("The usual mix")
    bo.act(actions.Vote(theme)), cy.act(actions.Vote(theme))
    assert f"voyage — {titles['en']}: 2 · The usual mix: 1" in tv.says()


def test_the_editors_button_opens_a_room_that_plays_the_quiz_with_its_author_as_keeper(party):
    laptop, [pack] = party.open(), bank_of().packs
    write_pack(pack, laptop.window.context.data / "packs" / "test.toml")
    laptop.window.open_questions()
    laptop.page.quiz_wanted.emit(pack.id)
    until(lambda: laptop.view and laptop.view.settings.keeper)
    assert laptop.view.settings.quiz and laptop.view.settings.packs == (pack.id,)
    assert "Ada is the keeper" in laptop.says()


def test_the_first_evening_shows_how_to_play_once_and_costs_no_tap(party):
    party.host = laptop = party.open(demonstrated=())
    laptop.click("Play on this computer")
    for shot in demonstration("beam"):
        party.wait(0.1)
        assert worded(shot.caption) in laptop.says() and laptop.buttons("Start")
        party.wait(shot.seconds - 0.1)
    party.wait(0.1)
    assert laptop.page.stage.little_tv.isHidden()
    laptop.click("Damult Dice")
    assert worded(demonstration("dice")[0].caption) in laptop.says()
    for words in ("Skip", "Light Between Numbers"):
        laptop.click(words)
        party.wait(0.1)
        assert laptop.page.stage.little_tv.isHidden()


def test_how_to_play_moves_and_has_the_rules_one_click_further(party):
    laptop = party.open()
    laptop.click("How to play")
    first, second, *_rest = demonstration("beam")
    assert worded(first.caption) in laptop.says()
    party.clock.now += first.seconds
    laptop.window.sheet.advance()
    assert worded(second.caption) in laptop.says()
    laptop.click("The full rules")
    assert "in a small room" in laptop.says()


def test_the_game_chosen_at_home_is_the_rooms_and_each_saved_room_can_be_resumed(party):
    laptop = party.open()
    for game in ("Damult Dice", "The beam game"):
        laptop.click(game)
        laptop.click("Play on this computer")
        laptop.click("Start")
        laptop.window.go_home()
    until(lambda: len(laptop.buttons("Resume")) == 2)
    QTest.mouseClick(laptop.buttons("Resume")[1], Qt.MouseButton.LeftButton)
    until(lambda: laptop.view)
    assert laptop.view.game == "dice"
    laptop.window.go_home()
    until(lambda: len(laptop.buttons("Resume")) == 2)
    laptop.click("Forget")
    assert "Forget this game for good?" in laptop.says()
    laptop.click("Forget")
    assert len(laptop.buttons("Resume")) == 1


def test_with_every_crew_full_two_people_are_swapped(room):
    ada = room.ada
    ada.window.connection.client.act(actions.Adjust("crews", 2))
    for n in range(23):
        room.table.join(f"Guest {n}")
    ada.click("Players")
    ada.press("Guest 22", Key.Key_Return)
    ada.click("Swap with one of: Otters")
    ada.click("Guest 3")
    assert [room.player(name).crew for name in ("Guest 22", "Guest 3")] == [0, 1]


def test_the_targets_buttons_go_to_the_next_fifty(room):
    ada, targets = room.ada, []
    for action in (actions.ChooseGame("dice"), actions.Adjust("target", 170)):
        ada.window.connection.client.act(action)
    settle()
    ada.click("Options")
    for sign in "+−−−−+":
        ada.click(f"Target {sign}")
        targets.append(ada.view.settings.target)
    assert targets == [200, 150, 100, 50, 1, 50]
