"""What a device is told of a game of Light Between Numbers. These types are its wire format."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.beam.pennants import CLOSEST, Pennants
from desktop.engine.beam.scoring import Beam, Outcome, Shift, Width
from desktop.engine.beam.standings import CrewStanding
from desktop.engine.beam.state import Phase
from desktop.engine.chart.light import ORIGINAL, Light, Rules
from desktop.engine.chart.voyage import Arrival
from desktop.engine.questions.scale import Scale
from desktop.engine.questions.ticks import Tick
from desktop.engine.step import Reading
from desktop.engine.table import CREW_NAMES, CrewId, Names, SeatId


class CardView(Struct, frozen=True, kw_only=True):
    """By language, in the pack's own order: a device whose own is missing shows the first."""

    texts: dict[str, str]
    units: dict[str, str]
    scale: Scale
    year: bool
    picture: str | None = None  # its address, while it is on show
    drawn: bool = False  # a picture round
    counted: int | None = None  # in a round about us, how many answered


class Asking(Struct, frozen=True, kw_only=True):
    """What each person is asked in a round about us."""

    texts: dict[str, str]
    units: dict[str, str]
    most: int


class BeamOption(Struct, frozen=True, cache_hash=True):
    """The beam that the team would get if everyone aimed like this."""

    shift: Shift
    width: Width
    points: int
    beam: Beam | None  # None for a seat that may not see its crew's beacon in this round


class CrewResult(Struct, frozen=True, kw_only=True):
    crew: CrewId
    beam: Beam
    width: Width
    outcome: Outcome
    points: int


class RoundResult(Struct, frozen=True, kw_only=True):
    card: CardView
    answer: int
    position: float
    beacon: float  # the beam's centre, with no shift, where the true one is not published
    beam: Beam
    shift: int
    width: Width
    outcome: Outcome
    points: int
    unsteered: int | None = None
    about: bool = False  # the answer is rounded
    answer_units: dict[str, str] = {}  # in the form that follows the answer, where that differs
    crews: tuple[CrewResult, ...] = ()

    def of_crew(self, crew: CrewId | None) -> RoundResult:
        """As anyone may see it. Where that crew did not play, the round's best."""
        if not self.crews:
            return self
        best = max(self.crews, key=lambda each: (each.crew == crew, each.points))
        shown = {name: getattr(best, name) for name in ("beam", "width", "outcome", "points")}
        return replace(self, beacon=best.beam.centre, shift=0, unsteered=None, **shown)


class OpenGuess(Struct, frozen=True, kw_only=True):
    seat: SeatId
    crew: CrewId
    number: int
    position: float
    pennants: int
    exact: bool


class Reveal(Struct, frozen=True, kw_only=True):
    result: RoundResult
    explanations: dict[str, str]
    shifts: tuple[int, ...]  # how many chose each, from much lower to much higher
    widths: tuple[int, ...]  # narrow, medium, wide
    aimed: int
    doubted: bool
    doubtable: bool = True  # not where the answer is true by construction
    pictures: tuple[str, ...] = ()  # addresses: a proof's frames in order, or one photo
    guesses: tuple[OpenGuess, ...] = ()


class BeamMine(Struct, frozen=True, kw_only=True):
    """One seat's own receipts."""

    guessed: bool
    guess: Reading | None
    aimed: bool
    aim: BeamOption | None
    counted: bool = False
    count: int | None = None


class AtLight(Struct, frozen=True):
    light: int
    stars: int

    def summary(self) -> dict[str, object]:
        return {"light": self.light, "stars": self.stars}


class BeamView(Struct, frozen=True, kw_only=True, tag="beam"):
    """In crews, what is said of the team is said of `crew`; with none, of the leaders."""

    phase: Phase
    round: int
    rounds: int
    total: int  # at the reveal, with this round's points
    best_possible: int
    card: CardView | None = None  # None in Count, and on the final screen
    asking: Asking | None = None
    ticks: tuple[Tick, ...] = ()
    active: int = 0
    quorum: int = 0
    playing: int = 0  # in the whole room
    locked_in: int | None = None  # of those, under a house rule alone
    guessed: int | None = None  # once Measure has ended
    beacon: float | None = None
    first: Beam | None = None
    options: tuple[BeamOption, ...] = ()
    reveal: Reveal | None = None
    mine: BeamMine | None = None
    outcomes: tuple[Outcome, ...] = ()  # of the rounds so far
    results: tuple[RoundResult, ...] = ()  # on the final screen
    crew: CrewId | None = None
    standings: tuple[CrewStanding, ...] = ()  # in crews alone; best first
    pennants: tuple[Pennants, ...] = ()  # with open guesses alone
    keeper: SeatId | None = None
    lost_packs: bool = False
    themes: dict[str, dict[str, str]] = {}
    light: Light | None = None  # of the chart
    arrival: Arrival | None = None  # on a light's final screen

    @property
    def rules(self) -> Rules:
        return self.light.rules if self.light else ORIGINAL

    def for_stage(self) -> BeamView:
        """Without what is one seat's or one crew's alone: for a screen that everyone sees."""
        if not self.standings:
            return replace(self, mine=None)
        leader, reveal = self.standings[0], self.reveal
        if reveal:
            closest = tuple(guess for guess in reveal.guesses if guess.pennants == CLOSEST)
            result = reveal.result.of_crew(None)
            reveal = replace(reveal, result=result, shifts=(), widths=(), aimed=0, guesses=closest)
        return replace(
            self,
            **dict.fromkeys(("mine", "crew", "guessed", "beacon", "first")),
            active=0,
            quorum=0,
            options=(),
            outcomes=(),
            total=leader.total,
            reveal=reveal,
            results=tuple(result.of_crew(leader.crew) for result in self.results),
        )

    def scored(self) -> dict[str, object] | None:
        return {"number": self.round, "points": self.reveal.result.points} if self.reveal else None

    def summary(self, names: Names) -> dict[str, object]:
        line = finished_line(self.results, self.standings, self.pennants, names)
        return line | (self.at_light.summary() if self.at_light else {})

    @property
    def at_light(self) -> AtLight | None:
        return AtLight(self.light.number, self.light.stars(self.total)) if self.light else None


def finished_line(
    results: Iterable[RoundResult],
    standings: Iterable[CrewStanding],
    pennants: Iterable[Pennants],
    names: Names,
) -> dict[str, object]:
    rounds = [result.points for result in results]
    crews = [
        {
            "name": CREW_NAMES[s.crew].code,
            "players": s.players,
            "total": s.total,
            "rounds": [*s.rounds],
        }
        for s in standings
    ]
    won = {names[each.seat]: each.count for each in pennants if each.seat in names}
    more = {key: value for key, value in {"crews": crews, "pennants": won}.items() if value}
    return {"total": sum(rounds), "rounds": rounds, **more}
