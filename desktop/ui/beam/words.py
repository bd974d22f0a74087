"""The view's words and facts, as this screen may show them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from desktop import language
from desktop.engine.beam.own_lines import SHIFT_NAMES, WIDTH_NAMES
from desktop.engine.beam.scoring import Shift, Width
from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.beam.state import Phase
from desktop.engine.beam.view import BeamView, OpenGuess, RoundResult
from desktop.engine.room.view import Says, View
from desktop.engine.table import CREW_NAMES, CrewId
from desktop.language import pick
from desktop.language.phrases import worded
from desktop.ui.game_ui import Scene

SHIFT_SIGNS: dict[Shift, str] = {-20: "«", -10: "‹", 0: "•", 10: "›", 20: "»"}


def beam_view(view: View, tv: bool = False) -> BeamView:
    assert isinstance(view.play, BeamView)
    return view.play.for_stage() if tv else view.play


def aims_aloud(view: View) -> bool:
    settings = view.settings
    aloud = isinstance(settings, BeamSettings) and settings.has(HouseRule.AIM_ALOUD)
    return aloud and view.phase == Phase.AIM and view.me.shared and not beam_view(view).standings


def said(view: View, tv: bool = False) -> dict[str, str]:
    """By slot. What is for this device's eyes takes the place of what everyone is told."""
    return _worded(_ByIdentity(view.says), tv, language.current())


def lines(scene: Scene) -> dict[str, str]:
    return said(scene.view, scene.tv)


def crew_name(lines: dict[str, str], crew: CrewId) -> str:
    return lines.get(f"table/{crew}") or worded(CREW_NAMES[crew])


def sentences(parts: Iterable[str]) -> str:
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)


def explanation(lines: dict[str, str]) -> str:
    return lines.get("doubted") or lines.get("explanation", "")


def teams_guesses(play: BeamView) -> list[OpenGuess]:
    """Another crew's closest would give the answer away before the ship shows."""
    every = play.reveal.guesses if play.reveal else ()
    return [guess for guess in every if play.crew in (None, guess.crew)]


def unit(result: RoundResult) -> str:
    return pick(result.card.units | result.answer_units)


def shift_name(shift: Shift) -> str:
    return worded(SHIFT_NAMES[shift])


def width_name(width: Width) -> str:
    return worded(WIDTH_NAMES[width])


@dataclass(frozen=True)
class _ByIdentity:
    """A view's words cannot be hashed, but are asked for in every frame."""

    says: Says

    def __hash__(self) -> int:
        return id(self.says)


@lru_cache(maxsize=4)
def _worded(key: _ByIdentity, tv: bool, _language: str) -> dict[str, str]:
    slots = key.says.lines if tv else key.says.lines | key.says.own
    return {slot: worded(phrase) for slot, phrase in slots.items()}
