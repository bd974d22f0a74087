"""Every crew at once: how they stand, and at the reveal their beams."""

from collections.abc import Iterator

from desktop.engine.beam.scoring import Outcome, Width
from desktop.engine.beam.standings import CrewStanding
from desktop.engine.beam.view import BeamView, CrewResult, RoundResult
from desktop.language.numbers import number
from desktop.ui import theme
from desktop.ui.beam import answer, timeline, words
from desktop.ui.beam.places import Places
from desktop.ui.beam.rail import Rail
from desktop.ui.beam.timeline import AIMED, EXPLAINS, LANDS, SAILS, SCORES, STORY
from desktop.ui.game_ui import Scene
from desktop.ui.paint.geometry import Rect, between, ease, ease_out, progress
from desktop.ui.paint.marks import Box, Mark, Stroke, faded
from desktop.ui.paint.text import SMALLEST, paged, text, width_of
from desktop.ui.world.boats import crew_colour, emblem, pennant, ship
from desktop.ui.world.fireworks import fireworks
from desktop.ui.world.scenery import mist

_ROW, _LEAST_SKY = 56, 62
_NAME, _FIGURES = 190, 168


def depth(play: BeamView, at: Places) -> float:
    """The water that the rows need."""
    return min(_ROW * len(play.standings) + 14, at.rail.frame.h - _LEAST_SKY)


def every_crew(scene: Scene, play: BeamView, at: Places) -> Iterator[Mark]:
    frame, lines = at.rail.frame, words.lines(scene)
    plate = plate_width(play, lines, _NAME)
    rail = at.rail.within(frame.x + plate - 14, frame.right - _FIGURES + 14)
    water = Rect(frame.x, at.horizon + 7, frame.w, rail.y - at.horizon - 14)
    result = play.reveal.result if play.reveal else None
    rows = list(_rows(scene, play, water))
    if result is None:
        yield from at.lighthouse.turning(scene.sway, -at.sky.w * 0.42)
    yield from rail.scale(play.ticks)
    for standing, row in rows:
        yield from nameplate(standing.crew, lines, row, plate)
        yield from _figures(
            scene, standing, result, Rect(row.right - _FIGURES, row.y, _FIGURES - 14, row.h)
        )
        middle = Rect(rail.left, row.y, rail.right - rail.left, row.h)
        if aimed := _aimed(result, standing):
            yield from _beam(scene, aimed, rail, row.cy, min(18, row.h * 0.45))
            if names := lines.get(f"closest/{standing.crew}"):
                yield from faded(
                    _closest(names, aimed, rail, middle), progress(scene.time, STORY, 0.3)
                )
        elif result is None:
            yield from mist(middle.cx, middle.cy, min(middle.w, row.h * 5), 0.3)
            yield text(lines.get(f"need/{standing.crew}", ""), middle, 22, "text", theme.MEDIUM)
    if result:
        yield from _ship(scene, result, rail, at)
    if result and at.has_footer:
        yield from _foot(scene, lines, at.footer)


def rivals(scene: Scene, play: BeamView, result: RoundResult, panel: Rect) -> Iterator[Mark]:
    """The same in small, beside a crew's own reveal."""
    area = panel._replace(h=min(panel.h, 46 * len(play.standings)))
    rail = Rail(Rect(area.x + 44, area.y, area.w - 44 - 128, area.h), area.bottom)
    for standing, row in _rows(scene, play, area):
        yield Box(
            row, "night-top", row.h / 2, "mine" if standing.crew == play.crew else None, alpha=0.8
        )
        yield emblem(row.x + 21, row.cy, round(min(32, row.h - 5)), standing.crew)
        yield Stroke(rail.left, row.cy, rail.right, row.cy, "edge")
        if aimed := _aimed(result, standing):
            yield from _beam(scene, aimed, rail, row.cy, 10)
        yield from _figures(scene, standing, result, Rect(row.right - 132, row.y, 120, row.h), 19)
    x = rail.x(answer.position(result, scene.time))
    yield from faded([Stroke(x, area.y, x, area.bottom, "text")], progress(scene.time, SAILS, 0.4))


def plate_width(play: BeamView, lines: dict[str, str], least: float) -> float:
    """A table's own name may be far longer than an animal's."""
    names = (lines.get(f"table/{each.crew}", "") for each in play.standings)
    return max(least, _ROW + 12 + max(width_of(name, SMALLEST + 1, theme.HEAVY) for name in names))


def nameplate(crew: int, lines: dict[str, str], row: Rect, width: float) -> Iterator[Mark]:
    size = round(min(42, row.h - 4))
    yield Box(row, "night-top", row.h / 2, alpha=0.62)
    yield emblem(row.x + row.h / 2, row.cy, size, crew)
    name = Rect(row.x + row.h + 6, row.y, width - row.h - 6, row.h)
    yield text(words.crew_name(lines, crew), name, 24, crew_colour(crew), theme.HEAVY, "left")


