"""Walks a phone and a stage through the beam game, with long names, questions and numbers."""

from dataclasses import replace

from desktop.engine.beam.settings import HouseRule
from desktop.engine.questions.question import Pack
from desktop.engine.room import actions
from desktop.language import LANGUAGES
from tests.phone.beam.voyage import Voyage
from tests.phone.fit import LONG_NAMES, Tour
from tests.phone.tour import long_shelf, whole_bank

OPEN = (HouseRule.OPEN_GUESSES,)
NINETY_SIX = [f"{name[:-1]}{n}" for n in range(8) for name in LONG_NAMES]
PUB = ["The Quizzly Bears", "Table 2", "Ada", "Les Quizérables", "Шерлоки", "Bar", "Nan & Co", "8"]
AIMS = ((-10, "narrow"), (0, "wide"), (10, "medium"), (20, "narrow"), (0, "medium"))
SCATTERED = (0.5, 0.52, 0.9, 0.55, 0.1, 0.58, 0.6)


def longest_of_the_bank():
    """The longest question and explanation in each language, and the largest answer."""
    bank = whole_bank()
    questions = [question for pack in bank.packs for question in pack.questions]
    chosen = [max(questions, key=lambda question: question.answer)]
    for code in LANGUAGES:
        chosen.append(max(questions, key=lambda q, code=code: len(q.wordings[code].text)))
        chosen.append(max(questions, key=lambda q, code=code: len(q.wordings[code].explanation)))
    unique = tuple({question.id: question for question in chosen}.values())
    return replace(bank, packs=(Pack(id="longest", titles={"en": "Longest"}, questions=unique),))


def typed(phone, text):
    phone.page.locator("input").fill(text)
    phone.page.wait_for_selector(".echo .mine")


def told(voyage):
    voyage.reach("reveal")
    voyage.room.wait(7)
    return "reveal"


def together(room, phone, stage):
    voyage = Voyage(room, phone, stage, LONG_NAMES, house_rules=OPEN).start()
    voyage.reach("measure")
    typed(phone, "69000000000")
    yield "measure"
    phone.lock_in()
    phone.is_locked_in()
    voyage.guess(*SCATTERED)
    voyage.reach("aim")
    phone.page.locator(".directions button").nth(1).tap()
    yield "aim"
    phone.lock_in()
    phone.is_locked_in()
    voyage.aim(*AIMS)
    yield told(voyage)
    yield voyage.reach("final")


def resting(room, phone, stage):
    voyage = Voyage(room, phone, stage, LONG_NAMES).start()
    yield voyage.reach("card")
    voyage.reach("measure")
    room.wait(room.view.clock.left - 5)
    voyage.act(actions.Pause())  # a view comes only with a change
    voyage.act(actions.Resume())
    for screen in voyage.screens:
        screen.page.wait_for_selector(".clock.urgent")
    yield "hurry"
    voyage.guess(mine=0.9)
    phone.is_locked_in()
    yield "guessed"
    voyage.guess(0.95)
    yield voyage.reach("first-beam")
    voyage.reach("aim")
    voyage.act(actions.Pause())
    phone.page.wait_for_selector(".pause")
    yield "paused"
    voyage.act(actions.Resume())
    voyage.aim(*AIMS, mine=AIMS[0])
    phone.is_locked_in()
    yield "aimed"
    yield told(voyage)
    yield voyage.reach("final")


def one_round(names, **settings):
    def walk(room, phone, stage):
        voyage = Voyage(room, phone, stage, names, **settings).start()
        yield voyage.reach("measure")
        voyage.guess(*SCATTERED, mine=0.4)
        voyage.aim(*AIMS)
        yield "aim"
        yield told(voyage)
        yield f"next-{voyage.reach('card')}"
        yield voyage.reach("final")

    return walk


def about_us(room, phone, stage):
    voyage = Voyage(room, phone, stage, LONG_NAMES, packs=("about-us",), house_rules=OPEN).start()
    voyage.count(2)
    typed(phone, "1")
    yield "count"
    phone.lock_in()
    phone.is_locked_in()
    yield "counted"
    yield voyage.reach("measure")
    voyage.guess(*SCATTERED)
    yield told(voyage)


def the_bank(room, phone, stage):
    voyage = Voyage(room, phone, stage, LONG_NAMES[:3], packs=("longest",), quiz=True).start()
    for round in range(room.view.play.rounds):
        voyage.guess(*SCATTERED)
        yield f"measure-{round}"
        voyage.act(actions.GoOn())
        voyage.aim(*AIMS)
        yield f"aim-{round}"
        yield f"{told(voyage)}-{round}"
    yield voyage.reach("final")


def on(shelf):
    return lambda: {"bank": shelf()}


_CREWS = {"crews": 8, "rounds": 2, "house_rules": OPEN}
TOURS = {
    "beam": Tour(together, on(long_shelf)),
    "beam-resting": Tour(resting, on(long_shelf), long=True),
    "beam-bank": Tour(the_bank, on(longest_of_the_bank), long=True),
    "beam-about-us": Tour(about_us, on(whole_bank), long=True),
    "beam-crews": Tour(one_round(NINETY_SIX, **_CREWS), on(long_shelf), long=True),
    "beam-tables": Tour(one_round(LONG_NAMES[:8], crews=8, rounds=2), on(long_shelf), long=True),
    "beam-pub": Tour(one_round(PUB, **_CREWS), on(long_shelf), long=True),
    "beam-pictures": Tour(
        one_round(LONG_NAMES, packs=("pictures",), house_rules=OPEN, rounds=7),
        on(whole_bank),
        long=True,
    ),
    "beam-crews-pictures": Tour(
        one_round(NINETY_SIX[:16], packs=("pictures",), **_CREWS), on(whole_bank), long=True
    ),
}
