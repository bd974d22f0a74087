"""What is said to everyone in a round."""

from desktop.engine.beam import crew_names, story
from desktop.engine.beam.pennants import CLOSEST
from desktop.engine.beam.scoring import Outcome, Width
from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.beam.state import Phase
from desktop.engine.beam.view import BeamView, CardView, Reveal, RoundResult
from desktop.engine.chart import lines as chart_lines
from desktop.engine.chart.light import Light
from desktop.engine.phrase import (
    Lines,
    Phrase,
    joined,
    phrase,
    plural,
    points,
    quoted,
    slots,
    some_names,
)
from desktop.engine.questions.ticks import MAJOR, MIDDLE
from desktop.engine.table import Company

_SMALLEST_LEAD = 50  # all points are multiples of it
TALK = phrase("Too high or too low? Talk it over")
QUIET = phrase("No numbers aloud.")
_PROMPTS = {
    Phase.COUNT: (
        phrase("Enter your own number in secret"),
        phrase("Do not tell it: only the sum will be shown."),
    ),
    Phase.CARD: (
        phrase("Read the question"),
        phrase("Think of a number, and keep it to yourself."),
    ),
    Phase.MEASURE: (phrase("Guess in secret"), QUIET),
    Phase.FIRST_BEAM: (TALK, phrase("The beam stands in the middle of your guesses.")),
    Phase.AIM: (TALK, phrase("Then aim in secret: a direction and a width.")),
}
_ALONE = {
    Phase.CARD: (phrase("Read the question"), phrase("You need not know it: just get close.")),
    Phase.MEASURE: (phrase("Type your best guess"), phrase("You will aim the beam next.")),
    Phase.AIM: (
        phrase("How sure are you?"),
        phrase("A narrow beam scores more, but misses more easily."),
    ),
}
_PRACTICE = {
    Phase.CARD: (
        phrase("Every answer is a number on this scale"),
        phrase("You are one team. Nobody needs to know it: just get close."),
    ),
    Phase.MEASURE: (phrase("Type your best guess"), phrase("Nobody else will ever see it.")),
    Phase.FIRST_BEAM: (
        phrase("The beam shows the middle of the team's guesses"),
        phrase("You score if the answer ends up in the light."),
    ),
    Phase.AIM: (
        phrase("Now steer the beam"),
        phrase("A narrow beam scores more, but misses more easily."),
    ),
}


def lines(settings: BeamSettings, play: BeamView, company: Company) -> Lines:
    keeper = company.name(play.keeper)
    said = slots(
        status=phrase("Practice round")
        if company.practice
        else phrase("Round {round} of {rounds}", round=play.round, rounds=play.rounds),
        progress=phrase("round {n}, {points}", n=play.round, points=points(play.total)),
        keeper=phrase("{name} is the keeper", name=keeper) if keeper else None,
    )
    if play.card:
        said |= _card(play, play.card)
    if play.standings:
        said |= _crews(play, company)
    if play.reveal:
        said |= _reveal(play, play.reveal, company)
    else:
        said["prompt"], said["hint"] = _prompt(settings, play, company)
    if play.light:
        said |= _at_light(play, play.light, company)
    if not play.standings:
        return said | of_team(play)
    return said | slots(quorum=_so_far(play))


def _prompt(settings: BeamSettings, play: BeamView, company: Company) -> tuple[Phrase, Phrase]:
    if play.phase is Phase.FOG:
        name = company.name(play.keeper)
        return phrase("And the answer is…"), phrase("{name} lifts the fog.", name=name)
    if company.waiting:
        return phrase("Waiting for the others"), phrase("The round goes on in a moment.")
    alone = play.playing == 1 or (play.standings and all(s.players <= 1 for s in play.standings))
    table = _PRACTICE if company.practice else _ALONE if alone and not play.standings else {}
    prompt, hint = table.get(play.phase) or _PROMPTS[play.phase]
    if (
        play.phase is Phase.MEASURE
        and settings.has(HouseRule.OPEN_GUESSES)
        and not company.practice
    ):
        return prompt, phrase("The others will see this guess at the reveal.")
    if play.phase is Phase.CARD and play.card and play.card.drawn and not company.practice:
        return phrase("Look at the picture"), phrase("There is no time to count: judge it by eye.")
    if play.standings and play.phase is Phase.FIRST_BEAM:
        return prompt, phrase("Each crew's beam is on its own screens. Keep your voices down!")
    return prompt, hint


def _at_light(play: BeamView, light: Light, company: Company) -> Lines:
    said, rules, card = slots(star=chart_lines.next_star(light, play.total)), light.rules, play.card
    if company.waiting or card is None:
        return said
    twists, doubled = chart_lines.twists(light), rules.last_ship > 1 and play.round == play.rounds
    last = phrase("This is the last ship.") if doubled else None
    if play.phase is Phase.CARD and card.picture and rules.glimpse:
        return said | slots(prompt=phrase("Look now!"))
    if play.phase is Phase.CARD and twists:
        coming = phrase("Read the question. The picture comes next.")
        hint = joined([last, coming if card.drawn and rules.glimpse else None])
        said |= slots(prompt=twists, hint=hint)
    if play.phase is Phase.AIM:
        said |= slots(hint=joined([twists, last]))
    if play.phase is Phase.AIM and rules.silent and play.playing > 1:
        said["prompt"] = phrase("Not a word! Aim by yourself")
    if play.phase is Phase.AIM and len(rules.widths) == play.playing == 1:
        said["prompt"] = phrase("Where should the beam go?")
    return said


