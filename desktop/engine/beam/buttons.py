"""What the game offers a device to press, besides its controls."""

from collections.abc import Iterable

from desktop.engine.beam.settings import BeamSettings
from desktop.engine.beam.state import Doubt, Lift, Phase, Swap
from desktop.engine.beam.view import BeamView, Reveal
from desktop.engine.chart import lines as chart_lines
from desktop.engine.memo import keeping_last
from desktop.engine.phrase import phrase, quoted
from desktop.engine.table import Company, Suggestion

_SWAP = Suggestion("swap", phrase("Swap the card"), Swap())
_START_AIMING = Suggestion("go-on", phrase("Start aiming"))
_LIFT = Suggestion("lift", phrase("Lift the fog"), Lift())
_NEXT_ROUND = Suggestion("go-on", phrase("Next round"))
_FINISH = Suggestion("go-on", phrase("Finish"))
_DOUBT = Suggestion("doubt", phrase("This answer looks wrong"), Doubt())
_UNDO_DOUBT = Suggestion("doubt", phrase("Undo: it is right"), Doubt(undo=True))


def suggestions(settings: BeamSettings, view: BeamView, company: Company) -> Iterable[Suggestion]:
    if view.arrival:
        return chart_lines.onward(view.arrival)
    if view.reveal:
        return _at_reveal(view, view.reveal, company)
    if view.phase is Phase.FINAL:
        to_beat = max(view.total, company.best or 0)
        beatable = to_beat < view.best_possible and not view.standings and not settings.quiz
        return _next_voyage(to_beat if beatable else 0, {} if settings.packs else view.themes)
    if company.host and not company.practice and view.phase in (Phase.COUNT, Phase.CARD):
        return (_SWAP,)
    if view.phase is Phase.FOG and company.acting is not None:
        return (_LIFT,)
    return (_START_AIMING,) if view.phase is Phase.FIRST_BEAM else ()


def _at_reveal(view: BeamView, reveal: Reveal, company: Company) -> tuple[Suggestion, ...]:
    onward = _FINISH if view.round == view.rounds else _NEXT_ROUND
    if reveal.doubtable and not company.practice and (company.seats or company.host):
        return onward, _UNDO_DOUBT if reveal.doubted else _DOUBT
    return (onward,)


@keeping_last
def _next_voyage(to_beat: int, themes: dict[str, dict[str, str]]) -> tuple[Suggestion, ...]:
    beat = phrase("One more voyage: beat {score}", score=to_beat)
    start = Suggestion("start", beat if to_beat else phrase("One more voyage"))
    votes = [Suggestion("vote", quoted(titles), vote=id) for id, titles in themes.items()]
    usual = Suggestion("vote", phrase("The usual mix"), vote="")
    return (start, usual, *votes) if votes else (start,)
