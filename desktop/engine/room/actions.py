"""Everything that a device can ask of a room."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from desktop.engine.games import GameMove, Settings
from desktop.engine.options import Value
from desktop.engine.table import CrewId, Level, SeatId

Typed = Annotated[str, Meta(max_length=200)]


class _Action(Struct, frozen=True):
    hosts_only: ClassVar[bool] = False
    answers_step: ClassVar[bool] = False  # refused once the step that it answers has closed
    answers_game: ClassVar[bool] = False  # refused once another game has begun


class _HostAction(_Action, frozen=True):
    hosts_only: ClassVar[bool] = True


class Sit(_Action, frozen=True, tag="sit"):
    """Take a seat, or queue for one. A device that has a seat keeps it, under this name."""

    name: Typed
    bot: bool = False


class AddPlayer(_Action, frozen=True, tag="add-player"):
    """One more seat at this device's keyboard, which is then passed round."""

    name: Typed


class Leave(_Action, frozen=True, tag="leave"):
    """Give up one of this device's seats; with none named, all of them and its queue place."""

    seat: SeatId | None = None


class Speak(_Action, frozen=True, tag="speak"):
    """Tell the room this device's language, so that the lobby can warn of a pack without it."""

    language: Annotated[str, Meta(pattern=r"^[a-z]{2,3}\Z")]


class ClaimSeat(_Action, frozen=True, tag="claim-seat"):
    """Ask the host to move a seat to this device; with none named, stop asking."""

    seat: SeatId | None


class TakeControls(_Action, frozen=True, tag="take-controls"):
    """Become the host of a room whose host has gone."""


class Ready(_Action, frozen=True, tag="ready"):
    """Take the shared keyboard; with no seat named, put it down."""

    answers_step: ClassVar[bool] = True
    seat: SeatId | None


class Play(_Action, frozen=True, tag="play"):
    answers_step: ClassVar[bool] = True
    move: GameMove
    seat: SeatId | None = None


class Start(_HostAction, frozen=True, tag="start"):
    answers_step: ClassVar[bool] = True
    practice: bool = False


class GoOn(_HostAction, frozen=True, tag="go-on"):
    answers_step: ClassVar[bool] = True


class Pause(_HostAction, frozen=True, tag="pause"):
    answers_game: ClassVar[bool] = True


class Resume(_HostAction, frozen=True, tag="resume"):
    pass


class EndGame(_HostAction, frozen=True, tag="end-game"):
    """Back to the lobby, from a game or from its final screen."""

    answers_game: ClassVar[bool] = True


class ChooseGame(_HostAction, frozen=True, tag="choose-game"):
    game: Typed


class Configure(_HostAction, frozen=True, tag="configure"):
    settings: Settings


class Adjust(_HostAction, frozen=True, tag="adjust"):
    """Change one of the chosen game's options."""

    key: Typed
    value: Value


class AddBot(_HostAction, frozen=True, tag="add-bot"):
    level: Level = Level.STEADY


class Remove(_HostAction, frozen=True, tag="remove", omit_defaults=True):
    seat: SeatId
    keep_out: bool = False


class HandOver(_HostAction, frozen=True, tag="hand-over"):
    """Give the host's controls to this seat's device."""

    seat: SeatId


class AnswerClaim(_Action, frozen=True, tag="answer-claim"):
    """For the host; while the host is away, for any player."""

    seat: SeatId
    allow: bool


class Rename(_HostAction, frozen=True, tag="rename"):
    seat: SeatId
    name: Typed


class CloseRoom(_HostAction, frozen=True, tag="close-room"):
    """Give no newcomer a seat, or give them seats again."""

    closed: bool


class LetBackIn(_HostAction, frozen=True, tag="let-back-in"):
    """All who were kept out."""


class JoinCrew(_Action, frozen=True, tag="join-crew", omit_defaults=True):
    """For one's own seat between games, or by the host for any seat at any time."""

    seat: SeatId
    crew: CrewId
    swap: SeatId | None = None  # for the host: one of that crew, who goes the other way


class DealCrews(_HostAction, frozen=True, tag="deal-crews"):
    shuffle: bool = False  # or else as few move as will even them out


class PickSail(_Action, frozen=True, tag="pick-sail"):
    seat: SeatId
    colour: int


class SoundHorn(_Action, frozen=True, tag="sound-horn"):
    answers_step: ClassVar[bool] = True


class MuteHorns(_HostAction, frozen=True, tag="mute-horns"):
    muted: bool


class Vote(_Action, frozen=True, tag="vote"):
    """For the next game's theme; with none named, for the usual mix."""

    answers_step: ClassVar[bool] = True
    theme: Typed


class DeclinePictures(_Action, frozen=True, tag="decline-pictures"):
    """This device's player cannot use pictures, so none is to be dealt."""

    declined: bool


class PickHeir(_HostAction, frozen=True, tag="pick-heir"):
    """Where the scores are private: the volunteer at this address, or nobody."""

    address: Typed | None


class PlayOn(_HostAction, frozen=True, tag="play-on"):
    """The owner of a room that has been taken over waits for no more devices."""


SeatAction = Sit | AddPlayer | Leave | Speak | AddBot | Remove | Rename | CloseRoom | LetBackIn
ControlAction = ClaimSeat | AnswerClaim | TakeControls | HandOver
CrewAction = JoinCrew | DealCrews
GuestAction = PickSail | SoundHorn | MuteHorns | Vote | DeclinePictures
SetUpAction = ChooseGame | Configure | Adjust
PlayAction = Ready | Play | Start | GoOn | Pause | Resume | EndGame
SuccessionAction = PickHeir | PlayOn
Action = (
    SeatAction
    | ControlAction
    | CrewAction
    | GuestAction
    | SetUpAction
    | PlayAction
    | SuccessionAction
)
