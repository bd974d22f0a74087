"""A question's scale, with places on it that compare exactly (the ruling “Exact edges”)."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Literal

from msgspec import Struct

BIGGEST = 10**15  # still exact as a JavaScript number
_FLOAT_DOUBT = 1e-10  # of the scale's largest number: thousands of times a float's worst error
_LOG_DOUBT = 1e-8  # as many times the worst error of `compare`'s logarithms

ScaleKind = Literal["linear", "log"]


class Spot(Struct, frozen=True, cache_hash=True):
    """Halfway between the positions of two whole numbers, and then `percent` of the scale on.

    Every beacon and every beam edge has this form, so integers can settle any comparison.
    """

    first: int
    second: int
    percent: int = 0

    def moved(self, percent: int) -> Spot:
        return Spot(self.first, self.second, self.percent + percent)


class Scale(Struct, frozen=True, cache_hash=True):
    kind: ScaleKind
    min: int
    max: int

    def __post_init__(self) -> None:
        if not -BIGGEST <= self.min < self.max <= BIGGEST:
            raise ValueError("min must be below max, and both within ±10^15")
        if self.kind == "log" and self.min < 1:
            raise ValueError("a log scale starts at 1 or more")

    def __contains__(self, number: int) -> bool:
        return self.min <= number <= self.max

    def position(self, number: float) -> float:
        """From 0 to 1, for drawing. Points are decided by `compare`."""
        if self.kind == "linear":
            return (number - self.min) / (self.max - self.min)
        return self._log(number) / self._log(self.max)

    def number_at(self, position: float) -> float:
        if self.kind == "linear":
            return self.min + position * (self.max - self.min)
        return self.min + self.min * math.expm1(position * self._log(self.max))

    def percent(self, percent: int) -> Spot:
        return Spot(self.min, self.min, percent)

    def locate(self, spot: Spot) -> float:
        """Rounded, so that the last bits do not betray which two guesses made a beacon."""
        return round(_halfway(self, spot.first, spot.second) + spot.percent / 100, 12)

    def compare(self, a: Spot, b: Spot) -> int:
        """Negative, zero or positive as `a` lies below, exactly on or above `b`."""
        lead = a.percent - b.percent
        if self.kind == "linear":
            return 50 * (a.first + a.second - b.first - b.second) + lead * (self.max - self.min)
        ratio = a.first * a.second / (b.first * b.second)
        rough = 50 * math.log(ratio) + lead * math.log(self.max / self.min)
        if abs(rough) > _LOG_DOUBT:
            return 1 if rough > 0 else -1
        up, down = (self.max, self.min) if lead >= 0 else (self.min, self.max)
        left: int = (a.first * a.second) ** 50 * up ** abs(lead)
        right: int = (b.first * b.second) ** 50 * down ** abs(lead)
        return left - right

    def covers(self, low: Spot, high: Spot) -> tuple[int, int] | None:
        """The lowest and highest whole numbers from `low` to `high`, if there are any."""
        first, last = self._nearest_inside(low, +1), self._nearest_inside(high, -1)
        return (first, last) if first <= last else None

    def _nearest_inside(self, edge: Spot, inward: int) -> int:
        near = self.number_at(_halfway(self, edge.first, edge.second) + edge.percent / 100)
        doubt = _FLOAT_DOUBT * max(-self.min, self.max)
        if doubt < near % 1 < 1 - doubt and self.min < near < self.max:
            return math.ceil(near) if inward > 0 else math.floor(near)

        # Floating point has landed too close to a whole number to tell, so exact steps decide.
        def inside(number: int) -> bool:
            return self.compare(Spot(number, number), edge) * inward >= 0

        number = min(max(round(near), self.min), self.max)
        while number - inward in self and inside(number - inward):
            number -= inward
        while not inside(number):
            number += inward
        return number

    def _log(self, number: float) -> float:
        return math.log1p((number - self.min) / self.min)


@lru_cache  # every edge that a crew may choose is measured from its one beacon
def _halfway(scale: Scale, first: int, second: int) -> float:
    return (scale.position(first) + scale.position(second)) / 2
