"""What a crew is called. A table with one phone goes by the name that it typed."""

from collections.abc import Iterable

from desktop.engine.beam.standings import CrewStanding
from desktop.engine.phrase import Lines, Phrase, phrase, verbatim
from desktop.engine.table import CREW_NAMES, CrewId, Names

_MOST_LETTERS_LISTED = 50  # about what all the animals take

Tables = dict[CrewId, str]


def tables(standings: Iterable[CrewStanding], names: Names) -> Tables:
    return {s.crew: names[s.seat] for s in standings if s.seat is not None and s.seat in names}


def called(crew: CrewId, tables: Tables) -> Phrase:
    return verbatim(tables[crew]) if crew in tables else CREW_NAMES[crew]


def lines(tables: Tables) -> Lines:
    return {f"table/{crew}": called(crew, tables) for crew in tables}


def listed(crews: Iterable[CrewId], tables: Tables) -> tuple[str | Phrase, ...]:
    """By their emblems' animals, where the names would be too long for one line."""
    animals = {crew: CREW_NAMES[crew] for crew in crews}
    letters = sum(len(tables.get(crew, animal.code)) for crew, animal in animals.items())
    shown = tables if letters <= _MOST_LETTERS_LISTED else {}
    return tuple(shown.get(crew, animal) for crew, animal in animals.items())


def winners(standings: Iterable[CrewStanding], tables: Tables) -> Phrase:
    first = listed((each.crew for each in standings if each.place == 1), tables)
    if len(first) != 1:
        return phrase("A shared win: {crews}", crews=first)
    if isinstance(first[0], str):
        return phrase("{name} wins!", name=first[0])
    return phrase("{crew} win!", crew=first[0])
