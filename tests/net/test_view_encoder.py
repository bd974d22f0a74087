import pytest
from msgspec.structs import replace

from desktop.engine.beam.settings import BeamSettings
from desktop.engine.games import GAMES
from desktop.engine.room.view import Me, View
from desktop.engine.room.view_parts import Parted
from desktop.net.protocol import messages
from desktop.net.protocol.view_encoder import ViewEncoder
from tests.engine.playout import Playout
from tests.table import Table

pytestmark = pytest.mark.parametrize("text", [False, True], ids=["msgpack", "json"])


def parted(view, shared=None):
    return Parted(shared or view, view.me, view.play, view.says.own, view.says.offers)


def assert_each_is_the_frame_that_it_would_be_alone(views, text):
    encoder = ViewEncoder()
    packed = [encoder.encode(view, text) for view in views]
    assert [each.frame() for each in packed] == [messages.encode(v.whole(), text) for v in views]


def test_crews_a_watcher_and_a_lobby_share_one_encoder(text):
    table = Table(keys=True)
    players = table.start_aiming([100, 200, 300, 400], BeamSettings(crews=2))
    players[1].aim()
    views = [device.view for device in (*players, table.join())]
    views.append(replace(views[0], play=None))
    assert [parted(view).whole() for view in views] == views
    assert_each_is_the_frame_that_it_would_be_alone([*map(parted, views)], text)


@pytest.mark.parametrize("name", GAMES)
def test_no_seat_is_sent_a_piece_of_anothers_view(name, text):
    game, views = GAMES[name], []
    for playout in (Playout(game, seed) for seed in range(6)):
        room = View(phase="", step=0, room_id="", room="Маяк", game=name, settings=playout.settings)
        for turn, _ in zip(playout, range(80), strict=False):
            for seat, play in ((s, game.view(turn.after, s)) for s in (None, *playout.seats)):
                me = Me(seats=(seat,) if seat else (), seat=seat)
                own = game.own_lines(room.settings, play, replace(playout.company, seats=me.seats))
                views.append(Parted(room, me, play, own))
    assert len({view.play.mine for view in views}) > 5
    assert_each_is_the_frame_that_it_would_be_alone(views, text)


def test_what_two_crewmates_share_is_packed_once(text):
    players = Table().start_aiming([100, 200, 300, 400, 500, 600], BeamSettings(crews=2))
    guests = [replace(each.view, clock=players[0].view.clock) for each in players[1:]]
    one, other, *_ = (view for view in guests if view.play.crew == 1)
    encoder = ViewEncoder()
    packed = (encoder.encode(parted(view, shared=one), text).pieces for view in (one, other))
    pieces = zip(*packed, strict=True)
    assert sum(len(a) for a, b in pieces if a is b) > 0.8 * len(messages.encode(one, text))
