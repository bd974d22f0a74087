"""What is said on the final screen: the voyage retold."""

from desktop.engine.beam import crew_names, story
from desktop.engine.beam.pennants import Pennants
from desktop.engine.beam.round_lines import verdict
from desktop.engine.beam.scoring import Outcome
from desktop.engine.beam.view import BeamView
from desktop.engine.memo import keeping_last
from desktop.engine.phrase import Lines, Phrase, joined, phrase, plural, points, quoted, slots
from desktop.engine.table import CREW_NAMES, Company, Names

SHIPS = "ships"  # the keys of tonight's tally
WINS = tuple(f"wins-{crew}" for crew in range(len(CREW_NAMES)))

_RANKS = (  # by the share of the best possible score
    (1.0, phrase("Legends of the sea")),
    (0.7, phrase("Admirals of the light")),
    (0.5, phrase("Master keepers")),
    (0.3, phrase("Harbour pilots")),
    (0.1, phrase("Lamplighters")),
    (0.0, phrase("Explorers of the fog")),
)


def lines(play: BeamView, company: Company) -> Lines:
    said = slots(
        status=phrase("Game over"), score=points(play.total), tonight=_tonight(play, company)
    )
    said |= slots(votes=_votes(play, company))
    for number, result in enumerate(play.results, 1):
        said |= slots(
            **{f"answer/{number}": story.amount(result), f"verdict/{number}": verdict(result)}
        )
    said |= {f"remark/{each.seat}": _remark(each, play.rounds) for each in play.pennants}
    if play.standings:
        level = any(s.total == play.standings[0].total and s.place > 1 for s in play.standings)
        tie = phrase("Level on points, so the truer aim wins.") if level else None
        tables = crew_names.tables(play.standings, company.names)
        won = crew_names.winners(play.standings, tables)
        return said | crew_names.lines(tables) | slots(prompt=won, hint=tie)
    home = sum(result.outcome is Outcome.HIT for result in play.results)
    rank = next(rank for share, rank in _RANKS if play.total >= share * play.best_possible)
    ships = plural(
        "{n} of {all} ships came home", "{n} of {all} ships came home", home, all=play.rounds
    )
    keeper = company.name(play.keeper)
    return said | slots(
        prompt=ships,
        rank=rank,
        steering=_steering(play),
        best=_best(play, company.best),
        keeper=_fooled(keeper, play.rounds - home) if keeper else None,
    )


def own_lines(play: BeamView, company: Company) -> Lines:
    said = _own_crew(play, company.names)
    for won in play.pennants:
        if (won.seat,) == company.seats:
            return slots(mine=_remark(won, play.rounds)) | said
    return said


@keeping_last
def _own_crew(play: BeamView, names: Names) -> Lines:
    said = slots()
    for each in play.standings:
        if each.crew == play.crew:
            crew = crew_names.called(each.crew, crew_names.tables([each], names))
            place = phrase("{crew}: place {place}", crew=crew, place=each.place)
            said |= slots(score=points(each.total), crew=place)
            said |= {f"verdict/{n}": verdict(result) for n, result in enumerate(play.results, 1)}
    return said


def _steering(play: BeamView) -> Phrase | None:
    if any(result.unsteered is None for result in play.results):
        return None
    won = play.total - sum(result.unsteered or 0 for result in play.results)
    if not won:
        return phrase("Steering neither won nor cost you anything")
    gain = phrase("Steering won you {points}", points=points(won))
    return gain if won > 0 else phrase("Steering cost you {points}", points=points(-won))


def _best(play: BeamView, best: int | None) -> Phrase:
    if not best and not play.total:
        return phrase("Out of {most}. The next voyage can only go better.", most=play.best_possible)
    if not best:
        return phrase("Out of {most}. Now you have a score to beat.", most=play.best_possible)
    if play.total > best:
        return phrase("A new best! The old one was {best}.", best=best)
    equal = phrase("That equals your best.")
    return equal if play.total == best else phrase("Your best is {best}.", best=best)


def _fooled(name: str, lost: int) -> Phrase:
    few = (
        phrase("{name} never fooled you", name=name),
        phrase("{name} fooled you once", name=name),
        phrase("{name} fooled you twice", name=name),
    )
    many = plural("{name} fooled you {n} time", "{name} fooled you {n} times", lost, name=name)
    return few[lost] if lost < len(few) else many


def _remark(won: Pennants, rounds: int) -> Phrase:
    """The best that is true of this player."""
    if won.exact:
        return phrase("Hit the very number")
    if won.closest:
        return plural("Closest in {n} round", "Closest in {n} rounds", won.closest)
    if won.near:
        return plural("Close by in {n} round", "Close by in {n} rounds", won.near)
    if won.guessed == rounds:
        return phrase("Never missed a guess")
    return phrase("Helped to light the way") if won.guessed else phrase("Came along for the voyage")


def _votes(play: BeamView, company: Company) -> Phrase | None:
    """The most voted for first, and level ones as the room decides between them."""
    titles = {"": phrase("The usual mix")} | {id: quoted(t) for id, t in play.themes.items()}
    voted = sorted(company.votes.items(), key=lambda each: (-each[1], each[0] != ""))
    counts = joined((joined([titles[id], n], ": ") for id, n in voted if id in titles), " · ")
    return phrase("Votes for the next voyage — {counts}", counts=counts) if counts else None


def _tonight(play: BeamView, company: Company) -> Phrase | None:
    counts = company.tonight
    if not play.standings:
        home = counts.get(SHIPS, 0)
        return plural("Tonight: {n} ship home", "Tonight: {n} ships home", home) if home else None
    won = {crew: counts[key] for crew, key in enumerate(WINS) if counts.get(key)}
    names = crew_names.listed(won, crew_names.tables(play.standings, company.names))
    # Or “Table 2” with three wins would read as two numbers.
    wins = (
        joined([name, count], " ×" if isinstance(name, str) else " ")
        for name, count in zip(names, won.values(), strict=True)
    )
    return phrase("Wins tonight: {crews}", crews=tuple(filter(None, wins)))
