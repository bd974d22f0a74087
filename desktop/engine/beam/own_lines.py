"""What is said in a round for one device's eyes."""

from msgspec.structs import replace

from desktop.engine.beam import round_lines, story
from desktop.engine.beam.round_lines import QUIET, TALK
from desktop.engine.beam.scoring import Shift, Width
from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.beam.state import Phase
from desktop.engine.beam.view import BeamMine, BeamOption, BeamView, RoundResult
from desktop.engine.memo import keeping_last
from desktop.engine.phrase import Lines, Phrase, joined, phrase, slots
from desktop.engine.table import CREW_NAMES, Company

SHIFT_NAMES: dict[Shift, Phrase] = {
    -20: phrase("Much lower"),
    -10: phrase("Lower"),
    0: phrase("Stay"),
    10: phrase("Higher"),
    20: phrase("Much higher"),
}
WIDTH_NAMES = {
    Width.NARROW: phrase("Narrow"),
    Width.MEDIUM: phrase("Medium"),
    Width.WIDE: phrase("Wide"),
}
_SPOT_ON = phrase("Your guess was spot on!")
_STEERED = {True: phrase("You steered the right way."), False: phrase("You steered the other way.")}
_STAYED = {True: phrase("You were right to stay."), False: phrase("The beam needed to move.")}


def lines(settings: BeamSettings, play: BeamView, company: Company) -> Lines:
    said, mine = _of_crew(replace(play, mine=None)), play.mine
    if play.reveal:
        my_round = mine and _my_round(play, play.reveal.result, mine)
        return {**said, "mine": my_round} if my_round else said
    if company.acting is not None and play.phase is Phase.FOG:
        return said | slots(prompt=phrase("Lift the fog when you are ready"))
    if (play.keeper,) == company.seats:
        return said | slots(prompt=phrase("You are the keeper"), hint=phrase("Give nothing away!"))
    if mine is None and play.standings and company.seats and not company.shared:
        return slots(hint=phrase("You join at the next round."))
    aloud = company.shared and settings.has(HouseRule.AIM_ALOUD) and not play.standings
    if aloud and _talks(play):
        name = company.name(company.acting)
        hint = phrase("Agree on one aim. {name} enters it.", name=name) if name else None
        return said | slots(hint=hint)
    if mine and play.options and play.beacon is None:
        dark = phrase("This seat has just moved, so its crew's beam shows from the next round.")
        said = said | {"hint": dark}
    locked_in = mine and not company.waiting and _locked_in(play, mine)
    return said | locked_in if locked_in else said


@keeping_last
def _of_crew(play: BeamView) -> Lines:
    said = slots(talk=TALK if _talks(play) else None)
    if play.crew is None:
        return said
    return round_lines.of_team(play) | said | slots(crew=CREW_NAMES[play.crew])


def _talks(play: BeamView) -> bool:
    return play.phase is Phase.AIM and play.playing > 1 and not play.rules.silent


def _locked_in(play: BeamView, mine: BeamMine) -> Lines:
    if mine.counted and play.phase is Phase.COUNT:
        return slots(prompt=phrase("Your answer is locked in"), hint=QUIET)
    if mine.guessed and play.phase is Phase.MEASURE:
        return slots(prompt=phrase("Your guess is locked in"))
    if mine.aimed and play.phase is Phase.AIM:
        aim = mine.aim and joined([SHIFT_NAMES[mine.aim.shift], WIDTH_NAMES[mine.aim.width]], " · ")
        return slots(prompt=phrase("Your aim is locked in"), hint=aim or QUIET)
    return {}


def _my_round(play: BeamView, result: RoundResult, mine: BeamMine) -> Phrase | None:
    guess = _my_guess(result, mine.guess.number) if mine.guess else None
    return joined([guess, _my_steering(play, result, mine.aim) if mine.aim else None])


def _my_guess(result: RoundResult, number: int) -> Phrase:
    gap, guess = number - result.answer, story.written(number, result.card.year)
    if gap < 0:
        return phrase("Your guess, {guess}, was {gap} too low.", guess=guess, gap=-gap)
    if gap > 0:
        return phrase("Your guess, {guess}, was {gap} too high.", guess=guess, gap=gap)
    return _SPOT_ON


def _my_steering(play: BeamView, result: RoundResult, aim: BeamOption) -> Phrase | None:
    if play.beacon is None or play.first is None:
        return None
    if aim.shift:
        return _STEERED[aim.shift * (result.position - play.beacon) > 0]
    return _STAYED[play.first.holds(result.answer)]
