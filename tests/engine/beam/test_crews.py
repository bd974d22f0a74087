import msgspec
import pytest

from desktop.engine.beam.settings import BeamSettings, HouseRule
from desktop.engine.games import GAMES
from desktop.engine.refusal import Refusal
from desktop.engine.room import actions
from desktop.engine.room.room import Room
from desktop.engine.table import CREW_NAMES
from desktop.language.phrases import worded
from tests.table import Remembering, Table


def crews(players, count=2, store=None, **settings):
    """Newcomers join the smallest crew, so they go round the crews in turn."""
    table = Table(store=store, settings=BeamSettings(crews=count, **settings))
    return table, [table.join(f"Guest {n}") for n in range(players)]


def play_round(table, players, guesses, widths=None):
    table.wait_for("measure")
    for player, guess in zip(players, guesses, strict=True):
        assert player.guess(guess) is None
    table.wait_for("aim")
    for player, width in zip(players, widths or ["narrow"] * len(players), strict=True):
        assert player.aim(0, width) is None
    table.wait_for("reveal")


def test_each_crew_has_its_own_beacon_quorum_and_score():
    table, players = crews(6)
    tv = table.join()
    players[0].act(actions.Start())
    play_round(table, players, [500, 100, 537, 150, 560, 200])
    otter, puffin = players[:2]
    assert [(p.play.beacon, p.play.total, p.play.quorum) for p in (otter, puffin)] == [
        (0.537, 600, 2),
        (0.15, 0, 2),
    ]
    assert [(c.crew, c.points) for c in tv.play.reveal.result.crews] == [(0, 600), (1, 0)]
    assert (tv.play.beacon, tv.play.reveal.shifts, otter.play.reveal.widths) == (
        None,
        (),
        (3, 0, 0),
    )
    assert worded(tv.view.says.lines["need/1"]) == "needs 650 to lead"
    assert otter.play.for_stage() == puffin.play.for_stage() == tv.play


def test_invariant_2_a_crews_guesses_change_no_byte_outside_it_before_the_reveal():
    def overheard(guesses):
        table, players = crews(4)
        outsiders = [players[0], table.join()]
        players[0].act(actions.Start())
        table.wait_for("measure")
        for player, guess in zip(players[1::2], guesses, strict=True):
            player.guess(guess)
        table.wait_for("aim")
        views = [[e for e in device.events if hasattr(e, "phase")] for device in outsiders]
        return msgspec.json.encode(views), players[1].play.beacon

    (one, low), (other, high) = overheard([10, 30]), overheard([800, 900])
    assert (one, low, high) == (other, 0.02, 0.85)


def test_tables_with_one_phone_skip_the_first_beam_and_their_raw_guesses_are_not_kept():
    store = Remembering()
    table, players = crews(8, 8, store)
    players[0].act(actions.Start())
    table.wait_for("measure")
    for player in players:
        player.guess(321)
    assert table.wait_for("aim") == 8
    for player in players:
        player.aim(20)
    table.wait_for("card")
    assert b"0.321" not in msgspec.json.encode(store.room.state.scored)


def test_a_tie_goes_to_the_beam_whose_centre_was_nearer_the_ship():
    table, players = crews(2, rounds=1)
    players[0].act(actions.Start())
    play_round(table, players, [500, 540])
    table.wait_for("final")
    assert [(s.crew, s.total, s.place) for s in players[0].play.standings] == [
        (1, 600, 1),
        (0, 600, 2),
    ]
    assert worded(players[0].view.says.lines["prompt"]) == "Guest 1 wins!"
    assert players[0].play.summary(players[0].view.names)["crews"][0] == {
        "name": "Puffins",
        "players": 1,
        "total": 600,
        "rounds": [600],
    }
    assert worded(players[0].view.says.lines["tonight"]) == "Wins tonight: Guest 1 ×1"


def test_aim_lasts_as_long_as_the_largest_crew_needs():
    table, players = crews(9)
    players[0].act(actions.Start())
    table.wait_for("aim")
    assert table.wait_for("reveal") == 66


