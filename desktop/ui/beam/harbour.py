"""The final screen: the harbour at dawn, and how the voyage went."""

from collections.abc import Iterator

from msgspec.structs import replace

from desktop.engine.beam.view import BeamView
from desktop.engine.room.view import Player
from desktop.language.numbers import number
from desktop.ui import theme
from desktop.ui.beam import crews, podium, quay, words
from desktop.ui.beam.quay import TOLD
from desktop.ui.game_ui import Scene
from desktop.ui.paint.geometry import Rect, ease_out, progress
from desktop.ui.paint.marks import Box, Mark, faded
from desktop.ui.paint.text import Text, first_whole, text
from desktop.ui.world.boats import boat, bob, crew_colour, emblem
from desktop.ui.world.fireworks import fireworks
from desktop.ui.world.lighthouse import Lighthouse
from desktop.ui.world.scenery import World, swell

_TOOLBAR, _TOOLBAR_WIDTH = 40, 490
_CREW_ROW, _SMALLEST_BOAT = 52, 40
_MOST_ROUNDS_LISTED = 8


def harbour(scene: Scene, play: BeamView) -> Iterator[Mark]:
    area, lines = scene.frame.band(0, scene.frame.h - scene.covered), words.lines(scene)
    if scene.covered:
        area = area.band(0, area.h - 8)
    votes = "" if scene.covered else lines.get("votes", "")  # controls show their own counts
    foot = votes or lines.get("tonight", "")
    tonight = text(foot, area.band(area.h - 46, 46), 21, "light", theme.BOLD, valign="bottom")
    if tonight.words:
        area = area.band(0, area.h - tonight.rect.h - 6)
    rows = min(area.h * 0.6, _CREW_ROW * len(play.standings) + 10)
    horizon = round(area.bottom - max(area.h * 0.49, rows))
    sky, water = area.band(0, horizon - area.y), area.band(horizon - area.y, area.bottom - horizon)
    everyone = podium.winners(scene, play.pennants)
    named = [] if play.standings else podium.named_on_steps(everyone, lines, area.w)
    listed = [each for each in everyone if each not in named]
    wide = max(0.42 * sky.w, podium.remarks_width(listed, lines))
    left, right = sky.columns(sky.w - wide - 16, wide, gap=16)
    right = right.band(top := 0 if scene.tv else _TOOLBAR + 6, right.h - top - 8)
    yield World(horizon, 1, sun=area.x + area.w * 0.62)
    yield from swell(water.band(6, 60), scene.sway)
    house = Lighthouse(area.right - 70, horizon + 4, round(min(170, sky.h * 0.6)))
    if len(listed) <= 2:  # or the remarks need its place
        yield from (*house.tower(), *house.shine(0.3))
    if play.standings or play.total > (scene.view.best or play.best_possible // 2):
        yield from fireworks(right.band(0, right.h * 0.8), scene.time - TOLD)
    words_place = (left if listed else sky._replace(w=sky.w * 0.62)).band(0, sky.h - 40)
    if play.standings:
        yield from _victors(scene, play, lines, words_place)
        listing = min(water.h - 8, _CREW_ROW * len(play.standings))
        yield from _parade(scene, play, water.band(8, water.h - listing - 20))
        yield from _standings(scene, play, water.band(water.h - listing, listing))
    else:
        yield from _verdict(scene, play, lines, words_place)
        if any(won.place for _player, won in everyone):
            yield from quay.offing(scene, play.results, water.band(-26, 50))
            yield from podium.podium(scene, everyone, lines, water.band(30, water.h - 30))
        else:
            yield from quay.ships(scene, play.results, lines, water)
    yield from faded([tonight], progress(scene.time, TOLD, 0.5))
    if listed:
        yield from faded(
            podium.remarks(scene, listed, lines, right), progress(scene.time, TOLD, 0.5)
        )


def _verdict(scene: Scene, play: BeamView, lines: dict[str, str], area: Rect) -> Iterator[Mark]:
    notes = _notes(lines, ("best", "steering", "keeper"), area)
    # Only the top of the sky is dark enough for bare words.
    share = min(area.h * 0.7, area.h - notes.rect.h - 16) / 200
    total = 10 * int(play.total * ease_out(progress(scene.time, 0.3, TOLD - 0.6)) / 10)
    yield text(lines["prompt"], area.band(0, 42 * share), 30, weight=theme.BOLD, align="left")
    figure = number(play.total if scene.time >= TOLD else total)
    yield text(figure, area.band(38 * share, 118 * share), 108, "#FFE08A", theme.BLACK, "left")
    place = area.band(154 * share, 46 * share)
    rank = text(lines.get("rank", ""), place, 38, weight=theme.HEAVY, align="left")
    yield from faded([rank, *_plated(notes, place.bottom + 10)], progress(scene.time, TOLD, 0.5))


def _victors(scene: Scene, play: BeamView, lines: dict[str, str], area: Rect) -> Iterator[Mark]:
    crew = play.standings[0].crew
    aboard = ", ".join(player.name for player in _winners(scene, play))
    shared = any(each.place == 1 for each in play.standings[1:])
    credited = lines if shared or f"table/{crew}" in lines else lines | {"aboard": aboard}
    told = "hint", "crew", "mine"
    notes = first_whole(_notes(credited, slots, area) for slots in (("aboard", *told), told))
    size = round(min(120, area.h * 0.66, area.h - notes.rect.h + 12))
    right = area.right if scene.tv else min(area.right, scene.frame.right - _TOOLBAR_WIDTH)
    title = Rect(area.x + size + 18, area.y, right - area.x - size - 18, size)
    marks = [
        emblem(area.x + size / 2, title.cy, size, crew),
        text(lines["prompt"], title, 60, "#FFE08A", theme.BLACK, "left"),
        *_plated(notes, title.bottom + 14),
    ]
    yield from faded(marks, progress(scene.time, TOLD - 0.4, 0.5))


def _winners(scene: Scene, play: BeamView) -> list[Player]:
    """Without those who have come since the game ended."""
    best = play.standings[0]
    return [player for player in scene.view.players if player.crew == best.crew][: best.players]


def _notes(lines: dict[str, str], slots: tuple[str, ...], area: Rect) -> Text:
    said = words.sentences(lines.get(slot, "") for slot in slots)
    return text(said, area.inset(12, 0).band(0, 72), 20, weight=theme.MEDIUM, align="left")


def _plated(notes: Text, top: float) -> Iterator[Mark]:
    if notes.words:
        rect = notes.rect._replace(y=top)
        yield Box(rect.inset(-12, -6), "night-top", 12, alpha=0.6)
        yield replace(notes, rect=rect)


def _parade(scene: Scene, play: BeamView, water: Rect) -> Iterator[Mark]:
    """The winners' boats, where few crews leave water for them."""
    crew, aboard = play.standings[0].crew, _winners(scene, play)
    apart = min(150, water.w / max(1, len(aboard)))
    height, arrived = round(min(water.h, apart * 0.8)), progress(scene.time, TOLD - 0.4, 0.5)
    for index, player in enumerate(aboard if height >= _SMALLEST_BOAT else ()):
        x = water.cx + apart * (index - (len(aboard) - 1) / 2)
        y = water.cy + height / 2 + bob(scene.sway, index)
        yield from faded([boat(x, y, height, player.colour, crew_colour(crew))], arrived)


def _standings(scene: Scene, play: BeamView, area: Rect) -> Iterator[Mark]:
    """They come in from the last to the first."""
    rows, lines = area.rows(len(play.standings), gap=4), words.lines(scene)
    plate = crews.plate_width(play, lines, 220)
    for index, (standing, row) in enumerate(zip(play.standings, rows, strict=True)):
        marks = list(crews.nameplate(standing.crew, lines, row, plate))
        place, each, total = Rect(row.x + plate, row.y, row.w - plate - 20, row.h).columns(1, 8, 2)
        gold = "light" if standing.place == 1 else "text"
        medal = Rect.around(place.cx, place.cy, 28, 28)
        marks.append(Box(medal, "light" if standing.place == 1 else "quiet", 14))
        marks.append(text(str(standing.place), medal, 20, "night-top", theme.BLACK))
        marks.append(text(number(standing.total), total, 28, gold, theme.BLACK, "right"))
        if len(standing.rounds) <= _MOST_ROUNDS_LISTED:
            for points, cell in zip(
                standing.rounds, each.columns(*[1] * len(standing.rounds)), strict=True
            ):
                marks.append(
                    text(
                        f"+{points}" if points else "0",
                        cell,
                        20,
                        "hit" if points else "quiet",
                        theme.BOLD,
                    )
                )
        due = 0.2 + 1.6 * (1 - (index + 1) / len(rows))
        yield from faded(marks, progress(scene.time, due, 0.4))
