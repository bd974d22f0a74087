"""One room in one SQLite file, so that damage or a second copy touches no other room."""

import hashlib
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from desktop.engine.room.room import Room
from desktop.store._hold import Hold, Taken
from desktop.store.database import Database
from desktop.store.files import files_in
from desktop.store.overlap import Meanwhile
from desktop.store.rooms.migrations import MIGRATIONS
from desktop.store.rooms.options import RoomOptions

FOLDER = "games"


class SavedGame(msgspec.Struct, frozen=True):
    options: RoomOptions
    room: Room
    unrecorded: bool = False  # its game is over, and the records would not take it


class _Encoder:
    """Most of a full room's bytes are its roster, and an action changes one device of it."""

    def __init__(self) -> None:
        self._json, self._buffer = msgspec.json.Encoder(), bytearray()
        # By identity. Each part is held beside its bytes, so that its id stays its own.
        self._known: dict[int, tuple[object, Raw]] = {}

    def encode(self, saved: SavedGame) -> bytearray:
        """It holds good until the next call."""
        roster, known = saved.room.roster, self._known
        self._known = {
            id(part): known.get(id(part)) or (part, Raw(self._json.encode(part)))
            for part in (roster.seats, *roster.devices)
        }
        seats, *devices = [encoded for _part, encoded in self._known.values()]
        room = replace(saved.room, roster=replace(roster, seats=seats, devices=devices))
        self._json.encode_into(replace(saved, room=room), self._buffer)
        return self._buffer


class RoomFile(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path, MIGRATIONS)
        self.saved_at = 0.0  # the time of day, as of `load`
        self._encoder = _Encoder()

    def load(self) -> SavedGame | None:
        for saved_at, checksum, game in self.read("SELECT saved_at, checksum, game FROM room"):
            try:
                # SQLite would not notice a changed byte in the middle of a value.
                if zlib.crc32(game) == checksum:
                    self.saved_at = float(saved_at)
                    return msgspec.json.decode(game, type=SavedGame)
            except (msgspec.DecodeError, TypeError, ValueError):
                pass
            self.set_aside()
        return None

    def save(self, saved: SavedGame, at: float | None = None, meanwhile: Meanwhile = None) -> bool:
        try:
            game = self._encoder.encode(saved)
        except UnicodeError:  # a file's name that is not text
            return False
        row = (at or time.time(), zlib.crc32(game), game)
        return self.write(("REPLACE INTO room VALUES (1, ?, ?, ?)", row), meanwhile=meanwhile)


def room_path(data: Path, room_id: str) -> Path:
    return data / FOLDER / f"{hashlib.sha256(room_id.encode()).hexdigest()[:16]}.sqlite"


@contextmanager
def borrowed(path: Path) -> Iterator[RoomFile | None]:
    """A room's file for a moment; None while a running copy holds it."""
    hold = file = None
    try:
        hold, file = Hold(path), RoomFile(path)
    except Taken:
        pass
    except OSError:  # a read-only folder can still be read
        file = RoomFile(path)
    try:
        yield file
    finally:
        if file:
            file.close()
        if hold:
            hold.release(for_good=not path.exists())


def idle_rooms(data: Path) -> Iterator[tuple[RoomFile, SavedGame | None]]:
    """Each room that no running copy holds. Its file may be used until the next is asked for."""
    for path in files_in(data / FOLDER, "*.sqlite"):
        with borrowed(path) as file:
            if file:
                yield file, file.load()


def forget_rooms_between_games(data: Path) -> None:
    for file, saved in idle_rooms(data):
        if saved and not saved.room.playing:
            file.delete()