def test_a_latecomer_and_a_move_take_effect_from_the_next_round():
    table, players = crews(3)
    players[0].act(actions.Start())
    table.wait_for("measure")
    late = table.join("Late")
    assert players[2].act(actions.JoinCrew(players[2].seat, 1)) is Refusal.NOT_NOW
    assert players[0].act(actions.JoinCrew(players[2].seat, 1)) is None
    table.wait_for("aim")
    assert (late.play.beacon, late.view.me.acting, players[2].play.crew) == (None, None, 0)
    table.wait_for("measure")
    assert (late.play.crew, players[2].play.crew, late.play.active) == (1, 1, 3)
    assert late.guess(5) is None


def test_a_claimed_seat_may_aim_but_sees_no_beacon_until_the_next_round():
    table, players = crews(4)
    players[0].act(actions.Start())
    table.wait_for("aim")
    new = table.join()
    new.act(actions.ClaimSeat(players[1].seat))
    players[0].act(actions.AnswerClaim(players[1].seat, True))
    assert (new.play.beacon, new.play.first, {o.beam for o in new.play.options}) == (
        None,
        None,
        {None},
    )
    assert new.aim() is None
    assert new.play.mine.aim.beam is None
    table.wait_for("first-beam")
    assert new.play.beacon == 0.5


def test_ninety_six_are_seated_in_eight_crews_and_the_next_is_told_why_not():
    _, players = crews(97, 8)
    view = players[-1].view
    assert [sum(p.crew == crew for p in view.players) for crew in range(8)] == [12] * 8
    assert worded(view.says.notices[0].words).startswith("All 96 seats are taken")
    assert players[0].act(actions.JoinCrew(players[0].seat, 1)) is Refusal.CREW_FULL


def test_with_every_crew_full_the_host_swaps_two_from_the_next_round():
    table, (host, puffin, otter, other_puffin, *_) = crews(24)
    swap = actions.JoinCrew(otter.seat, 1, puffin.seat)
    assert otter.act(swap) is Refusal.NOT_HOST
    host.act(actions.Start())
    table.wait_for("measure")
    assert host.act(swap) is None
    assert host.act(swap) is Refusal.NO_SUCH_SEAT, "a second tap must not swap them back"
    assert [each.play.crew for each in (otter, puffin, other_puffin)] == [0, 1, 1]
    table.wait_for("reveal"), table.wait_for("measure")
    assert [each.play.crew for each in (otter, puffin, other_puffin)] == [1, 0, 1]
    assert [standing.players for standing in host.play.standings] == [12, 12]


def test_a_table_with_one_phone_goes_by_its_name_and_a_crew_by_its_animal():
    table, players = crews(4, 3, rounds=1, house_rules=(HouseRule.OPEN_GUESSES,))
    tv = table.join()
    players[0].act(actions.Start())
    play_round(table, players, [100, 537, 900, 100])
    said = {slot: worded(line) for slot, line in tv.view.says.lines.items()}
    assert [said.get(f"table/{crew}") for crew in range(3)] == [None, "Guest 1", "Guest 2"]
    assert said["story"] == "This round goes to: Guest 1"
    assert [slot for slot in said if slot.startswith("closest/")] == ["closest/0"]
    table.wait_for("final")
    said, names = tv.view.says.lines, tv.view.names
    assert worded(said["prompt"]) == "Guest 1 wins!"
    assert worded(said["tonight"]) == "Wins tonight: Guest 1 ×1"
    result = GAMES["beam"].result(table.hub.room.state)
    assert worded(result.headline(names)) == "Guest 1 wins!"
    assert [row["Player"] for row in result.rows(names)] == [CREW_NAMES[0], "Guest 1", "Guest 2"]


def test_a_swap_and_the_tables_names_outlive_a_restart():
    table, (host, puffin, seal, otter) = crews(4, 3, store=(store := Remembering()))
    host.act(actions.Start())
    table.wait_for("measure")
    assert host.act(actions.JoinCrew(otter.seat, 1, puffin.seat)) is None
    table.restart(msgspec.json.decode(msgspec.json.encode(store.room), type=Room))
    for device in table.devices:
        device.connect()

    def tables():
        said = seal.view.says.lines
        return [worded(said[f"table/{crew}"]) for crew in (1, 2)]

    assert tables() == ["Guest 1", "Guest 2"]
    table.wait_for("reveal"), table.wait_for("measure")
    assert (otter.play.crew, puffin.play.crew, tables()) == (1, 0, ["Guest 3", "Guest 2"])


