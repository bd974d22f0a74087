"""How the crews stand."""

from collections import Counter

from msgspec import Struct

from desktop.engine.beam.state import BeamState, Scored
from desktop.engine.memo import keeping_last
from desktop.engine.table import CrewId, SeatId


class CrewStanding(Struct, frozen=True, kw_only=True):
    crew: CrewId
    players: int
    total: int
    rounds: tuple[int, ...]  # its points in each
    place: int  # from 1; crews share one only where the tie-break is level too
    seat: SeatId | None = None  # where it has just the one


def standings(state: BeamState) -> tuple[CrewStanding, ...]:
    """Best first. A tie goes to the least total distance from the beam's centre to the ship."""
    return _standings(state.scored, state.round.crews if state.round else state.crews)


@keeping_last
def _standings(
    rounds: tuple[Scored, ...], seated: dict[SeatId, CrewId]
) -> tuple[CrewStanding, ...]:
    players = Counter(seated.values())
    lone = {crew: seat for seat, crew in seated.items() if players[crew] == 1}
    crews = sorted({*players, *(crew for scored in rounds for crew in scored.scores)})
    points = {
        crew: tuple(s.scores[crew].points if crew in s.scores else 0 for s in rounds)
        for crew in crews
    }
    ships = [(s.scores, s.card.question.scale.position(s.card.question.answer)) for s in rounds]

    def distance(crew: CrewId) -> float:
        gaps = (abs(of[crew].beam.centre - ship) if crew in of else 1 for of, ship in ships)
        return round(sum(gaps), 9)

    merit = {crew: (-sum(points[crew]), distance(crew)) for crew in crews}
    return tuple(
        CrewStanding(
            crew=crew,
            players=players[crew],
            total=sum(points[crew]),
            rounds=points[crew],
            place=1 + sum(other < merit[crew] for other in merit.values()),
            seat=lone.get(crew),
        )
        for crew in sorted(crews, key=merit.__getitem__)
    )