def _card(play: BeamView, card: CardView) -> Lines:
    scale, lit = card.scale, play.first.covers if play.first else None
    low, high = (story.written(end, card.year) for end in lit or (scale.min, scale.max))
    inner = [tick.number for tick in play.ticks if tick.rank in (MAJOR, MIDDLE)] or [scale.min]
    example = story.written(inner[len(inner) // 2], card.year)
    middle = round(scale.number_at(0.5))
    middle = int(float(f"{middle:.2g}"))
    return slots(
        scale=phrase("The numbers speed up: halfway along is about {middle}", middle=middle)
        if scale.kind == "log"
        else None,
        span=phrase("The beam runs from {low} to {high}.", low=low, high=high)
        if lit
        else phrase("The scale runs from {low} to {high}.", low=low, high=high),
        example=phrase("Type a number, such as {example}.", example=example),
        counted=None
        if card.counted is None
        else plural("{n} of us answered", "{n} of us answered", card.counted),
    )


def of_team(play: BeamView) -> Lines:
    """Of the one team, or of this device's own crew."""
    said, reveal = slots(score=points(play.total)), play.reveal
    if not play.active:
        return said
    if reveal is None:
        return said | slots(quorum=_quorum(play))
    counts = {"guessed": play.guessed or 0, "aimed": reveal.aimed, "quorum": play.quorum}
    return said | slots(
        quorum=phrase(
            "{guessed} of {active} guessed, {aimed} aimed ({quorum} needed)",
            active=play.active,
            **counts,
        ),
        verdict=verdict(reveal.result),
        story=story.told(reveal.result, play.first, play.round, play.rules),
    )


def _quorum(play: BeamView) -> Phrase | None:
    if play.phase in (Phase.COUNT, Phase.FOG) or play.active == 1:
        return _so_far(play)
    needed = phrase(
        "At least {quorum} of {active} must lock in.", quorum=play.quorum, active=play.active
    )
    short = play.guessed is not None and play.guessed < play.quorum
    if play.phase is not Phase.FIRST_BEAM and not short:
        return joined([needed, _so_far(play)])
    guessed = phrase("{n} of {active} guessed.", n=play.guessed or 0, active=play.active)
    return joined([guessed, phrase("That is too few for points this round.") if short else None])


def _so_far(play: BeamView) -> Phrase | None:
    return None if play.locked_in is None else plural("{n} is in.", "{n} are in.", play.locked_in)


def verdict(result: RoundResult) -> Phrase:
    if result.outcome is Outcome.HIT:
        return {
            Width.NARROW: phrase("Narrow hit"),
            Width.MEDIUM: phrase("Medium hit"),
            Width.WIDE: phrase("Wide hit"),
        }[result.width]
    return {
        Outcome.NEAR_MISS: phrase("Near miss"),
        Outcome.MISS: phrase("Miss"),
        Outcome.NO_QUORUM: phrase("Too few locked in"),
    }[result.outcome]


def _crews(play: BeamView, company: Company) -> Lines:
    tables = crew_names.tables(play.standings, company.names)
    said, totals = crew_names.lines(tables), [standing.total for standing in play.standings]
    for standing in play.standings if any(totals) else ():
        gap = totals[0] - standing.total + _SMALLEST_LEAD
        needs = phrase("needs {n} to lead", n=gap)
        said[f"need/{standing.crew}"] = phrase("in the lead") if standing.place == 1 else needs
    if play.reveal:
        result = play.reveal.result
        best = [c.crew for c in result.crews if c.points == result.points > 0]
        took = phrase("This round goes to: {crews}", crews=crew_names.listed(best, tables))
        said["story"] = took if best else phrase("It slipped past every crew")
        for crew in result.crews:
            said[f"verdict/{crew.crew}"] = verdict(result.of_crew(crew.crew))
            closest = (g.seat for g in play.reveal.guesses if g.crew == crew.crew)
            if crew.crew not in tables and (names := [company.name(seat) for seat in closest]):
                said[f"closest/{crew.crew}"] = some_names(names, most=2)
    return said


def _reveal(play: BeamView, reveal: Reveal, company: Company) -> Lines:
    exact = [company.name(guess.seat) for guess in reveal.guesses if guess.exact]
    closest = [company.name(guess.seat) for guess in reveal.guesses if guess.pennants == CLOSEST]
    credit = phrase("Closest: {names}", names=some_names(closest)) if not play.standings else None
    doubted = phrase("Marked as doubtful: this host will not ask it again. The points stand.")
    explained = any(reveal.explanations.values())
    counted = play.card.counted if play.card else None
    sum_of = plural("The sum of {n} secret number.", "The sum of {n} secret numbers.", counted or 0)
    return slots(
        prompt=phrase("And the answer is…"),
        answer=story.amount(reveal.result),
        explanation=quoted(reveal.explanations) if explained else sum_of if counted else None,
        doubted=doubted if reveal.doubted else None,
        closest=phrase("The very number: {names}!", names=some_names(exact))
        if exact
        else credit
        if closest
        else None,
    )
