"""Rooms on disk: saving the one that runs, and finding one to resume."""

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from msgspec.structs import replace

from desktop.engine.games import GAMES, GameResult
from desktop.engine.questions.bank import Effect
from desktop.engine.room import acting
from desktop.engine.room.room import FINAL, Moment, Room
from desktop.language import _
from desktop.problem import Problem
from desktop.store._hold import Hold, Taken
from desktop.store.files import files_in
from desktop.store.overlap import Meanwhile, beginning
from desktop.store.question_memory import QuestionMemory
from desktop.store.records import records
from desktop.store.rooms import room_file
from desktop.store.rooms.options import RoomOptions
from desktop.store.rooms.room_file import RoomFile, idle_rooms, room_path
from desktop.store.rooms.room_file import SavedGame as SavedGame

_PATIENCE = 0.3  # seconds; another copy may hold a room just to look at it


class Saver:
    """The store of one running room, which it holds until `close`."""

    def __init__(self, data: Path, options: RoomOptions, room_id: str) -> None:
        self.options = options
        self._data, self._memory = data, QuestionMemory(data)
        self._file = RoomFile(room_path(data, room_id))
        self._records = records.records_file(data)
        self._hold: Hold | None = None
        self._closed = False
        try:
            self._take_hold(_PATIENCE)
        except Taken:
            raise Problem(
                _("This game is open in another window. Carry on there, or close it first.")
            ) from None
        before = self._file.load()
        self._on_disk = before.room if before else None
        # A game is recorded before its final screen is saved, so one found there is done with.
        self._last_finished = (
            before.room.games_started
            if before and before.room.phase == FINAL and not before.unrecorded
            else None
        )
        self._unrecorded: list[records.Record] = []
        self._is_new, self._played = before is None, False
        self._best: tuple[object, int | None] = (None, None)

    def save(self, room: Room, result: GameResult | None, meanwhile: Meanwhile = None) -> bool:
        try:
            if self._closed or not self._take_hold():
                return False
        except Taken:
            return False
        if result is not None and room.games_started != self._last_finished:
            self._last_finished = room.games_started
            self._unrecorded.append(records.record_of(room, result))
        if not room.playing:
            self._record(beginning(meanwhile))
        saved = self._write(room, meanwhile)
        if saved and self._is_new:  # resuming a room deletes no other
            self._is_new = False
            room_file.forget_rooms_between_games(self._data)
        if room.playing and not room.paused and not room.practice and not self._played:
            self._played = True
            _erase_idle_secrets(self._data)
        return saved and (result is None or not self._unrecorded)

    def remember(self, effects: Sequence[Effect]) -> None:
        self._memory.remember(effects)

    def best(self, room: Room) -> int | None:
        """Looked up once a game, since it is asked at every step between games."""
        asked = (room.game, room.games_started, room.state is None)
        if self._best[0] != asked:
            self._best = asked, records.best_before(self._records, room)
        return self._best[1]

    def close(self) -> None:
        self._record()
        self._closed = True
        self._file.close()
        self._records.close()
        if self._hold:
            self._hold.release(for_good=not self._file.path.exists())
        self._hold = None

    def _take_hold(self, patience: float = 0) -> bool:
        if self._hold is None:
            with suppress(OSError):
                self._hold = Hold(self._file.path, patience)
        return self._hold is not None

    def _record(self, meanwhile: Meanwhile = None) -> None:
        if self._unrecorded:
            # Or Windows would hold its journal open, and no other program could write to it.
            with closing(self._records):
                if records.keep(self._records, self._unrecorded, meanwhile):
                    self._unrecorded.clear()

    def _write(self, room: Room, meanwhile: Meanwhile) -> bool:
        game = SavedGame(self.options, room, unrecorded=bool(self._unrecorded))
        saved = self._file.save(game, meanwhile=meanwhile)
        # A full disk has no room for a journal, but it must not keep a past round's guesses.
        stale = not saved and _must_be_erased(self._on_disk) and not _must_be_erased(room)
        if stale and not self._file.newer and self._file.delete():
            self._on_disk = None
            saved = self._file.save(game)
        if saved:
            self._on_disk = room
        return saved


def saved_rooms(data: Path) -> list[SavedGame]:
    """Those that no running copy holds, the last one first."""
    found = [(file.saved_at, saved) for file, saved in idle_rooms(data) if saved]
    return [saved for _at, saved in sorted(found, key=lambda each: -each[0])]


def is_any_running(data: Path) -> bool:
    for path in files_in(data / room_file.FOLDER, "*.sqlite"):
        with room_file.borrowed(path) as file:
            if file is None:
                return True
    return False


def discard(data: Path, room_id: str) -> None:
    """It leaves alone a room that is running, and one that it cannot read."""
    with room_file.borrowed(room_path(data, room_id)) as file:
        if file and file.load():
            file.delete()


def _erase_idle_secrets(data: Path) -> None:
    """A game that was left for another keeps its scores, and its open round is asked anew."""
    for file, saved in idle_rooms(data):
        if saved and _must_be_erased(saved.room):
            room = acting.forgotten(saved.room, Moment(GAMES, Random(), 0))
            file.save(replace(saved, room=room), at=file.saved_at)


def _must_be_erased(room: Room | None) -> bool:
    if room is None or room.state is None:
        return False
    return any(secret.must_be_erased for secret in GAMES[room.game].secrets(room.state))