def _rows(scene: Scene, play: BeamView, area: Rect) -> Iterator[tuple[CrewStanding, Rect]]:
    """They keep their old order until the points are told, and then change places."""
    rows = area.rows(len(play.standings), gap=4)
    before = list(play.standings)
    if play.reveal:
        before.sort(key=lambda each: (each.rounds[-1] - each.total, each.crew))
    moved = ease(progress(scene.time, EXPLAINS, 0.7))
    for row, standing in zip(rows, before, strict=True):
        after = rows[play.standings.index(standing)]
        yield standing, row._replace(y=between(row.y, after.y, moved))


def _aimed(result: RoundResult | None, standing: CrewStanding) -> CrewResult | None:
    return next((c for c in result.crews if c.crew == standing.crew), None) if result else None


def _beam(scene: Scene, aimed: CrewResult, rail: Rail, y: float, thick: float) -> Iterator[Mark]:
    opened, beam = ease_out(progress(scene.time, 0.2, AIMED - 0.2)), aimed.beam
    left, right = (rail.x(between(beam.centre, edge, opened)) for edge in (beam.low, beam.high))
    bar, colour = Rect(left, y - thick / 2, right - left, thick), crew_colour(aimed.crew)
    missed = 0 if aimed.outcome is Outcome.HIT else progress(scene.time, LANDS, 0.4)
    yield from faded([Box(bar, colour, 4)], opened - 0.8 * missed)
    yield from faded([Box(bar, None, 4, colour, dashed=True)], missed)


def _figures(
    scene: Scene, standing: CrewStanding, result: RoundResult | None, cell: Rect, size: int = 24
) -> Iterator[Mark]:
    won, total = cell.columns(47, 53, gap=4)
    aimed = _aimed(result, standing)
    points = aimed.points if aimed else 0
    told = timeline.counted(points, scene.time)
    yield text(
        number(standing.total - points + told),
        total,
        size,
        "text",
        theme.HEAVY,
        "right",
        smallest=min(18, size - 5),
    )
    if aimed and scene.time >= SCORES:
        colour = answer.OUTCOME_COLOURS[aimed.outcome] if points else "quiet"
        figure = f"+{told}" if points else "0"
        yield text(figure, won, size, colour, theme.HEAVY, "right", smallest=min(18, size - 5))


def _closest(names: str, aimed: CrewResult, rail: Rail, row: Rect) -> Iterator[Mark]:
    """On the side of the beam that has more room."""
    left, right = rail.x(aimed.beam.low) - 10, rail.x(aimed.beam.high) + 32
    if aimed.beam.centre > 0.5:
        line = text(names, Rect(row.x + 22, row.y, left - row.x - 22, row.h), 19, align="right")
    else:
        line = text(names, Rect(right, row.y, row.right - right, row.h), 19, align="left")
    if line.cut:
        line = text(names, row.inset(26, 0), 19)
    yield Box(
        Rect(line.rect.x - 26, line.rect.y, line.rect.w + 32, line.rect.h),
        "night-top",
        8,
        alpha=0.9,
    )
    yield from pennant(line.rect.x - 19, row.cy + 8, 16)
    yield line


def _ship(scene: Scene, result: RoundResult, rail: Rail, at: Places) -> Iterator[Mark]:
    time, height = scene.time, round(min(104, at.sky.h))
    x, shown = rail.x(answer.position(result, time)), progress(time, SAILS, 0.45)
    caught = result.outcome is Outcome.HIT or time < LANDS
    sailing = ship(
        x,
        at.horizon + 4,
        height,
        wash=None if caught else "lost",
        mirrored=bool(answer.start(result)),
    )
    if result.outcome is Outcome.HIT and result.width is Width.NARROW:
        left, right = at.sky.columns(1, 1, gap=at.sky.w * 0.3)
        yield from fireworks(left if result.position >= 0.5 else right, time - LANDS)
    yield from faded([Stroke(x, at.horizon + 6, x, rail.y, "text", 2.5), sailing], shown)
    beside = height * answer.HALF_LENGTH + 10
    yield from answer.number_plate(
        result, rail.x, at.sky, at.horizon - height * 0.45, 32, time, beside
    )


def _foot(scene: Scene, lines: dict[str, str], footer: Rect) -> Iterator[Mark]:
    time = scene.time
    suspense = text(lines["prompt"], footer.band(2, 38), 30, "light", theme.HEAVY)
    yield from faded([suspense], progress(time, AIMED, 0.3) - progress(time, LANDS, 0.2))
    story = text(lines.get("story", ""), footer.band(2, 38), 28, "light", theme.HEAVY)
    yield from faded([story], progress(time, STORY, 0.3))
    told = paged(
        words.explanation(lines),
        footer.band(42, footer.h - 42),
        25,
        scene.age - EXPLAINS,
        theme.MEDIUM,
    )
    yield from faded([told], progress(time, EXPLAINS, 0.4))
