"""The room's own screens, with long names and long questions."""

from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from playwright.sync_api import expect

from desktop.engine.demonstration import demonstration
from desktop.engine.questions.bank import QuestionBank
from desktop.engine.questions.question import Pack, Question, Wording
from desktop.engine.questions.scale import Scale
from desktop.engine.room import actions
from desktop.engine.table import MOST_SEATS
from desktop.store.bank import open_bank
from tests.phone.fit import LONG_NAMES, Tour
from tests.table import NAMES, question

LONG_QUESTION = (
    "Если бы все жители Земли одновременно взялись за руки и выстроились в одну цепочку вдоль "
    "экватора, сколько приблизительно километров оказалось бы между самым первым и самым "
    "последним человеком в ней?"
)
EXPLANATION = (
    "Нас около восьми миллиардов, и на каждого пришлось бы примерно по метру. Такая цепочка "
    "обогнула бы экватор двести раз или дотянулась бы до Луны и обратно десять раз."
)


def long_shelf():
    wordings = {"ru": Wording(LONG_QUESTION, "километров", EXPLANATION)}
    first = Question(id="0", answer=8_000_000, scale=Scale("log", 1, 10**12), wordings=wordings)
    questions = tuple(replace(first, id=str(n)) for n in range(6))
    pack = Pack(id="long", titles={"ru": "Удивительные числа"}, questions=questions)
    return QuestionBank([pack], practice=question("practice", -89, Scale("linear", -273, 527)))


def whole_bank():
    with TemporaryDirectory() as data:
        return open_bank(Path(data))


def sheet(phone, name, *taps):
    """Each tap is a selector."""
    for selector in taps:
        phone.page.locator(selector).first.tap()
    phone.page.wait_for_selector(".sheet")
    yield name
    phone.page.keyboard.press("Escape")


def aboard(room, phone, stage, names):
    """The phone is the host."""
    phone.join(names[0])
    others = [room.join(name) for name in names[1:]]
    stage.shows(names[-1])
    return others


def hosting(room, phone, stage):
    phone.page.wait_for_selector(".horizon")
    yield "join"
    others = aboard(room, phone, stage, LONG_NAMES)
    room.join("Тринадцатый")
    phone.shows("Тринадцатый", ".notices")
    room.do(others[-1].act, actions.SoundHorn())
    yield "lobby"
    for n, name in enumerate(("packs", "quiz", "options", "players")):
        yield from sheet(phone, name, f".body > .cards > :nth-child({n + 1})")
    yield from sheet(phone, "player", ".body > .cards > :last-child", "li + li .player")
    phone.lock_in()
    phone.in_phase("card")
    room.wait_for("measure")
    phone.in_phase("measure")
    for other in others[:4]:
        room.do(other.drop)
    room.act_as(LONG_NAMES[0], actions.Pause())
    stage.shows(LONG_NAMES[1], ".pause")
    phone.page.wait_for_selector(".pause")
    yield "paused"
    yield from sheet(phone, "menu", MENU)


def visiting(room, phone, stage):
    ada = room.join("Ada")
    room.do(room.join("Grandad").drop)
    phone.shows("Grandad", ".notices")
    yield "empty-seat"
    phone.join("Mira")
    stage.shows("Mira")
    yield "guest"
    yield from sheet(phone, "rules", MENU, ".sheet .cards > :nth-child(2)")
    yield from sheet(phone, "invite", MENU, ".sheet .cards > :nth-child(3)")
    for count in (6, 12):
        for name in NAMES[len(room.view.players) - 1 : count - 1]:
            room.join(name.upper())
        stage.shows(name.upper())
        yield f"guests-{count}"
    room.do(ada.act, actions.Start())
    room.wait_for("measure")
    phone.page.locator(".keypad button").first.tap()
    room.wait_for("first-beam")
    phone.page.wait_for_selector(".alerts .bad")
    yield "not-sent"


def choosing(room, phone, stage):
    """With the real packs and themes, and then the other game's options."""
    aboard(room, phone, stage, NAMES[:3])
    for n, name in enumerate(("all-packs", "all-quizzes")):
        yield from sheet(phone, name, f".body > .cards > :nth-child({n + 1})")
    phone.lock_in()
    phone.in_phase("card")
    room.wait_for("final")
    phone.page.locator(".ballot button").last.tap()
    phone.page.wait_for_selector(".ballot :last-child[aria-pressed=true]")
    yield "votes"
    room.act_as(NAMES[0], actions.EndGame())
    room.act_as(NAMES[0], actions.ChooseGame("dice"))
    phone.in_phase("lobby")
    yield "dice-lobby"
    yield from sheet(phone, "dice-options", ".body > .cards > :first-child")


def in_crews(names):
    def walk(room, phone, stage):
        phone.join(names[0])
        room.act_as(names[0], actions.Adjust("crews", 8))
        for name in names[1:]:
            room.join(name)
        stage.shows(str(len(names)), ".news")
        yield f"crews-{len(names)}"
        yield from sheet(phone, f"crew-players-{len(names)}", ".body > .cards > :last-child")
        yield from sheet(phone, "crew-player", ".body > .cards > :last-child", "li + li .player")
        if len(names) == MOST_SEATS:
            taps = ".body > .cards > :last-child", "li + li .player", ".sheet .cards > :last-child"
            yield from sheet(phone, "crew-swap", *taps)

    return walk


def learning(room, phone, stage):
    phone.join("Mira").stop_clock()
    stage.stop_clock()
    for screen in (phone, stage):
        screen.page.locator(MENU).tap()
        screen.page.locator(".sheet .cards button").first.tap()
    for n, shot in enumerate(demonstration(room.view.game), 1):
        for screen in (phone, stage):
            expect(screen.page.locator(".shots .seen")).to_have_count(n)
        yield f"{room.view.game}-shot-{n}"
        phone.page.locator("footer button").nth(1).tap()
        stage.page.clock.fast_forward(round(shot.seconds * 1000) + 1)
        stage.wait(0.01)  # a frame drawn during the jump sets the shot's timer anew


def _long_table():
    return {"bank": long_shelf()}


MENU = "header .icon:last-child"
CROWD = [f"{name[:-2]}{n:02}" for n, name in enumerate(LONG_NAMES * 8)]
TOURS = {
    "hosting": Tour(hosting, _long_table),
    "visiting": Tour(visiting, _long_table, long=True),
    "crews": Tour(in_crews([f"{name} {n}" for n in (1, 2, 3) for name in NAMES]), long=True),
    "learning": Tour(learning, long=True),
    "learning-dice": Tour(learning, lambda: {"game": "dice-everyone"}, long=True),
    "choosing": Tour(choosing, lambda: {"bank": whole_bank()}, long=True),
    "crowd": Tour(in_crews(CROWD)),
}
