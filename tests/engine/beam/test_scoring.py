import json
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from desktop.engine.beam import scoring
from desktop.engine.beam.scoring import SHIFTS, Choice, Outcome, Width
from desktop.engine.questions.scale import BIGGEST, Scale, Spot
from tests import oracle
from tests.table import THOUSAND

DECADES = Scale("log", 1, 100_000)
NARROW, MEDIUM, WIDE = Width


def scored(answer=500, guesses=(500,), aims=((0, NARROW),), scale=THOUSAND, active=1):
    return scoring.score(scale, answer, active, guesses, [Choice(*aim) for aim in aims])


def test_the_beacon_is_the_median_of_the_positions():
    assert scored(guesses=[900, 100, 300]).beacon == 0.3
    assert scored(guesses=[100, 200, 600, 1000]).beacon == 0.4


def test_on_a_log_scale_the_beacon_is_not_the_mean_of_the_numbers():
    assert scored(guesses=[10, 1000], scale=DECADES).beacon == 0.4  # at 100, not 505


def test_with_nothing_sent_a_medium_beam_stands_in_the_middle():
    score = scored(guesses=[], aims=[])
    assert (score.beacon, score.shift, score.width) == (0.5, 0, MEDIUM)
    assert (score.first.low, score.first.high) == (0.35, 0.65)


@pytest.mark.parametrize(
    ("shifts", "team"), [([-20, 20, 10], 10), ([0, 10], 5), ([-20, -10], -15), ([-20, 20], 0)]
)
def test_the_shift_is_the_median_of_the_directions(shifts, team):
    assert scored(aims=[(shift, NARROW) for shift in shifts]).shift == team


@pytest.mark.parametrize(
    ("widths", "team"),
    [([NARROW, WIDE], WIDE), ([NARROW, NARROW, WIDE], NARROW), ([NARROW, MEDIUM] * 2, MEDIUM)],
)
def test_a_tie_of_widths_goes_to_the_wider_beam(widths, team):
    assert scored(aims=[(0, width) for width in widths]).width is team


def test_the_order_of_arrival_decides_nothing():
    aims = [(-10, WIDE), (0, NARROW), (20, MEDIUM), (10, NARROW)]
    orders = zip(permutations([100, 400, 450, 990]), permutations(aims), strict=True)
    assert len({scored(guesses=guesses, aims=aims) for guesses, aims in orders}) == 1


@pytest.mark.parametrize(
    ("width", "edge", "points"), [(NARROW, 90, 600), (MEDIUM, 150, 400), (WIDE, 220, 250)]
)
@pytest.mark.parametrize("side", [-1, 1])
def test_an_edge_is_a_hit_and_three_per_cent_off_is_a_near_miss(width, edge, points, side):
    def at(distance):
        score = scored(500 + side * distance, aims=[(0, width)])
        return score.outcome, score.points

    assert at(edge) == (Outcome.HIT, points)
    assert at(edge + 1) == at(edge + 30) == (Outcome.NEAR_MISS, 100)
    assert at(edge + 31) == (Outcome.MISS, 0)


@pytest.mark.parametrize(("active", "needed"), [(3, 2), (4, 2), (5, 3), (12, 6), (0, 1)])
def test_without_a_quorum_of_guesses_and_of_aims_a_hit_is_worth_nothing(active, needed):
    def points(guesses, aims):
        return scored(guesses=[500] * guesses, aims=[(0, NARROW)] * aims, active=active).points

    assert points(needed, needed) == 600
    assert points(needed - 1, needed) == points(needed, needed - 1) == 0


def test_a_beam_slides_inward_at_full_width_and_leaves_the_beacon_where_it_was():
    low = scored(guesses=[20], aims=[(-20, WIDE)])
    assert (low.beacon, low.first.covers, low.beam.covers) == (0.02, (0, 300), (0, 440))
    high = scored(guesses=[1000], aims=[(10, NARROW)])
    assert (high.beacon, high.first.covers, high.beam.covers) == (1, (700, 1000), (820, 1000))


def test_the_shift_counts_from_the_beacon_and_not_from_the_first_beam_that_slid():
    assert scored(guesses=[0], aims=[(20, NARROW)]).beam.covers == (110, 290)


def test_a_beam_between_two_whole_numbers_covers_none():
    assert scored(1, [1, 2], scale=Scale("linear", 1, 2)).beam.covers is None


