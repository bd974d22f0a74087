"""What `serve` does once its options are read."""

import argparse
import asyncio
import gc
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from desktop.cli._commentary import Commentary
from desktop.cli._output import say, warn
from desktop.cli._room_options import room_options
from desktop.engine.games import GAME_NAMES, GAMES
from desktop.engine.refusal import Refusal
from desktop.engine.table import Table
from desktop.language import _
from desktop.language.refusals import refusal_words
from desktop.net.server.hosting import Hosted, hosting
from desktop.problem import Problem
from desktop.store.log import on_unexpected, start_log
from desktop.store.rooms import saved as saved_games
from desktop.store.rooms.options import RoomOptions
from desktop.store.rooms.saved import SavedGame
from desktop.store.troubles import troubles

LAST_VIEW_SECONDS = 10  # for players to return to a host that died on its last final screen
_NEW_OBJECTS = 20_000  # between collections. Python's 700 would have several in a full room's step


async def serve(args: argparse.Namespace) -> None:
    saved = None if args.resume is None else _saved(args)
    last_port = saved.options.port if saved and not saved.options.offline else 0
    saved = saved and _as_asked(saved, args)
    options = saved.options if saved else _new(args)
    start_log(args.data)
    on_unexpected(_point_to_log)
    async with hosting(options, args.data, saved=saved) as hosted:
        hub = hosted.room.hub
        _check_it_can_start(hosted)
        if last_port:
            _warn_of_new_port(last_port, hosted.address.port)
        gc.freeze()  # the modules and the bank stay, and going through them would hold up a step
        gc.set_threshold(_NEW_OBJECTS)
        commentary = Commentary(hosted, args.data, args.json)
        commentary.begin(options.port)
        hub.watchers.append(commentary.see)
        await _either(commentary.last_game_over, hosted.gone)
        if hub.gone_to:
            return commentary.tell_where(hub.gone_to)
        if options.games == 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(LAST_VIEW_SECONDS):
                    await commentary.all_here.wait()
    return saved_games.discard(args.data, hub.room.id)


async def _either(*events: asyncio.Event) -> None:
    waits = [asyncio.create_task(event.wait()) for event in events]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for wait in waits:
            wait.cancel()


def _new(args: argparse.Namespace) -> RoomOptions:
    options = replace(room_options(args), start_at=args.start_at, games=args.games)
    fewest = GAMES[options.game or GAME_NAMES[0]].seating(options.settings).fewest
    if options.start_at and options.start_at + options.bots < fewest:
        words = _("This game needs {fewest} players. Raise --start-at, or add --bots.")
        args.usage_error(words.format(fewest=fewest))
    return options


def _saved(args: argparse.Namespace) -> SavedGame:
    rooms, wanted = saved_games.saved_rooms(args.data), args.resume.casefold()
    names = ", ".join(dict.fromkeys(f"“{saved.room.name}”" for saved in rooms))
    if chosen := next((s for s in rooms if wanted in ("", s.room.name.casefold())), None):
        if not wanted and not args.json and len({saved.room.name for saved in rooms}) > 1:
            say(
                _("Saved rooms: {names}. To resume another, give its name after --resume.").format(
                    names=names
                )
            )
        return chosen
    if rooms:
        raise Problem(_("No saved room has that name. Name one of: {names}").format(names=names))
    if saved_games.is_any_running(args.data):
        raise Problem(_("The room is running already. Join it, or close it first."))
    nothing = _("There is no room to resume. Leave out --resume to open a new one.")
    raise Problem(" ".join([*troubles(args.data)[:1], nothing]))


def _as_asked(saved: SavedGame, args: argparse.Namespace) -> SavedGame:
    """Where to listen and when to start and stop may be changed; the game itself may not."""
    named = ("port", "bind", "games", "start_at")
    changes = {name: value for name in named if (value := getattr(args, name)) is not None}
    options = replace(saved.options, offline=False, **changes)
    # With no game left to play, the final screen must stay up for those who are coming back.
    start_at = None if options.games == 0 else options.start_at
    return replace(saved, options=options, room=replace(saved.room, start_at=start_at))


def _check_it_can_start(hosted: Hosted) -> None:
    """A room that runs itself has no host to be told why its game does not start."""
    opened = hosted.room
    if opened.options.start_at is None or opened.hub.room.playing:
        return
    room = opened.hub.room
    game, settings = GAMES[room.game], room.settings[room.game]
    if game.obstacle(settings, Table(()), opened.hub.bank) is Refusal.TOO_FEW_QUESTIONS:
        raise Problem(refusal_words(Refusal.TOO_FEW_QUESTIONS))


def _warn_of_new_port(before: int, now: int) -> None:
    if before != now:
        words = _(
            "The room was on port {before} and is now on {now}, so phones must scan the code again."
        )
        warn(words.format(before=before, now=now))


def _point_to_log(log: Path | None) -> None:
    words = _("Something went wrong. The details are in {file}.")
    warn(words.format(file=log or "—"))
