"""A view on its way out, with what is a device's own apart from what it shares with others."""

from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.games import GameView
from desktop.engine.phrase import Lines
from desktop.engine.room.clock import RoomTime
from desktop.engine.room.view import Me, Offer, View


class Untimed(Struct, frozen=True):
    """A view whose clock is still in room time, so that it stays equal while nothing happens."""

    view: View
    opened: RoomTime
    deadline: RoomTime | None


class Unworded(Struct, frozen=True):
    """Enough to tell whether a device has news."""

    shared: Untimed  # the very same for all who stand alike; it has no `me` and no `play`
    me: Me
    play: GameView | None


class Parted(Struct, frozen=True):
    """Ready to be sent. The other fields go in place of those in `shared` and its `says`."""

    shared: View
    me: Me
    play: GameView | None
    own: Lines = {}
    offers: tuple[Offer, ...] = ()

    def whole(self) -> View:
        says = replace(self.shared.says, own=self.own, offers=self.offers)
        return replace(self.shared, me=self.me, play=self.play, says=says)
