from msgspec.structs import replace
from playwright.sync_api import expect

from desktop.engine.dice.state import DiceSettings
from desktop.engine.questions.bank import QuestionBank
from desktop.engine.questions.question import Wording
from desktop.engine.room import actions
from tests.phone.tour import CROWD
from tests.table import NAMES, bank_of

MARKUP = "<img src=x onerror=a()>"


def test_the_host_sets_up_either_game_from_the_rooms_own_description(room, open_phone):
    ada, bo = open_phone(room).join("Ada"), open_phone(room).join("Bo")
    expect(bo.button("Options")).to_have_count(0)
    ada.tap("Damult Dice")
    ada.pick("Everyone plays")
    ada.tap("Options")
    ada.page.get_by_role("spinbutton", name="Target").fill("870")
    ada.page.keyboard.press("Tab")
    bo.shows("First to 870", ".setup")
    ada.tap("More")
    ada.flip("No dividing by 1")
    bo.shows("No dividing by 1", ".setup")
    assert room.view.game == "dice-everyone"
    assert room.view.settings == DiceSettings(target=900, house_rules=("no-ones",))

    ada.tap("Done", "Light Between Numbers")
    ada.flip("With children")
    bo.shows("Too few questions for a game")
    expect(ada.button("Start")).to_be_disabled()
    ada.flip("With children")
    ada.pick("Family and friends")
    ada.tap("Questions")
    ada.pick("Test")
    bo.shows("Test · Open guesses", ".setup")
    ada.tap("My quiz")
    ada.pick("Test")
    ada.page.get_by_role("group", name="Keeper").get_by_role("button", name="Bo", exact=True).tap()
    bo.shows("My quiz · Test · 8 rounds · Bo is the keeper", ".setup")
    ada.tap("Start: Test")
    bo.shows("How many 0?")


def test_the_host_runs_a_game_from_a_phone(room, open_phone):
    ada, bo = open_phone(room).join("Ada"), open_phone(room).join("Bo")
    ada.tap("Start")
    bo.in_phase("card")
    first = bo.page.locator(".question").text_content()
    swap = ada.button("Swap the card")
    place = swap.bounding_box()
    swap.tap()
    bo.lacks(first)
    ada.tap("Pause")
    bo.announces("Paused")
    ada.tap("Resume")
    bo.lacks("Paused")
    room.wait(6)
    expect(ada.button("Go on")).to_be_enabled()
    assert swap.bounding_box() == place
    ada.tap("Go on")
    bo.in_phase("measure")
    ada.tap("Menu", "End the game", "Sure? Tap again")
    bo.in_phase("lobby")


def test_the_table_votes_on_one_more_voyage(open_room, open_phone):
    [pack] = bank_of().packs
    themes = [replace(pack, id=name, titles={"en": name}) for name in ("Birds", "Boats", "Bread")]
    room = open_room(bank=QuestionBank(themes))
    ada, bo = open_phone(room).join("Ada"), open_phone(room).join("Bo")
    ada.tap("Start")
    bo.in_phase("card")
    room.wait_for("final")
    bo.page.get_by_text("Vote for the next voyage").tap()
    bo.tap("Boats")
    ada.shows("Boats1 vote", ".ballot")
    ada.tap("One more voyage")
    bo.in_phase("card")


def test_a_guest_picks_a_sail_and_sounds_a_horn_that_the_host_can_mute(room, open_phone):
    ada = room.join("Ada")
    bo, stage = open_phone(room).join("Bo"), open_phone(room, "?watch", size=(1280, 720))
    stage.shows("Bo")
    expect(bo.button("Sail 1")).to_be_disabled()
    bo.tap("Sail 5", "Sound your horn")
    expect(stage.page.locator(".guest", has_text="Bo").locator(".rings")).to_be_attached()
    expect(bo.button("Sound your horn")).to_be_disabled()
    assert room.view.players[1].colour == 4
    room.join("Cy")
    expect(stage.page.locator(".arriving")).to_have_text("Cy")
    room.do(ada.act, actions.MuteHorns(True))
    bo.shows("The host has muted the horns")
    bo.tap("Menu")
    bo.flip("I cannot use pictures")
    expect(bo.page.get_by_role("switch", name="pictures")).to_be_checked()


