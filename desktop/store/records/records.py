"""Finished games, kept on the host."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.games import GameResult
from desktop.engine.room.room import Room
from desktop.engine.table import SeatId
from desktop.language import _
from desktop.problem import Problem
from desktop.store.database import Database, Migration
from desktop.store.files import DAMAGED, files_in, newer_words
from desktop.store.overlap import Meanwhile
from desktop.store.rooms import room_file

FILE = "records.sqlite"
MIGRATIONS: tuple[Migration, ...] = (
    (
        "CREATE TABLE records (room_id TEXT NOT NULL, number INTEGER NOT NULL, game TEXT NOT NULL,"
        " team_score INTEGER, record BLOB NOT NULL, PRIMARY KEY (room_id, number))",
    ),
    (
        "ALTER TABLE records ADD COLUMN terms TEXT NOT NULL DEFAULT ''",
        """UPDATE records SET terms = 'bots' WHERE instr(CAST(record AS TEXT), '"bot":true')""",
        "CREATE INDEX bests ON records (game, terms, team_score)",
    ),
)


class RecordedPlayer(Struct, frozen=True, kw_only=True):
    seat: SeatId
    name: str
    bot: bool = False

    @property
    def label(self) -> str:
        return _("{name} (bot)").format(name=self.name) if self.bot else self.name


class Record(Struct, frozen=True, kw_only=True):
    room_id: str
    number: int  # among the games started in that room
    finished: datetime  # in UTC
    room: str
    game: str
    players: tuple[RecordedPlayer, ...]
    result: GameResult
    terms: str = ""  # its score is compared only with those that have the same

    @property
    def names(self) -> dict[SeatId, str]:
        return {player.seat: player.name for player in self.players}

    @property
    def labels(self) -> dict[SeatId, str]:
        """The names, with bots marked."""
        return {player.seat: player.label for player in self.players}

    @property
    def with_bots(self) -> bool:
        return any(player.bot for player in self.players)

    @property
    def house_rules(self) -> tuple[str, ...]:
        return self.result.house_rules


def read_records(data: Path) -> list[Record]:
    """Newest first. One that is damaged is passed over, and stays in the file."""
    with _opened(data) as database:
        rows = database.read("SELECT record, terms FROM records ORDER BY rowid DESC")
    return [replace(record, terms=terms) for row, terms in rows if (record := _decoded(row))]


def count_records(data: Path) -> int:
    """Those that `read_records` passes over are counted too."""
    with _opened(data) as database:
        return sum(count for (count,) in database.read("SELECT count(*) FROM records"))


def records_set_aside(data: Path) -> list[Path]:
    return files_in(data, f"{FILE}*{DAMAGED}")


def erase_records(data: Path) -> None:
    """With every other copy of them: damaged files, and closed rooms' last scores.

    Raises Problem.
    """
    if are_newer(data):
        raise Problem(newer_words(data / FILE))
    room_file.forget_rooms_between_games(data)
    with _opened(data) as database:
        # Deleting rows overwrites them. Deleting the file alone would leave them on the disk.
        overwritten = not database.path.exists() or database.write(("DELETE FROM records", ()))
        erased = overwritten or database.delete()
    for path in files_in(data, f"{FILE}*{DAMAGED}*"):
        erased &= Database(path, MIGRATIONS).delete()
    if not erased:
        words = _("The records could not be erased. Check that {folder} can be written to.")
        raise Problem(words.format(folder=data))


def record_of(room: Room, result: GameResult) -> Record:
    played = set(room.started_with)
    seats = (seat for seat in room.roster.seats if seat.id in played)
    return Record(
        room_id=room.id,
        number=room.games_started,
        finished=datetime.now(UTC).replace(microsecond=0),
        room=room.name,
        game=room.game,
        players=tuple(RecordedPlayer(seat=s.id, name=s.name, bot=s.bot) for s in seats),
        result=result,
        terms=room.terms,
    )


def keep(database: Database, records: Sequence[Record], meanwhile: Meanwhile = None) -> bool:
    """A game that is handed in again, after a crash, replaces itself."""
    try:
        rows = [
            (r.room_id, r.number, r.game, r.result.team_score, msgspec.json.encode(r), r.terms)
            for r in records
        ]
    except UnicodeError:
        return False
    statements = (("REPLACE INTO records VALUES (?,?,?,?,?,?)", row) for row in rows)
    return database.write(*statements, meanwhile=meanwhile)


def best_before(database: Database, room: Room) -> int | None:
    """The best team score on the room's terms, leaving out the game that the room holds."""
    held = 0 if room.state is None else room.games_started
    query = (
        "SELECT team_score FROM records WHERE game = ? AND terms = ? AND team_score IS NOT NULL"
        " AND NOT (room_id = ? AND number = ?) ORDER BY team_score DESC LIMIT 1"
    )
    rows = database.read(query, (room.game, room.terms, room.id, held))
    return next((best for (best,) in rows if isinstance(best, int)), None)


def are_newer(data: Path) -> bool:
    with _opened(data) as database:
        database.read("SELECT count(*) FROM records")
        return database.newer


def records_file(data: Path) -> Database:
    """A game opens it to look up the best, and so has it open for its record."""
    return Database(data / FILE, MIGRATIONS)


def _opened(data: Path) -> AbstractContextManager[Database]:
    return closing(records_file(data))


def _decoded(row: bytes) -> Record | None:
    try:
        return msgspec.json.decode(row, type=Record)
    except (msgspec.DecodeError, TypeError, UnicodeError):
        return None
