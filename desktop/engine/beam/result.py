"""A finished game, as the records keep it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.beam import crew_names
from desktop.engine.beam.pennants import Pennants
from desktop.engine.beam.settings import HouseRule
from desktop.engine.beam.standings import CrewStanding
from desktop.engine.beam.view import AtLight, BeamView, RoundResult, finished_line
from desktop.engine.game import Cell
from desktop.engine.phrase import Phrase, phrase, points, quoted
from desktop.engine.table import CREW_NAMES, Names

COLUMNS = (
    *(phrase("Round"), phrase("Question"), phrase("Answer")),
    *(phrase("Beam from"), phrase("Beam to"), phrase("Points")),
)
CREW_COLUMN = phrase("Player")  # a column of its own would shift the released ones


class BeamResult(Struct, frozen=True, kw_only=True, tag="beam"):
    team_score: int | None  # None in crews
    rounds: tuple[RoundResult, ...]
    house_rules: tuple[HouseRule, ...]
    standings: tuple[CrewStanding, ...] = ()
    pennants: tuple[Pennants, ...] = ()
    at_light: AtLight | None = None

    def summary(self, names: Names) -> dict[str, object]:
        line = finished_line(self.rounds, self.standings, self.pennants, names)
        return line | (self.at_light.summary() if self.at_light else {})

    def headline(self, names: Names) -> Phrase:
        if not self.standings:
            return points(self.team_score or 0)
        return crew_names.winners(self.standings, crew_names.tables(self.standings, names))

    def rows(self, names: Names) -> Iterator[dict[str, Cell]]:
        tables = crew_names.tables(self.standings, names)
        for number, round in enumerate(self.rounds, 1):
            crews: list[int | None] = [each.crew for each in round.crews]
            for crew in crews or [None]:
                shown = round.of_crew(crew)
                low, high = shown.beam.covers or (None, None)
                cells = (number, quoted(round.card.texts), round.answer, low, high, shown.points)
                row: dict[str, Cell] = {
                    column.code: cell for column, cell in zip(COLUMNS, cells, strict=True)
                }
                if crew is not None:
                    row[CREW_COLUMN.code] = tables.get(crew) or CREW_NAMES[crew]
                yield row


def recorded(final: BeamView, house_rules: tuple[HouseRule, ...]) -> BeamResult:
    """From what the whole room was shown, less the addresses, which die with the game."""
    return BeamResult(
        team_score=None if final.standings else final.total,
        rounds=tuple(replace(r, card=replace(r.card, picture=None)) for r in final.results),
        house_rules=house_rules,
        standings=final.standings,
        pennants=final.pennants,
        at_light=final.at_light,
    )
