"""Walks a laptop and a TV through the beam game, with twelve long names and the longest words.

`python -m tests.ui.beam.tour LANGUAGE WIDTH HEIGHT [FOLDER [plain]]` prints the faults, and saves
pictures. `plain` is an ordinary game of five.
"""

from pathlib import Path

from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.beam.state import Count, Guess
from desktop.engine.room import actions
from desktop.ui.room import fade
from tests.table import NAMES, Table
from tests.ui.beam import voyage
from tests.ui.beam.scenes import too_faint
from tests.ui.faults import faults, tv_faults
from tests.ui.party import Key, settle
from tests.ui.tour import INVITE, TableVisit
from tests.ui.touring import run_tour


class Tour:
    def __init__(self, party, size, plain=False, **preferences):
        self.names = NAMES[:5] if plain else voyage.LONG_NAMES
        self.table = Table(voyage.plain_bank() if plain else voyage.hardest_bank())
        self.table.hub.invite(INVITE)
        self.laptop, self.tv = (party.open(name, size, **preferences) for name in ("Ada", ""))
        for each, name in ((self.laptop, self.names[0]), (self.tv, None)):
            each.window.context.clock = self.table.clock
            connection = TableVisit(each.window.context, name, self.table)
            each.window.enter(lambda connection=connection: connection, tv=name is None)
            settle()
        self.others = [self.table.join(name) for name in self.names[1:]]

    def screens(self):
        """Yields each screen's name, and the laptop that shows it, while it is up."""
        yield from self._together()
        yield from self._open_guesses()
        yield from self._pictures()
        yield from self._long_quiz()
        yield from self._crews()
        yield from self._tables()

    def _both(self, name, after=0):
        settle()
        for seconds in (min(after, 6), max(0, after - 6) + fade.SECONDS):
            self.table.wait(seconds)  # the host may go on at 6, and that is a new view
            settle()
        for each, suffix in ((self.laptop, ""), (self.tv, "-tv")):
            each.page.stage.wake()
            yield name + suffix, each

    def _host(self, *wishes):
        for action in wishes:
            self.laptop.window.connection.client.act(action)
            settle()
        self.table.deliver()

    def _reach(self, phase):
        settle()
        voyage.reach(self.table, phase)
        settle()

    def start(self, **settings):
        chosen = BeamSettings(**{"packs": ("asked",), **settings})
        self._host(actions.EndGame(), actions.Configure(chosen), actions.Start())

    def _round(self, kind):
        voyage.play_round(self.table, self.others, kind)

    def _paused(self, name):
        self._host(actions.Pause())
        yield from self._both(f"{name}-paused")
        self._host(actions.Resume())

    def _open_guesses(self):
        self.start(house_rules=(HouseRule.OPEN_GUESSES,), rounds=2)
        self._reach("measure")
        self._host(actions.Play(Guess(voyage.asked(self.table).answer + 1)))
        self._round("hit")
        yield from self._both("open", after=7)
        self._round("hit")
        self._reach("final")
        yield from self._both("podium", after=6)

    def _pictures(self):
        self.start(packs=("about-us",), rounds=1)
        yield from self._both("count", after=2)
        for other in self.others:
            other.move(Count(2))
        self._reach("card")
        yield from self._both("about-us", after=2)
        self.start(packs=("pictures",), house_rules=(HouseRule.OPEN_GUESSES,))
        self._reach("measure")
        yield from self._both("picture", after=2)
        yield from self._paused("picture")
        self._round("narrow-hit")
        yield from self._both("proof", after=7)
        yield from self._paused("proof")

    def _long_quiz(self):
        self.start(quiz=True, rounds=1, keeper=self.laptop.view.me.seats[0])
        self._reach("fog")
        yield from self._both("fog", after=2)
        self.start(rounds=8)
        self._round("hit")
        self._reach("final")
        yield from self._both("long-harbour", after=6)

    def _crews(self):
        self._host(actions.EndGame(), actions.Configure(BeamSettings(crews=8)))
        self.others += [self.table.join(f"{name[:-1]}{n}") for n in "12" for name in self.names[:6]]
        self.start(crews=8, rounds=3)
        self._round("hit")
        self._reach("first-beam")
        yield from self._both("standings", after=3)
        self._reach("card")
        self._round("narrow-hit")
        yield from self._both("crews", after=7)
        yield from self._paused("crews")
        self._reach("final")
        yield from self._both("crews-harbour", after=6)
        self.start(crews=8, rounds=1, packs=("pictures",), house_rules=(HouseRule.OPEN_GUESSES,))
        self._round("hit")
        yield from self._both("everything", after=7)
        yield from self._paused("everything")
        self._reach("final")
        yield from self._both("crews-podium", after=6)

    def _tables(self):
        self._host(actions.EndGame(), *(actions.Remove(each.seat) for each in self.others[7:]))
        del self.others[7:]
        self._host(actions.DealCrews())
        self.start(crews=8, rounds=2)
        self._round("hit")
        yield from self._both("tables", after=7)
        self._reach("measure")
        yield from self._both("tables-measure", after=3)
        self._reach("aim")
        yield from self._both("tables-standings", after=3)
        self._reach("final")
        yield from self._both("tables-harbour", after=6)

    def _together(self):
        self.start()
        yield from self._both("card", after=7)
        self._reach("measure")
        mine, *theirs = voyage.guesses(voyage.asked(self.table), -0.17, len(self.names))
        self.table.wait(1)
        self.laptop.press(str(mine))
        yield from self._both("measure", after=1)
        yield from self._both("hurry", after=36)
        self.laptop.press(Key.Key_Return)
        yield from self._both("locked-in")
        for other, guess in zip(self.others, theirs, strict=True):
            other.guess(guess)
        self._reach("first-beam")
        yield from self._both("first-beam", after=9)
        self._reach("aim")
        self.table.wait(1)
        self.laptop.press(Key.Key_Right, Key.Key_Down)
        yield from self._both("aim", after=1)
        self.laptop.press(Key.Key_Return)
        for other in self.others:
            other.aim(20)
        self._reach("reveal")
        yield from self._both("narrow-hit", after=7)
        yield from self._paused("reveal")
        for kind in list(voyage.ROUNDS)[1:]:
            self._round(kind)
            yield from self._both(kind, after=7)
        self._reach("final")
        yield from self._both("harbour", after=6)
        self.laptop.window.toggle_tv()
        yield "harbour-presiding-tv", self.laptop
        self.laptop.window.toggle_tv()


def faults_on_tour(party, size, pictures=None, plain=False, contrast=False, **preferences):
    """By screen. A screen with none has an empty list."""
    found = {}
    for name, laptop in Tour(party, size, plain, **preferences).screens():
        found[name] = faults(laptop.window)
        if name.endswith("-tv"):
            found[name] += tv_faults(laptop.page.stage)
        if contrast and name.endswith("-tv"):
            found[name] += too_faint(laptop.page.stage.marks)
        if pictures:
            Path(pictures).mkdir(parents=True, exist_ok=True)
            laptop.picture().save(f"{pictures}/{name}.png")
    return found


if __name__ == "__main__":
    run_tour(
        lambda party, size, *more: faults_on_tour(party, size, *more, contrast=size == (1280, 720))
    )
