"""How to play: a game's script, played in a real room, as views for the real screens to draw."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from desktop.engine.games import FEATURES, GAMES, SCRIPTS
from desktop.engine.phrase import Phrase
from desktop.engine.refusal import Refusal
from desktop.engine.room import acting, actions, flow
from desktop.engine.room.room import Moment, Room
from desktop.engine.room.roster import BOT_NAMES
from desktop.engine.room.view import View
from desktop.engine.room.view_filter import Surroundings, ViewFilter


class Shot(Struct, frozen=True):
    """Drawn for `seconds`, with the time running from 0 as if its step had just opened."""

    seconds: float
    caption: Phrase
    stage: View
    player: View  # the first seat's


@cache
def demonstration(game: str) -> tuple[Shot, ...]:
    """Empty for a game that has no script."""
    if (script := SCRIPTS.get(game)) is None:
        return ()
    names = BOT_NAMES[: script.players]
    moment = Moment(
        GAMES, script.chance(), 0, script.bank, dict.fromkeys(names, frozenset(FEATURES))
    )
    room = acting.new_room("how-to-play", "", moment, game=game, owner="host")

    def act(room: Room, device: str, action: actions.Action) -> Room:
        known = room.roster.device(device)
        done = acting.act(
            room, device, str(len(known.accepted) if known else 0), room.step, action, moment
        )
        if isinstance(done, Refusal):
            raise ValueError(f"the script of {game} was refused: {done}")
        return done

    for name in names:
        room = act(room, name, actions.Sit(name))
    for key, value in script.options.items():
        room = act(room, "host", actions.Adjust(key, value))
    room, shots = act(room, "host", actions.Start()), []
    for beat in script.beats:
        for seat, move in beat.moves.items():
            room = act(room, names[seat - 1], actions.Play(move))  # type: ignore[arg-type]
        while room.phase != beat.phase and room.playing:
            room = flow.settle(flow.close_step(room, moment), moment)
        views = ViewFilter(room, moment, Surroundings())
        own = views.as_sent(views.unworded(names[0]), says=True).whole()
        shown = map(_without_buttons, (views.public, own))
        shots.append(Shot(beat.seconds, beat.caption, *shown))
    return tuple(shots)


def _without_buttons(view: View) -> View:
    return replace(view, may=(), says=replace(view.says, offers=(), notices=()))
