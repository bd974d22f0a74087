"""Works out what a seat, a crew or everyone may know of a game."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from desktop.engine.beam import lights, pennants, phases, scoring
from desktop.engine.beam.pennants import CLOSEST
from desktop.engine.beam.scoring import POINTS, SHIFTS, Choice, Outcome, Score, Width
from desktop.engine.beam.settings import HouseRule
from desktop.engine.beam.standings import standings
from desktop.engine.beam.state import BeamState, Phase, Round, Scored
from desktop.engine.beam.view import (
    Asking,
    BeamMine,
    BeamOption,
    BeamView,
    CardView,
    CrewResult,
    OpenGuess,
    Reveal,
    RoundResult,
)
from desktop.engine.memo import keeping_last
from desktop.engine.questions.pictures.catalogue import PROOF_FRAMES
from desktop.engine.questions.question import Card, Picture, Question
from desktop.engine.questions.scale import Scale, Spot
from desktop.engine.questions.ticks import ticks
from desktop.engine.step import Reading
from desktop.engine.table import CREW_NAMES, CrewId, SeatId

_DARK = (Phase.COUNT, Phase.CARD, Phase.MEASURE)
_CHOICES = tuple(Choice(shift, width) for shift in SHIFTS for width in Width)


class Views:
    """Of one state. What the crews share is worked out once, and so is each crew's view."""

    def __init__(self, state: BeamState) -> None:
        self._state, self._common = state, _common(state)
        self._crews: Mapping[Any, CrewId] = state.round.crews if state.round else state.crews
        self._active = frozenset(state.round.active if state.round else ())
        self._seats = state.round.by_crew() if state.round else {}
        self._worth = state.worth(state.number)
        self._choices = tuple([each for each in _CHOICES if scoring.allows(state.rules, each)])
        self._by_crew: dict[CrewId, BeamView] = {}
        self._beacons: dict[CrewId, Spot] = {}

    def __call__(self, seat: SeatId | None) -> BeamView:
        state, round = self._state, self._state.round
        crew = self._crews.get(seat)
        if crew is None and state.in_crews:
            return self._of_crew(self._any_crew()).for_stage()
        view = self._of_crew(crew := crew or 0)
        if round is None or seat is None or seat not in self._active:
            return view
        if seat in round.in_the_dark:
            blind = tuple(replace(option, beam=None) for option in view.options)
            told = {name: getattr(view, name) for name in ("crew", "total", "outcomes")}
            view = replace(view.for_stage(), options=blind, **told)
        return replace(view, mine=self._mine(round, seat, crew))

    def _any_crew(self) -> CrewId:
        return next(iter(self._seats), 0)

    def _of_crew(self, crew: CrewId) -> BeamView:
        if crew not in self._by_crew:
            self._by_crew[crew] = self._crews_view(crew)
        return self._by_crew[crew]

    def _crews_view(self, crew: CrewId) -> BeamView:
        state, common = self._state, self._common
        scores = [scored.scores.get(crew) for scored in state.scored]
        view = replace(
            common,
            crew=crew if state.in_crews else None,
            total=sum(score.points for score in scores if score),
            outcomes=tuple(score.outcome if score else Outcome.NO_QUORUM for score in scores),
        )
        round = state.round
        if round is None:
            results = zip(common.results, state.scored, strict=True)
            return replace(view, results=tuple(_crews_result(*each, crew) for each in results))
        seats = self._seats[crew]
        view = replace(view, active=len(seats), quorum=scoring.quorum(len(seats)))
        if state.phase in _DARK:
            return view
        scale, guesses, rules = round.card.question.scale, round.guesses_of(seats), state.rules
        beacon = self._beacons[crew] = scoring.beacon(scale, list(guesses.values()))
        # Worked out from the first beam on, so that they are at hand for Aim, the heavier step.
        options = () if common.reveal else _options(scale, beacon, self._choices, self._worth)
        return replace(
            view,
            guessed=len(guesses),
            beacon=scale.locate(beacon),
            first=_option(scale, beacon, Choice(0, scoring.first_width(rules)), 1).beam,
            options=options if state.phase is Phase.AIM else (),
            reveal=common.reveal
            and _crews_reveal(common.reveal, state.scored[-1], round.aims_of(seats), crew),
        )

    def _option(self, round: Round, crew: CrewId, choice: Choice) -> BeamOption:
        return _option(round.card.question.scale, self._beacons[crew], choice, self._worth)

    def _mine(self, round: Round, seat: SeatId, crew: CrewId) -> BeamMine:
        guess = None if seat in round.sealed else round.guesses.get(seat)
        aim = None
        if seat in round.aims and seat not in round.sealed_aims:
            aim = self._option(round, crew, round.aims[seat])
        scale = round.card.question.scale
        return BeamMine(
            guessed=seat in round.guesses,
            guess=None if guess is None else Reading(guess, scale.position(guess)),
            aimed=seat in round.aims,
            aim=replace(aim, beam=None) if aim and seat in round.in_the_dark else aim,
            counted=seat in round.counts,
            count=None if seat in round.sealed else round.counts.get(seat),
        )


