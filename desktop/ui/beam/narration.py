"""The beam game's stage in words, for a screen reader and for looking back."""

from collections.abc import Iterator

from desktop.engine.room.view import View
from desktop.language import pick
from desktop.language.numbers import number
from desktop.ui.beam import timeline, words
from desktop.ui.game_ui import Paragraph
from desktop.ui.room.words import points

_REVEAL = ("answer", "verdict", "story", "score", "closest", "quorum", "doubted", "explanation")
_FINAL = ("prompt", "score", "rank", "steering", "best", "keeper", "hint")


def narration(view: View, time: float) -> str:
    """It may be spoken aloud, so it holds nothing that is for one player's eyes."""
    play, lines = words.beam_view(view, tv=True), words.said(view, tv=True)
    standings = [f"{words.crew_name(lines, s.crew)}: {points(s.total)}" for s in play.standings]
    if play.reveal and time < timeline.LANDS:
        parts = [lines["prompt"]]
    elif reveal := play.reveal:
        names, year = view.names, reveal.result.card.year
        parts = [lines.get(slot, "") for slot in _REVEAL] + standings
        parts += [f"{names.get(g.seat, '')}: {number(g.number, year)}" for g in reveal.guesses]
    elif asked := play.card or play.asking:
        # A crew's beam is on its own screen alone, and so must be in its words.
        span = words.said(view).get("span", "")
        parts = [lines["status"], lines["prompt"], pick(asked.texts), span]
    else:
        parts = [lines.get(slot, "") for slot in _FINAL] + standings
    return words.sentences(parts)


def review(view: View) -> Iterator[Paragraph]:
    """Every question whole, and every player's remark."""
    play, lines = words.beam_view(view), words.said(view)
    for index, result in enumerate(play.results, 1):
        told = lines.get(f"answer/{index}"), lines.get(f"verdict/{index}"), points(result.points)
        yield Paragraph(f"{index}. {pick(result.card.texts)}", " · ".join(filter(None, told)))
    for won in play.pennants if play.results else ():
        if name := view.names.get(won.seat):
            yield Paragraph(name, lines.get(f"remark/{won.seat}", ""))