@pytest.mark.parametrize(
    "bounds", [("linear", 5, 5), ("log", 0, 10), ("linear", 0, BIGGEST + 1), ("log", 9, 3)]
)
def test_a_scale_that_makes_no_sense_cannot_be_made(bounds):
    with pytest.raises(ValueError):
        Scale(*bounds)


def any_round(rng):
    """On the scales of powers, edges often fall exactly on whole numbers."""
    base, power = rng.choice([(2, 20), (2, 40), (3, 20), (10, 5), (10, 10), (5, 20), (7, 10)])
    start = rng.choice([1, 3, 7])
    low = rng.randint(-BIGGEST, BIGGEST - 1)
    scale = rng.choice(
        [
            Scale("log", start, start * base**power),
            Scale("log", start, start * base**power),
            Scale("log", abs(low) // 2 + 1, abs(low) // 2 + rng.choice([2, 1000, 10**14])),
            Scale("linear", -start * 100, start * 200),
            Scale("linear", low, rng.randint(low + 1, BIGGEST)),
        ]
    )
    powers = [n for n in (start * base**k for k in range(power + 1)) if n in scale]
    numbers = powers or [rng.randint(scale.min, scale.max) for _ in range(9)]
    guesses = rng.choices(numbers, k=rng.randint(1, 4))
    aims = [(rng.choice(SHIFTS), rng.choice(list(Width))) for _ in range(rng.randint(1, 4))]
    return scale, guesses, aims


def test_edges_labels_and_points_agree_with_exact_fractions():
    rng, exactly_on_a_log_edge = Random(1), 0
    for _ in range(300):
        scale, guesses, aims = any_round(rng)
        ruler = oracle.Ruler(scale.kind, scale.min, scale.max)
        low, high, _width = oracle.beam_edges(ruler, guesses, aims)
        beam = scored(scale.min, guesses, aims, scale).beam
        borders = (beam.low - 0.03, beam.low, beam.high, beam.high + 0.03)
        near = {round(scale.number_at(border)) + step for border in borders for step in (-1, 0, 1)}
        near |= {end + step for end in beam.covers or () for step in (-1, 0, 1)}
        for answer in filter(scale.__contains__, near):
            place = ruler.of(answer)
            right = oracle.beam_points(ruler, answer, 1, guesses, aims)
            assert scored(answer, guesses, aims, scale).points == right
            labelled = beam.covers is not None and beam.covers[0] <= answer <= beam.covers[1]
            assert labelled == (low <= place <= high)
            inner = scale.kind == "log" and scale.min < answer < scale.max
            exactly_on_a_log_edge += inner and place in (low, high)
    assert exactly_on_a_log_edge > 20


def test_the_oracle_itself_agrees_with_the_worked_cases():
    lines = Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if "points" in case["expect"]]
    plain = [case for case in cases if all(isinstance(guess, int) for guess in case["guesses"])]
    assert len(plain) > 150
    for case in plain:
        ruler = oracle.Ruler(case["scale"], case["min"], case["max"])
        round = case["answer"], case["players"], case["guesses"], case["aims"]
        assert oracle.beam_points(ruler, *round) == case["expect"]["points"], case


@pytest.mark.parametrize("scale", [Scale("linear", 0, 977), Scale("log", 1, 10**6)])
def test_a_beacons_last_bits_do_not_tell_which_two_guesses_made_it(scale):
    if scale.kind == "linear":
        pairs = [(500 - gap, 500 + gap) for gap in range(400)]
    else:
        pairs = [(low, 720_720 // low) for low in range(1, 849) if 720_720 % low == 0]
    assert len({scoring.score(scale, 5, 2, pair, []).beacon for pair in pairs}) == 1


def test_on_a_log_scale_spots_compare_exactly_however_close_they_are():
    scale, rng = Scale("log", 1, BIGGEST), Random(0)
    for digits in range(1, 12):
        number = rng.randrange(10**digits, 10 ** (digits + 1))
        moved = Spot(number, number, 20)  # a fifth of fifteen decades is three
        near = (Spot(n, n) for n in range(1000 * number - 1, 1000 * number + 2))
        below, on, above = (scale.compare(spot, moved) for spot in near)
        assert below < 0 < above
        assert on == 0