def round_result(scored: Scored, in_crews: bool) -> RoundResult:
    """As the first crew had it."""
    question = scored.card.question
    everyone = (
        CrewResult(crew=id, beam=s.beam, width=s.width, outcome=s.outcome, points=s.points)
        for id, s in scored.scores.items()
    )
    return RoundResult(
        card=_card(scored.card),
        answer=question.answer,
        position=question.scale.position(question.answer),
        about=question.about,
        answer_units=_answer_units(question),
        crews=tuple(everyone) if in_crews else (),
        **_as_scored(next(iter(scored.scores.values()))),
    )


@keeping_last
def _results(rounds: tuple[Scored, ...], in_crews: bool) -> tuple[RoundResult, ...]:
    return tuple(round_result(scored, in_crews) for scored in rounds)


def _crews_result(result: RoundResult, scored: Scored, crew: CrewId) -> RoundResult:
    if crew not in scored.scores:
        return replace(result, outcome=Outcome.NO_QUORUM, points=0)
    return replace(result, **_as_scored(scored.scores[crew]))


def _as_scored(score: Score) -> dict[str, Any]:
    shown = ("beacon", "beam", "shift", "width", "outcome", "points", "unsteered")
    return {name: getattr(score, name) for name in shown}


def pictures(state: BeamState) -> dict[str, Picture]:
    shown: dict[str, Picture] = {}
    if state.round:
        shown |= _cards_picture(state.round.card)
    for scored in state.scored:
        shown |= _cards_picture(scored.card) | _reveals_pictures(scored.card)
    return shown


def _common(state: BeamState) -> BeamView:
    """What each crew's view is made from."""
    open_guesses, voyage = state.settings.has(HouseRule.OPEN_GUESSES), state.voyage
    view = BeamView(
        phase=state.phase,
        round=state.number,
        rounds=state.rounds,
        total=0,
        best_possible=sum(map(state.worth, range(1, state.rounds + 1))) * max(POINTS.values()),
        standings=standings(state) if state.in_crews else (),
        pennants=pennants.tallied(state.seats, state.scored) if open_guesses else (),
        keeper=state.keeper,
        lost_packs=state.lost_packs,
        themes=state.themes,
        light=voyage.chart.light if voyage else None,
    )
    if voyage and state.phase is Phase.FINAL:
        view = replace(view, arrival=voyage.arrival(lights.sailed(state, voyage)))
    round, sent = state.round, state.locked_in
    if round is None:
        return replace(view, results=_results(state.scored, state.in_crews))
    if state.phase is Phase.REVEAL:
        view = replace(view, reveal=_reveal(state, round))
    counted = sent is not None and phases.step(state).counted
    view = replace(view, playing=len(round.active), locked_in=len(sent or ()) if counted else None)
    card = replace(_card(round.card), counted=round.counted)
    if state.phase is Phase.COUNT and round.prompt:
        asking = Asking(texts=round.prompt.asks, units=card.units, most=round.prompt.most)
        return replace(view, asking=asking, playing=len(set(round.active) - state.own_bots))
    on_show = (
        round.glimpsing and state.phase is Phase.CARD if state.glimpsed else state.phase in _DARK
    )
    if card.drawn and not on_show and state.phase is not Phase.REVEAL:
        card = replace(card, picture=None)  # or there would be time to count
    return replace(view, card=card, ticks=ticks(card.scale))


