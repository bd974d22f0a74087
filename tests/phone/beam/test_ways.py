"""Each kind of reveal, and each way to play, as a phone and a stage show it."""

import re
from dataclasses import replace

import pytest
from msgspec import structs
from PIL import Image
from playwright.sync_api import expect

from desktop.engine.questions.scale import Scale
from tests.phone.beam.tour import OPEN
from tests.phone.beam.voyage import Voyage
from tests.phone.fit import faults, violations
from tests.phone.relay import Relay
from tests.phone.tour import whole_bank
from tests.table import bank_of

NAMES = ["Ada", "Bo", "Милена", "Тимур"]
TV = {"query": "?watch", "size": (1280, 720)}


def test_every_kind_of_reveal_tells_its_points_counts_quorum_and_total(room, open_phone):
    phone = open_phone(room)
    voyage = Voyage(room, phone, None, NAMES, rounds=4).start()
    rounds = [
        (0.5, "wide", "+250", "250 points", "hit"),
        (0.43, "narrow", "+100", "350 points", "near-miss"),
        (0.1, "medium", "0", "350 points", "miss"),
    ]
    for position, width, won, total, outcome in rounds:
        voyage.guess(position)
        voyage.aim((0, width))
        voyage.reach("reveal")
        expect(phone.page.locator(".outcome b")).to_have_text(won)
        phone.shows(total, "header")
        phone.shows("3 of 4 guessed, 3 aimed (2 needed)")
        for count in ("Stay: 3", "Higher: 0", f"{width.title()}: 3"):
            expect(phone.page.get_by_role("img", name=count, exact=True)).to_be_visible()
        expect(phone.page.locator(f".ships .is-{outcome}")).to_have_count(1)
    voyage.reach("measure")
    voyage.reach("reveal")
    phone.shows("Too few", ".outcome")
    voyage.reach("final")
    phone.shows("1 of 4 ships came home")
    expect(phone.page.locator(".homecomer.is-home")).to_have_count(1)
    expect(phone.page.locator(".homecomer p")).to_contain_text(["How many"] * 4)

    with phone.page.expect_download() as saving:
        phone.tap("Save as a picture")
    with Image.open(saving.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        assert len(picture.getcolors(1 << 24)) > 1000


@pytest.mark.parametrize("scale", [Scale("linear", -273, 527), Scale("linear", 0, 10**12)])
def test_no_number_touches_another_with_the_beam_at_an_end(open_room, open_phone, scale):
    end = 0 if scale.min else 1
    room = open_room(bank=bank_of(answer=round(scale.number_at(end)), scale=scale))
    phone = open_phone(room, size=(320, 568), locale="ru")
    voyage = Voyage(room, phone, None, NAMES).start()
    voyage.guess(end, mine=end)
    for phase in ("aim", "reveal"):
        voyage.reach(phase)
        expect(phone.page.locator(".scale .edge")).to_have_count(2)
        assert faults(phone) == []


def test_open_guesses_are_named_at_the_reveal_and_honoured_in_the_harbour(room, open_phone):
    phone, stage = open_phone(room), open_phone(room, **TV)
    voyage = Voyage(room, phone, stage, NAMES, house_rules=OPEN, rounds=1).start()
    voyage.guess(0.53, 0.6, 0.9)
    phone.shows("The others will see this guess")
    voyage.aim((0, "wide"))
    stage.lacks("Милена")
    voyage.reach("reveal")
    expect(stage.page.locator(".scale .name")).to_have_count(3)
    stage.shows("Милена600", ".scale")
    expect(stage.page.locator(".scale .pennant")).to_have_count(2 + 1)
    stage.shows("Closest: Bo")
    expect(phone.page.locator(".players-told li")).to_have_text(
        ["Bo2530", "Милена1600", "Тимур900"]
    )
    voyage.reach("final")
    for screen in (phone, stage):
        expect(screen.page.locator(".rostrum .name")).to_have_text(["Bo", "Милена"])
    phone.shows("Тимур Never missed a guess")


def test_a_stage_shows_no_crews_beam_until_the_reveal_and_no_points_until_the_ship_lands(
    room, open_phone
):
    phone, stage = open_phone(room), open_phone(room, **TV, motion=True)
    stage.stop_clock()
    voyage = Voyage(room, phone, stage, NAMES, crews=2, rounds=1).start()
    places = [0.54 if player.crew else 0.1 for player in room.view.players]
    voyage.guess(*places[1:], mine=places[0])
    voyage.aim((0, "narrow"), mine=(0, "narrow"))
    expect(phone.page.locator(".scale .edge")).to_have_text(["0", "300"])
    expect(stage.page.locator(".crew-name")).to_have_text(["Otters", "Puffins"])
    expect(stage.page.locator(".crew-beam, .edge, .beacon")).to_have_count(0)
    voyage.reach("reveal")
    stage.page.clock.fast_forward(3800)
    expect(stage.page.locator(".crew-beam")).to_have_count(2)
    expect(stage.page.locator(".crew-row")).to_have_text(["Otters0", "Puffins0"])
    stage.page.clock.fast_forward(3000)
    expect(stage.page.locator(".crew-row")).to_have_text(["Puffins+600600", "Otters00"])
    phone.shows("0 points", "header")
    assert faults(stage, stage=True) + violations(phone) == []
    voyage.reach("final")
    stage.shows("Puffins win")
    phone.shows("Otters: place 2")


def test_a_picture_can_be_enlarged_and_its_proof_ends_the_round(open_room, open_phone):
    room = open_room(bank=whole_bank())
    phone = open_phone(room, size=(320, 568))
    voyage = Voyage(room, phone, None, NAMES, packs=("pictures",)).start()
    voyage.guess(0.5)
    shown = phone.page.locator(".picture img:visible")
    assert shown.evaluate("image => image.naturalWidth") == 960
    assert faults(phone) + violations(phone) == []
    phone.page.locator(".picture summary").tap()
    assert shown.bounding_box()["width"] > 1.5 * 320
    assert phone.page.get_by_role("timer").bounding_box()["y"] < shown.bounding_box()["y"]
    phone.page.touchscreen.tap(160, 300)
    assert shown.bounding_box()["width"] < 320
    voyage.reach("aim")
    phone.announces("Talk it over. Then aim in secret")
    expect(shown).to_have_count(0)
    voyage.reach("reveal")
    expect(shown).to_have_attribute("src", room.view.play.reveal.pictures[-1])


def test_a_round_about_us_takes_my_own_number_or_a_pass(open_room, open_phone):
    room = open_room(bank=whole_bank())
    phone = open_phone(room)
    voyage = Voyage(room, phone, None, NAMES, packs=("about-us",)).start()
    voyage.count(2)
    phone.tap("1", "Lock in 1")
    phone.is_locked_in()
    voyage.reach("reveal")
    phone.shows("The sum of 4 secret numbers")
    expect(phone.page.locator(".marker")).to_have_text("7")
    voyage.count(2)
    phone.tap("Pass")
    phone.is_locked_in()
    voyage.reach("card")
    phone.shows("3 of us answered")


def test_the_keeper_lifts_the_fog_from_a_phone(room, open_phone):
    phone = open_phone(room)
    voyage = Voyage(room, phone, None, NAMES, packs=("test",), quiz=True, keeper=1).start()
    voyage.guess(0.5)
    phone.shows("Give nothing away")
    voyage.aim((0, "wide"))
    voyage.reach("fog")
    phone.lacks("537")
    phone.tap("Lift the fog")
    phone.shows("537", ".marker")


def test_under_a_twist_only_its_aims_are_offered(open_room, open_phone):
    bank = whole_bank()
    [light] = [it for it in bank.lights if {t.id for t in it.twists} == {"narrow", "must-move"}]
    room = open_room(bank=replace(bank, lights=(structs.replace(light, number=1),)))
    phone = open_phone(room, size=(320, 460))
    voyage = Voyage(room, phone, None, NAMES, chart=True).start()
    voyage.guess(0.5)
    voyage.reach("aim")
    phone.shows("Narrow beams only")
    expect(phone.page.locator(".tiles button > span")).to_have_text(
        ["Much lower", "Lower", "Higher", "Much higher", "Narrow"]
    )
    expect(phone.button("Lock in")).to_be_disabled()
    assert faults(phone) == []
    phone.tap("Higher", "Lock in")
    phone.shows("Higher · Narrow", ".receipt")


def test_a_guess_typed_with_the_host_away_freezes_and_goes_when_it_can(room, open_phone):
    wifi = Relay(room)
    phone = open_phone(room)
    phone.page.goto(wifi.url)
    Voyage(room, phone, None, NAMES).start().reach("measure")
    wifi.cut()
    phone.shows("Connecting…")
    field = phone.page.get_by_label("Your secret guess")
    field.fill("about 0.5k")
    phone.lock_in()
    phone.shows("Sending…", "footer")
    field.press("9")
    expect(field).to_have_value("about 0.5k")
    wifi.mend()
    phone.shows("500 things", ".receipt")
    phone.page.goto("about:blank")
    wifi.close()
    phone.errors[:] = [
        error for error in phone.errors if not re.search("WebSocket|net::ERR", error)
    ]


def test_on_a_stage_a_table_has_its_name_and_no_crews_closest_lie_across_its_beam(room, open_phone):
    phone, stage = open_phone(room), open_phone(room, **TV)
    names = [f"{letter}{'m' * 14}" for letter in "ABCDE"]
    voyage = Voyage(room, phone, stage, names, crews=3, house_rules=OPEN)
    voyage.start().guess(0.54, mine=0.54)
    voyage.aim((0, "medium"), mine=(0, "medium"))
    voyage.reach("reveal")
    [alone] = [player.name for player in room.view.players if player.crew == 2]
    expect(stage.page.locator(".crew-name")).to_have_text(["Otters", "Puffins", alone])
    expect(stage.page.locator(".nearest")).to_have_count(2)
    closest = stage.page.locator(".nearest").first.bounding_box()
    beam = stage.page.locator(".crew-beam").first.bounding_box()
    assert closest["x"] + closest["width"] < beam["x"]