def test_a_crew_of_two_wins_as_its_animal():
    table, players = crews(3, rounds=1)
    players[0].act(actions.Start())
    play_round(table, players, [537, 100, 537])
    table.wait_for("final")
    assert worded(players[0].view.says.lines["prompt"]) == "Otters win!"
    assert worded(players[0].view.says.lines["tonight"]) == "Wins tonight: Otters 1"
    places = [worded(player.view.says.own["crew"]) for player in players[:2]]
    assert places == ["Otters: place 1", "Guest 1: place 2"]


def test_tables_whose_names_would_not_fit_in_a_line_are_listed_by_their_animals():
    table = Table(settings=BeamSettings(crews=3))
    players = [table.join(letter * 24) for letter in "ABC"]
    players[0].act(actions.Start())
    play_round(table, players, [537] * 3)
    story = players[0].view.says.lines["story"]
    assert worded(story) == "This round goes to: Otters, Puffins, Whales"


def test_the_thirteenth_is_seen_waiting_and_one_tap_seats_everyone_in_crews(table):
    players = [table.join(f"Guest {n}") for n in range(15)]
    [seen] = table.join().view.says.notices
    assert worded(seen.words) == "Waiting for a seat: Guest 12, Guest 13, Guest 14"
    [offered] = players[0].view.says.notices
    for action in next(offer for offer in offered.offers if offer.key == "crews").actions:
        assert players[0].act(action) is None
    assert sorted(player.crew for player in players[0].view.players) == [0] * 5 + [1] * 5 + [2] * 5


@pytest.mark.parametrize("shuffle", [False, True])
def test_a_game_needs_two_crews_and_the_host_can_even_them_out(shuffle):
    _, players = crews(4)
    for player in players:
        assert player.act(actions.JoinCrew(player.seat, 0)) is None
    assert players[0].act(actions.Start()) is Refusal.TOO_FEW_PLAYERS
    players[0].act(actions.DealCrews(shuffle))
    assert sorted(player.crew for player in players[0].view.players) == [0, 0, 1, 1]


def test_going_back_to_one_team_unseats_nobody_and_twelve_play():
    _, players = crews(15)
    players[0].act(actions.Adjust("crews", 1))
    players[0].act(actions.Start())
    assert [player.benched for player in players[0].view.players] == [False] * 12 + [True] * 3
    assert players[0].play.active == 12


def test_with_open_guesses_the_stage_has_each_crews_closest_and_a_crew_all_its_own():
    table, players = crews(4, house_rules=(HouseRule.OPEN_GUESSES,))
    tv = table.join()
    players[0].act(actions.Start())
    play_round(table, players, [500, 100, 900, 200])
    assert [guess.number for guess in tv.play.reveal.guesses] == [500, 200]
    assert [guess.number for guess in players[0].play.reveal.guesses] == [500, 900, 200]


@pytest.mark.parametrize(("answer", "seat"), [(0, 2), (1, 5)])
def test_someone_who_comes_under_an_absent_players_name_is_asked_who_they_are(answer, seat):
    table, players = crews(4)
    players[0].act(actions.Start())
    players[1].drop()
    new = table.join("guest 1")
    [notice] = new.view.says.notices
    assert (notice.key, new.act(*notice.offers[answer].actions)) == ("namesake", None)
    players[0].act(actions.AnswerClaim(2, True))
    assert new.view.me.seats == (seat,)


def test_a_latecomer_is_told_when_they_play():
    table, players = crews(2)
    players[0].act(actions.Start())
    assert worded(table.join("Late").view.says.own["hint"]) == "You join at the next round."


def test_a_one_seat_crew_that_never_aims_shows_nothing_of_its_guess():
    table, players = crews(2)
    players[0].act(actions.Start())
    table.wait_for("measure")
    players[1].guess(277)
    table.wait_for("reveal")
    assert [crew.beam.centre for crew in players[0].play.reveal.result.crews] == [0.5, 0.5]