def test_with_every_crew_full_the_host_swaps_two(room, open_phone):
    ada = open_phone(room).join("Ada")
    room.act_as("Ada", actions.Adjust("crews", 2))
    for n in range(23):
        room.join(f"Guest {n}")
    ada.tap("Players")
    ada.page.get_by_role("searchbox").fill("Guest 22")
    ada.page.locator(".player").tap()
    ada.pick("Otters")
    ada.shows("Swap with one of: Otters")
    ada.tap("Guest 3")
    expect(ada.page.get_by_role("button", name="Otters")).to_have_attribute("aria-pressed", "true")
    crews = {player.name: player.crew for player in room.view.players}
    assert (crews["Guest 22"], crews["Guest 3"]) == (0, 1)


def test_the_host_finds_moves_renames_and_keeps_out_one_of_many(room, open_phone):
    ada = open_phone(room).join("Ada")
    room.act_as("Ada", actions.Adjust("crews", 4))
    for n in range(30):
        room.join(f"Guest {n}")
    zed = open_phone(room).join("Zed")
    zed.pick("Otters")
    expect(zed.page.get_by_role("button", name="Otters")).to_have_attribute("aria-pressed", "true")
    ada.tap("Players")
    ada.page.get_by_role("searchbox").fill("ze")
    ada.page.locator(".player").tap()
    ada.pick("Whales")
    ada.page.get_by_label("Name").fill("Zoe")
    ada.tap("Rename")
    zed.shows("Welcome aboard, Zoe")
    assert room.view.players[-1].crew == 2
    ada.tap("Remove and keep out", "Sure? Tap again")
    zed.shows("The host has removed you from this room")
    expect(zed.button("Take a seat")).to_have_count(0)
    ada.tap("Let everyone back in")
    ada.flip("Close the room to newcomers")
    room.until(lambda: room.table.hub.room.roster.closed, ada)
    zed.join("Zed").shows("closed the room to newcomers")


def test_handing_over_to_someone_who_is_away_takes_a_warning(room, open_phone):
    ada = open_phone(room).join("Ada")
    room.do(room.join("Bo").drop)
    ada.tap("Players")
    ada.pick("Bo away")
    ada.tap("Hand over the controls")
    warning = ada.page.get_by_role("button", name="Bo is away, so nobody will have the controls")
    assert room.view.players[0].host
    warning.tap()
    room.until(lambda: room.table.hub.public_view().players[1].host, ada)


def test_a_stage_turns_its_pages_until_it_has_shown_all_96_names(room, open_phone):
    room.do(room.join(CROWD[0]).act, actions.Adjust("crews", 8))
    for name in CROWD[1:]:
        room.join(name)
    stage = open_phone(room, "?watch", size=(1280, 720))
    stage.stop_clock()
    stage.shows("96 are aboard")
    seen = set()
    for _page in range(4):
        seen |= set(stage.page.locator(".guest:visible").all_inner_texts())
        stage.page.clock.fast_forward(6050)  # a page turns just after its six seconds
    assert seen == set(CROWD)


def test_a_stage_shows_the_question_in_a_second_language_too(open_room, open_phone):
    bank = bank_of()
    for question in bank.packs[0].questions:
        question.wordings["bg"] = Wording("Колко са?", "неща")
    room = open_room(bank=bank)
    stage = open_phone(room, "?watch", size=(1280, 720))
    stage.tap("Menu")
    stage.page.get_by_role("group", name="Also show").get_by_text("Български").tap()
    stage.tap("‹ Back")
    room.do(room.join("Ada").act, actions.Start())
    stage.shows("How many")
    stage.shows("Колко са?")


