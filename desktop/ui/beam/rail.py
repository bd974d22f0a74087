"""The scale, and everything that stands on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, pairwise, takewhile

from desktop import language
from desktop.engine.beam.scoring import Beam
from desktop.engine.questions.scale import Scale
from desktop.engine.questions.ticks import END, MAJOR, MIDDLE, MINOR, Tick
from desktop.language import _
from desktop.language.numbers import number, short_number
from desktop.ui import theme
from desktop.ui.paint.geometry import Rect, between
from desktop.ui.paint.marks import Box, Glow, Hop, Mark, Stroke, disc
from desktop.ui.paint.text import Text, text, width_of

BELOW = 58  # taken by ticks and their labels
ABOVE = 108  # taken by a flag

_LABEL_GAP = 14
_WIDEST_FULL_LABEL = 115
_TICK_LENGTHS = {END: 18, MAJOR: 15, MIDDLE: 9, MINOR: 7}


@dataclass(frozen=True, slots=True)
class Rail:
    frame: Rect  # labels stay within its sides
    y: float
    year: bool = False

    @property
    def left(self) -> float:
        return self.frame.x + min(50, self.frame.w * 0.05)

    @property
    def right(self) -> float:
        return 2 * self.frame.cx - self.left

    def x(self, position: float) -> float:
        return between(self.left, self.right, position)

    def position(self, x: float) -> float:
        return min(1.0, max(0.0, (x - self.left) / (self.right - self.left)))

    def within(self, left: float, right: float) -> "Rail":
        return Rail(self.frame._replace(x=left, w=right - left), self.y, self.year)

    def scale(self, ticks: tuple[Tick, ...]) -> tuple[Mark, ...]:
        return _scale(self, ticks, language.current())

    def hops(self, scale: Scale) -> Iterator[Mark]:
        """Shows what a log scale is: hops of one length, each of which multiplies alike."""
        stops = _multiples(scale)
        for start, end in pairwise(self.x(scale.position(stop)) for stop in stops):
            yield Hop(Rect(start + 3, self.y - 28, end - start - 6, 22), "quiet", alpha=0.6)
            place = Rect(start, self.y - 53, end - start, 24)
            yield text(f"×{stops[1] // stops[0]}", place, 19, "text", theme.BOLD)

    def dot(self, position: float, colour: str, size: float = 1) -> Iterator[Mark]:
        x = self.x(position)
        yield Glow(Rect.around(x, self.y, 90 * size, 90 * size), colour, alpha=0.8)
        yield disc(x, self.y, 8.5 * size, colour)

    def flag(self, position: float, words: str, colour: str, size: float = 1) -> Iterator[Mark]:
        x, type_size = self.x(position), 4 * int(8 * size)  # each new size is slow to draw
        width = (width_of(words, 32, theme.HEAVY) + 36) * size
        plate = Rect.around(x, self.y - 78, width, 50 * size)
        plate = plate.kept_within(self.frame.x, self.frame.right)
        yield Stroke(x, plate.bottom - 12, x, self.y, colour, 3)
        yield from self.dot(position, colour)
        yield Box(plate, colour, 13 * size)
        yield text(words, plate, type_size, "night-top", theme.HEAVY)

    def outline(self, beam: Beam) -> Iterator[Mark]:
        """My own aim, dashed."""
        left, right = self.x(beam.low), self.x(beam.high)
        box = Rect(left, self.y - 94, right - left, 38)
        yield Box(box, "night-top", 8, alpha=0.8)
        yield Box(box, None, 8, "mine", 2, dashed=True)
        ends = " – ".join(number(end, self.year) for end in beam.covers or ())
        fits = ends and width_of(ends, 15, theme.BOLD) <= box.w - 12
        inner = box.inset(6, 8)
        yield text(ends if fits else _("your aim"), inner, 19, "mine", theme.BOLD, smallest=15)
        for x in (left, right):
            yield Stroke(x, box.bottom, x, box.bottom + 5, "mine")
            yield Stroke(x, self.y - 7, x, self.y + 7, "mine")


def _multiples(scale: Scale) -> list[int]:
    """Numbers at equal steps along a log scale, from its start."""
    if scale.kind != "log":
        return []
    factor = 10 if scale.max >= 100 * scale.min else 2
    return list(takewhile(scale.__contains__, (scale.min * factor**n for n in count())))


@lru_cache(maxsize=4)
def _scale(rail: Rail, ticks: tuple[Tick, ...], _language: str) -> tuple[Mark, ...]:
    marks: list[Mark] = [Box(Rect(rail.left, rail.y - 2.5, rail.right - rail.left, 5), "line")]
    gaps = [rail.x(b.position) - rail.x(a.position) for a, b in pairwise(ticks[1:-1])]
    crowded = min(gaps, default=99) < 3
    for tick in ticks:
        if tick.rank < MINOR or not crowded:
            x, strong = rail.x(tick.position), tick.rank <= MAJOR
            end = rail.y + 9 + _TICK_LENGTHS.get(tick.rank, 7)
            marks.append(Stroke(x, rail.y + 9, x, end, "quiet", 1.5, alpha=1 if strong else 0.6))
    return (*marks, *_labels(rail, ticks))


def _labels(rail: Rail, ticks: Sequence[Tick]) -> list[Text]:
    """Both ends, then as many evenly thinned major ticks as fit, then the middle ones if all do."""
    widest = max((width_of(number(t.number, rail.year), 21, theme.BOLD) for t in ticks), default=0)
    spell = short_number if widest > min(_WIDEST_FULL_LABEL, rail.frame.w / 6) else number

    def label(tick: Tick) -> Text:
        words = spell(tick.number, rail.year)
        size, colour, weight = (
            (22, "text", theme.HEAVY) if tick.rank <= MAJOR else (20, "text", theme.MEDIUM)
        )
        width = min(width_of(words, size, weight), rail.frame.w / 2 - _LABEL_GAP)
        rect = Rect.around(rail.x(tick.position), rail.y + 45, width, 27)
        rect = rect.kept_within(rail.frame.x, rail.frame.right)
        return text(words, rect, size, colour, weight, smallest=9)

    def apart(a: Text, b: Text) -> bool:
        return not a.rect.inset(-_LABEL_GAP, 0).touches(b.rect)

    def fit(labels: Sequence[Text]) -> bool:
        return all(apart(a, b) for a, b in pairwise(sorted(labels, key=lambda t: t.rect.x)))

    ends, majors, middles = ([label(t) for t in ticks if t.rank == r] for r in (END, MAJOR, MIDDLE))

    def clear_of_ends(labels: Sequence[Text]) -> list[Text]:
        return [inner for inner in labels if all(apart(inner, end) for end in ends)]

    thinned = (majors[stride - 1 :: stride] for stride in range(1, len(majors) + 1))
    choices = (clear_of_ends(inner) for inner in (majors + middles, *thinned))
    return ends + next(filter(fit, choices), [])
