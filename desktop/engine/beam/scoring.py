"""From guesses and aims to a beam, and from the beam to points."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from statistics import median, median_high, median_low
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from desktop.engine.chart.light import ORIGINAL, Rules
from desktop.engine.questions.scale import Scale, Spot

Shift = Literal[-20, -10, 0, 10, 20]  # per cent of the scale
SHIFTS: tuple[Shift, ...] = get_args(Shift)

NEAR_MISS_PERCENT = 3
NEAR_MISS_POINTS = 100


class Width(StrEnum):
    NARROW = "narrow"
    MEDIUM = "medium"
    WIDE = "wide"


PERCENT = {Width.NARROW: 18, Width.MEDIUM: 30, Width.WIDE: 44}
POINTS = {Width.NARROW: 600, Width.MEDIUM: 400, Width.WIDE: 250}


class Outcome(StrEnum):
    HIT = "hit"
    NEAR_MISS = "near-miss"
    MISS = "miss"
    NO_QUORUM = "no-quorum"


class Choice(NamedTuple):
    shift: Shift
    width: Width


class Beam(Struct, frozen=True):
    """A beam as it is drawn: its edges as positions, and the whole numbers that it holds."""

    low: float
    high: float
    covers: tuple[int, int] | None

    @property
    def centre(self) -> float:
        return round((self.low + self.high) / 2, 12)

    def holds(self, number: int) -> bool:
        return self.covers is not None and self.covers[0] <= number <= self.covers[1]


class Score(Struct, frozen=True, kw_only=True):
    beacon: float
    first: Beam
    beam: Beam
    shift: int
    width: Width
    outcome: Outcome
    points: int
    unsteered: int | None = None  # what the first beam would have scored


def quorum(active: int) -> int:
    return max(1, -(-active // 2))


def beacon(scale: Scale, guesses: Sequence[int]) -> Spot:
    """The median of the guesses' positions; the middle of the scale with no guess."""
    return Spot(median_low(guesses), median_high(guesses)) if guesses else scale.percent(50)


def team_shift(aims: Sequence[Choice]) -> int:
    return int(median(aim.shift for aim in aims)) if aims else 0


def first_width(rules: Rules) -> Width:
    """Where a twist leaves one width, the first beam has it too."""
    return Width(rules.widths[0]) if len(rules.widths) == 1 else Width.MEDIUM


def allows(rules: Rules, choice: Choice) -> bool:
    return choice.shift in rules.shifts and choice.width in rules.widths


def team_width(aims: Sequence[Choice], unaimed: Width = Width.MEDIUM) -> Width:
    """The upper median, so that a tie goes to the wider beam."""
    widths = sorted((aim.width for aim in aims), key=PERCENT.__getitem__)
    return widths[len(widths) // 2] if aims else unaimed


@lru_cache(maxsize=256)  # the beam that a crew chooses was among those that it was offered
def beam_around(scale: Scale, centre: Spot, width: Width) -> Beam:
    low, high = _edges(scale, centre, width)
    return Beam(scale.locate(low), scale.locate(high), scale.covers(low, high))


def score(
    scale: Scale,
    answer: int,
    active: int,
    guesses: Sequence[int],
    aims: Sequence[Choice],
    rules: Rules = ORIGINAL,
    worth: int = 1,
) -> Score:
    first = first_width(rules)
    middle, shift, width = beacon(scale, guesses), team_shift(aims), team_width(aims, first)
    quorate = min(len(guesses), len(aims)) >= quorum(active)

    def judged(centre: Spot, width: Width) -> tuple[Outcome, int]:
        return _judged(scale, answer, centre, width) if quorate else (Outcome.NO_QUORUM, 0)

    outcome, points = judged(middle.moved(shift), width)
    return Score(
        beacon=scale.locate(middle),
        first=beam_around(scale, middle, first),
        beam=beam_around(scale, middle.moved(shift), width),
        shift=shift,
        width=width,
        outcome=outcome,
        points=worth * points,
        unsteered=worth * judged(middle, first)[1],
    )


def _judged(scale: Scale, answer: int, centre: Spot, width: Width) -> tuple[Outcome, int]:
    low, high = _edges(scale, centre, width)
    spot = Spot(answer, answer)

    def within(margin: int) -> bool:
        return (
            scale.compare(spot, high.moved(margin)) <= 0 <= scale.compare(spot, low.moved(-margin))
        )

    if within(0):
        return Outcome.HIT, POINTS[width]
    return (Outcome.NEAR_MISS, NEAR_MISS_POINTS) if within(NEAR_MISS_PERCENT) else (Outcome.MISS, 0)


def _edges(scale: Scale, centre: Spot, width: Width) -> tuple[Spot, Spot]:
    """A beam that would hang over an end keeps its width (the ruling “Sliding”)."""
    span = PERCENT[width]
    low = centre.moved(-span // 2)
    if scale.compare(low, scale.percent(0)) < 0:
        low = scale.percent(0)
    elif scale.compare(low, scale.percent(100 - span)) > 0:
        low = scale.percent(100 - span)
    return low, low.moved(span)
