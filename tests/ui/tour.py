"""Walks a laptop and a TV through the screens that are no game's own, with the longest names.

`python -m tests.ui.tour LANGUAGE WIDTH HEIGHT [FOLDER]` prints the faults, and saves pictures.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from desktop import language
from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.games import GAME_NAMES
from desktop.engine.room import actions
from desktop.language import _
from desktop.net.discovery.address import Address
from desktop.net.discovery.found_room import FoundRoom
from desktop.store.packs.writing import write_pack
from desktop.ui.app import application
from desktop.ui.client.connection import RoomConnection
from desktop.ui.room import fade
from tests.phone.tour import long_shelf
from tests.store.party import SavedTable
from tests.ui.faults import faults, tv_faults
from tests.ui.party import Key, Party, read_qr, settle
from tests.ui.test_records import dice_game, keep

INVITE = "http://192.168.100.200:54747/?pin=4821"
ROOM = "Гостиная бабушки Александры Константиновны"
LONG_NAMES = [f"{first}{'ш' * 5}{'Константинопольский'[:18]}" for first in "АБВГДЕЖЗИКЛМ"]


class TableVisit(RoomConnection):
    """A window at a table in memory, where eleven other guests cost next to nothing."""

    def __init__(self, context, name, table):
        super().__init__(context, name, "4821")
        client, send = self.client, self.client.received.emit
        wire = SimpleNamespace(send=send, show=lambda v: send(v.frame()), close=client.lost.emit)
        connection = table.hub.connect(wire, "")
        client.opened.emit(lambda frame: table.hub.receive(connection, frame))


class Tour:
    def __init__(self, party, size, newcomers, **preferences):
        self.party, self.newcomers = party, newcomers
        self.laptop = party.open(LONG_NAMES[0], size, **preferences)
        self.tv = party.open("", size, **preferences)
        self.table = SavedTable(self.laptop.window.context.data, bank=long_shelf())
        self.table.hub.invite(INVITE)
        for each in (self.laptop, self.tv):
            each.window.context.clock = self.table.clock

    def screens(self):
        """Yields each screen's name, and the laptop that shows it, while it is up."""
        yield from self._home()
        yield from self._lobby()
        yield from self._games()
        yield from self._crews()
        yield from self._side_pages()
        yield from self._one_keyboard()

    def _both(self, name, after=0):
        settle()
        self.table.wait(after + fade.SECONDS)
        settle()
        for each, suffix in ((self.laptop, ""), (self.tv, "-tv")):
            each.page.stage.wake()
            yield name + suffix, each

    def _presiding(self, name):
        """A TV that is also the host's own screen has the host's buttons to find room for."""
        self.laptop.window.toggle_tv()
        yield f"{name}-presiding-tv", self.laptop
        self.laptop.window.toggle_tv()

    def _sheet(self, name, *clicks):
        for words in clicks:
            self.laptop.click(words)
        yield name, self.laptop
        self.laptop.window.close_sheet()

    def _host(self, *wishes):
        for action in wishes:
            self.laptop.window.connection.client.act(action)
            settle()
        self.table.deliver()

    def _reach(self, phase):
        settle()
        self.table.wait_for(phase)
        settle()

    def _home(self):
        yield "first-start", self.laptop
        found = FoundRoom(
            "", ROOM, Address("192.0.2.1", 1), "dice-everyone", 11, *[False] * 3, 1, True
        )
        rooms = [FoundRoom(**vars(found) | {"id": str(n), "playing": n > 0}) for n in range(4)]
        self.laptop.page.rooms._show_rooms(rooms)
        self.laptop.click(_("Join by address…"))
        self.laptop.press("192.168.1", Key.Key_Return)
        yield "home", self.laptop
        yield from self._sheet("settings", _("Settings"))
        for game in GAME_NAMES:
            self.laptop.click(_("How to play"))
            sheet = self.laptop.window.sheet
            sheet.games.tiles[game].click()
            if self.laptop.buttons(_("The full rules")):
                settle()
                sheet.advance()
                yield f"{game}-demonstration", self.laptop
                self.laptop.click(_("The full rules"))
            yield from self._sheet(f"{game}-rules")

    def _lobby(self):
        for each, name in ((self.laptop, LONG_NAMES[0]), (self.tv, None)):
            connection = TableVisit(each.window.context, name, self.table)
            each.window.enter(lambda connection=connection: connection, tv=name is None)
        yield from self._both("lobby-with-advice", after=31)
        self.others = [self.table.join(name) for name in LONG_NAMES[1:]]
        rules = HouseRule.LIVE_COUNT, HouseRule.AIM_ALOUD, HouseRule.REVEAL_WAITS
        self._host(actions.Configure(BeamSettings(house_rules=rules)))
        yield from self._both("lobby", after=2)
        yield from self._presiding("lobby")
        for each in (self.laptop, self.tv):
            each.window.connection.first_evening.show()
        yield from self._both("first-evening", after=12)
        for each in (self.laptop, self.tv):
            each.window.connection.first_evening.skip()
        yield from self._sheet("packs", _("Questions"))
        self._host(actions.Adjust("quiz", "long"))
        yield from self._sheet("quiz", _("Questions"), _("My quiz"))
        self._host(actions.Adjust("pack", ""))
        yield from self._sheet("options", _("Options"))
        yield from self._sheet("players", _("Players"))
        yield from self._sheet("boat", _("My boat"))

    def _games(self):
        self._host(actions.Configure(BeamSettings(rounds=1)), actions.Start())
        self._reach("measure")
        for other in self.others[:3]:
            other.drop()
        self._host(actions.Pause())
        yield from self._both("paused")
        self._host(actions.Resume())
        self.table.join("Latecomer").act(actions.ClaimSeat(self.laptop.view.players[1].seat))
        self.laptop.click(_("Menu"))
        self.laptop.click(_("End the game"))
        yield from self._both("asked", after=2)
        for words in (_("Cancel"), _("Refuse")):
            self.laptop.click(words)
        for other in self.others[:3]:
            other.connect()
        self._reach("final")
        yield from self._both("final", after=7)
        yield from self._presiding("final")
        yield from self._sheet("review", _("The questions"))
        self._host(actions.EndGame(), actions.ChooseGame("dice-everyone"))
        yield from self._both("dice-lobby")
        yield from self._sheet("dice-options", _("Options"))
        self._host(actions.ChooseGame("beam"))

    def _crews(self):
        self._host(actions.Adjust("crews", 8))
        for number in range(self.newcomers):
            self.table.join(f"{number:02}{LONG_NAMES[0][2:]}")
        yield from self._both("crews", after=2)
        yield from self._presiding("crews")
        yield from self._sheet("crews-players", _("Players"))
        self._host(actions.HandOver(self.laptop.view.players[1].seat))
        yield "guest", self.laptop
        self.table.quit()
        yield from self._both("host-gone")

    def _side_pages(self):
        window = self.laptop.window
        window.go_home()
        keep(window.context.data, [dice_game(0, dict.fromkeys(LONG_NAMES, 150))])
        window.open_records()
        yield "dice-record", self.laptop
        self.laptop.press(Key.Key_Down)
        yield "beam-record", self.laptop
        pack = replace(long_shelf().packs[0], titles={"ru": ROOM})
        write_pack(pack, window.context.data / "packs" / "long.toml")
        window.open_questions()
        yield "questions", self.laptop
        QApplication.clipboard().setText(
            f"{pack.questions[0].wordings['ru'].text}\t8 млрд\nКак?\t3-5"
        )
        window.page.paste()
        yield "editor", self.laptop
        self.laptop.press(Key.Key_Escape)
        yield "unsaved", self.laptop
        self.laptop.click(_("Discard"))

    def _one_keyboard(self):
        party, laptop = self.party, self.laptop
        laptop.window.context.clock = party.clock
        party.play_here(*LONG_NAMES, laptop=laptop, **party.asking(long_shelf()))
        yield "family", laptop
        laptop.click(_("Start"))
        for _step in range(4):
            party.clock.now += 4
            laptop.window.connection.tick()
        settle()
        party.clock.now += 2
        yield "curtain", laptop
        laptop.press(Key.Key_Return, "2,5")
        party.clock.now += 2
        yield "own-turn", laptop
        laptop.window.go_home()
        yield "resume", laptop


def faults_on_tour(party, size, pictures=None, newcomers=85, **preferences):
    """By screen. A screen with none has an empty list."""
    found = {}
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    for name, laptop in Tour(party, size, newcomers, **preferences).screens():
        found[name] = faults(laptop.window)
        if laptop.window.size().toTuple() != size:
            found[name].append("the window does not fit")
        if name.endswith("-tv"):
            found[name] += tv_faults(laptop.page.stage)
        if name in ("lobby", "lobby-tv", "paused-tv", "final-tv", "first-evening-tv"):
            assert read_qr(laptop.picture()) == INVITE
        if pictures:
            laptop.picture().save(str(pictures / f"{len(found):02}-{name}.png"))
    return found


if __name__ == "__main__":
    speaks, width, height, *folder = sys.argv[1:]
    language.use(speaks)
    app = application()
    with TemporaryDirectory() as scratch:
        party = Party(Path(scratch))
        found = faults_on_tour(party, (int(width), int(height)), *map(Path, folder))
        party.end()
    for screen, wrong in found.items():
        print(screen, *wrong, sep="\n  ") if wrong else None
    sys.exit(any(found.values()))