def test_a_seat_moves_to_a_new_phone_and_its_receipt_stays_behind(room, open_phone):
    ada, dead = open_phone(room).join("Ada"), open_phone(room).join("Bo")
    room.join("Милена")
    room.act_as("Ada", actions.Start())
    room.wait_for("measure")
    dead.guess("777")
    dead.page.close()
    new = open_phone(room)
    new.tap("I am Bo")
    new.shows("Waiting to be given the seat of Bo")
    ada.tap("Refuse")
    new.shows("You were not given that seat")
    new.tap("I am Bo")
    ada.tap("Allow")
    new.is_locked_in()
    new.lacks("777")
    room.wait_for("aim")
    new.aim("Stay", "Wide")


def test_a_phone_whose_seat_was_claimed_is_told_why(room, open_phone):
    ada = room.join("Ada")
    old, new = open_phone(room).join("Bo"), open_phone(room)
    old.page.goto("about:blank")
    new.tap("I am Bo")
    new.shows("Waiting to be given")
    room.do(ada.act, actions.AnswerClaim(2, True))
    old.page.goto(room.url)
    old.shows("Your seat has moved to another device")


def test_a_player_takes_the_controls_of_a_host_who_has_gone(room, open_phone):
    ada = room.join("Ada")
    bo = open_phone(room).join("Bo")
    room.do(ada.drop)
    room.wait(31)
    bo.tap("Take the controls")
    expect(bo.button("Options")).to_be_visible()


def test_whoever_has_no_seat_is_told_why(room, open_phone):
    players = [room.join(name) for name in NAMES]
    phone = open_phone(room).join("Zoe")
    phone.shows("All 12 seats are taken")
    room.do(players[0].act, actions.Start())
    room.do(players[1].act, actions.Leave())
    phone.shows("This game has begun")
    room.wait_for("measure")
    phone.in_phase("measure")
    expect(phone.page.locator(".keypad")).to_have_count(0)


def test_the_pin_is_asked_for_unless_it_rides_in_the_address(open_room, open_phone):
    room = open_room(pin="4821")
    open_phone(room, "?pin=4821").join("Ada")
    bo = open_phone(room)
    bo.page.get_by_label("PIN").fill("1111")
    bo.tap("Join")
    bo.shows("1111 is not the PIN")
    bo.page.get_by_label("PIN").fill("4821")
    bo.tap("Join")
    bo.in_phase("join")
    bo.join("Bo").shows("Ada")


def test_markup_in_a_name_or_a_question_stays_text(open_room, open_phone):
    bank = bank_of()
    for question in bank.packs[0].questions:
        question.wordings["en"] = type(question.wordings["en"])(MARKUP, MARKUP)
    room = open_room(bank=bank)
    phone = open_phone(room)
    phone.page.get_by_label("Your name").fill("  ")
    phone.tap("Join")
    phone.shows("Type a name with at least one letter", ".alerts")
    phone.join(MARKUP).tap("Players")
    phone.shows(MARKUP, ".players")
    room.join("{name} $& </b>")
    phone.shows("{name} $& </b>")
    phone.tap("Steady", "‹ Back", "Start")
    phone.shows(MARKUP, "h1")
    expect(phone.page.locator("img")).to_have_count(0)


def test_each_phone_speaks_its_own_language_and_switches_with_no_reload(room, open_phone):
    room.join("Ada")
    phone = open_phone(room, locale="ru-RU").join("Тимур")
    phone.shows("Ваш парус")
    phone.shows("русский", ".news .light")  # the pack has no Russian, and the room knows to warn
    phone.page.evaluate("window.unreloaded = true")
    phone.tap("Меню", "Български", "‹ Назад")
    phone.shows("Вашето платно")
    phone.shows("български", ".news .light")
    assert phone.page.evaluate("[window.unreloaded, document.documentElement.lang]") == [True, "bg"]
    phone.reload()
    phone.shows("Вашето платно")