def _card(card: Card) -> CardView:
    question = card.question
    return CardView(
        texts={language: wording.text for language, wording in question.wordings.items()},
        units={language: wording.unit for language, wording in question.wordings.items()},
        scale=question.scale,
        year=question.year,
        picture=next(iter(_cards_picture(card)), None),
        drawn=question.drawing is not None,
    )


def _cards_picture(card: Card) -> dict[str, Picture]:
    drawing, photo = card.question.drawing, card.question.photo
    return {card.address: Picture(drawing, 0, photo)} if drawing or photo else {}


def _reveals_pictures(card: Card) -> dict[str, Picture]:
    drawing, photo = card.question.drawing, card.question.reveal_photo
    if drawing:
        frames = range(1, PROOF_FRAMES + 1)
        return {f"{card.reveal_address}-{n}": Picture(drawing, n) for n in frames}
    return {card.reveal_address: Picture(photo=photo)} if photo else {}


def _answer_units(question: Question) -> dict[str, str]:
    forms = {code: w.unit_after(question.answer, code) for code, w in question.wordings.items()}
    return {code: form for code, form in forms.items() if form != question.wordings[code].unit}


@lru_cache(maxsize=len(CREW_NAMES))
def _options(
    scale: Scale, beacon: Spot, choices: tuple[Choice, ...], worth: int
) -> tuple[BeamOption, ...]:
    return tuple(_option(scale, beacon, choice, worth) for choice in choices)


@lru_cache(maxsize=len(CREW_NAMES) * len(_CHOICES))
def _option(scale: Scale, beacon: Spot, choice: Choice, worth: int) -> BeamOption:
    shift, width = choice
    beam = scoring.beam_around(scale, beacon.moved(shift), width)
    return BeamOption(shift, width, worth * POINTS[width], beam)


def _reveal(state: BeamState, round: Round) -> Reveal:
    """With every crew's open guesses, and so for no device as it is."""
    scored, question = state.scored[-1], round.card.question
    guesses = (
        OpenGuess(
            seat=seat,
            crew=round.crews.get(seat, 0),
            number=round.guesses[seat],
            position=question.scale.position(round.guesses[seat]),
            pennants=placing.pennants,
            exact=placing.exact,
        )
        for seat, placing in sorted(scored.placings.items())
    )
    return Reveal(
        result=round_result(scored, state.in_crews),
        explanations={code: wording.explanation for code, wording in question.wordings.items()},
        shifts=(),
        widths=(),
        aimed=0,
        doubted=round.doubted,
        doubtable=not (state.practice or question.drawing or round.prompt),
        pictures=tuple(_reveals_pictures(round.card)),
        guesses=tuple(guesses),
    )


def _crews_reveal(reveal: Reveal, scored: Scored, aims: list[Choice], crew: CrewId) -> Reveal:
    shifts, widths = [aim.shift for aim in aims], [aim.width for aim in aims]
    return replace(
        reveal,
        result=_crews_result(reveal.result, scored, crew),
        shifts=tuple(map(shifts.count, SHIFTS)),
        widths=tuple(map(widths.count, Width)),
        aimed=len(aims),
        guesses=tuple(g for g in reveal.guesses if g.crew == crew or g.pennants == CLOSEST),
    )
