"""Nobody's absence stalls a room, and the host can keep order."""

import pytest

from desktop.engine.refusal import Refusal
from desktop.engine.room import acting, actions
from desktop.engine.room.view import Power
from desktop.language.phrases import worded
from desktop.net.protocol.admission import device_id
from tests.table import Remembering, Table, bank_of


def told(device):
    return [worded(notice.words) for notice in device.view.says.notices]


def test_only_those_present_are_dealt_in_and_one_who_returns_is_told(table):
    ada, bo, *_ = table.seat(4)
    bo.drop()
    ada.act(actions.Start())
    table.wait_for("measure")
    bo.connect()
    assert (ada.play.active, bo.view.me.acting, bo.guess(5)) == (3, None, Refusal.NOT_YOUR_TURN)
    assert told(bo) == ["This game began without you. You will play in the next one."]
    table.wait_for("aim")  # a step at which all are sent a view
    assert [len(told(device)) for device in table.devices] == [0, 1, 0, 0]


def test_group_after_group_plays_in_a_room_that_runs_itself_and_closes_its_tabs():
    table = Table(start_at=3)
    for group in range(6):
        players = [table.join(f"Guest {group}.{n}") for n in range(3)]
        for _ in range(5):
            table.wait_for("measure")
            assert [player.guess(537) for player in players] == [None] * 3
            table.wait_for("aim")
            assert [player.aim() for player in players] == [None] * 3
        table.wait_for("final")
        assert players[0].play.total == 3000
        for player in players:
            player.drop()


def test_a_game_that_all_have_left_gives_way_to_those_who_wait():
    table = Table(start_at=2)
    for player in table.seat(2):
        player.drop()
    newcomers = [table.join(name) for name in ("Cy", "Di")]
    table.wait(31)
    assert [(player.play.round, player.play.mine is not None) for player in newcomers] == [
        (1, True)
    ] * 2


def test_between_games_a_bot_and_then_an_absent_player_yield_to_someone_who_is_here(table):
    ada, bo, *_ = table.seat(11)
    ada.act(actions.AddBot())
    bo.drop()
    first = table.join("First")
    assert not any(player.bot for player in first.view.players)
    second = table.join("Second")
    assert (len(first.view.me.seats), len(second.view.me.seats)) == (1, 1)
    assert (bo.connect().view.me.watching, ada.view.queue) == ("full", ("Bo",))


def test_an_idle_tab_cannot_keep_the_controls_of_a_room_that_runs_itself():
    table = Table(start_at=3)
    table.join("Old tab")
    table.wait(30)
    new = table.join("New")
    assert [new.act(actions.TakeControls()), new.act(actions.Start())] == [None, None]


def test_nobody_takes_the_controls_while_the_rooms_own_window_is_there():
    table = Table(owner=device_id("token-of-device-0000"))
    window, bo, cy = table.join(), table.join("Bo"), table.join("Cy")
    window.act(actions.HandOver(bo.seat))
    bo.drop()
    table.wait(60)
    assert cy.act(actions.TakeControls()) is Refusal.NOT_HOST
    window.drop()
    table.wait(30)
    assert cy.act(actions.TakeControls()) is None


def test_a_room_that_runs_itself_waits_after_sleep_for_dead_connections_to_show():
    table = Table(start_at=3)
    ada, bo, _ = table.seat(3)
    table.clock.now += 600
    table.wait(8)
    bo.drop()
    table.wait(20)
    assert worded(ada.view.says.lines["paused_hint"]).endswith("Waiting for Bo.")
    bo.connect()
    assert (ada.view.paused, ada.view.phase) == (None, "card")


def test_a_resumed_room_names_who_is_missing():
    store = Remembering()
    table = Table(store=store)
    ada, *_ = table.start()
    table.restart(store.room)
    assert (
        worded(ada.connect().view.says.lines["paused_hint"])
        == "The game is back. Waiting for Bo, Милена."
    )


def test_a_round_whose_secrets_were_erased_is_asked_anew_and_no_old_move_lands_in_it():
    store = Remembering()
    table = Table(store=store)
    players = table.start_aiming([537] * 3)
    for player in players:
        player.aim()
    table.wait_for("measure")
    ada, step, asked = players[0], players[0].view.step, players[0].play.card.texts
    ada.guess(412)
    table.restart(acting.forgotten(store.room, table.moment))
    ada.connect()
    assert (ada.view.phase, ada.play.round, ada.play.total, ada.view.step > step) == (
        "card",
        2,
        600,
        True,
    )
    assert (ada.play.card.texts != asked, ada.play.mine.guessed) == (True, False)
    assert told(ada) == ["This round starts again. No finished round was lost."]


def test_another_player_is_asked_for_the_hosts_own_seat_and_the_controls_come_back(table):
    ada, bo, _ = table.start()
    seat, new = ada.seat, table.join()
    new.act(actions.ClaimSeat(seat))
    assert (bo.view.claims, bo.act(actions.AnswerClaim(seat, True))) == ((), Refusal.NOT_HOST)
    ada.drop()
    assert bo.act(bo.view.says.notices[0].offers[1].actions[0]) is None
    assert (new.view.me.seats, new.view.me.host) == ((seat,), True)
    assert told(ada.connect()) == ["Your seat has moved to another device."]


def test_someone_alone_gets_their_seat_back_on_a_new_phone(table):
    [ada] = table.start(1)
    ada.drop()
    new = table.join()
    new.act(actions.ClaimSeat(1))
    table.wait(29)
    assert new.view.me.seats == ()
    table.wait(2)
    assert (new.view.me.seats, new.view.me.host) == ((1,), True)


def test_a_claim_that_fails_says_why_for_as_long_as_that_holds(table):
    ada, bo, cy = table.seat(3)
    new, seat = table.join(), cy.seat
    new.act(actions.ClaimSeat(bo.seat)), ada.act(actions.Remove(bo.seat))
    assert told(new) == ["That seat is no longer in the room."]
    new.act(actions.ClaimSeat(seat)), ada.act(actions.AnswerClaim(seat, False))
    assert told(new) == ["You were not given that seat."]
    new.act(actions.ClaimSeat(seat)), ada.act(actions.AnswerClaim(seat, True))
    assert told(new) == []


@pytest.mark.parametrize(
    "way_in", [actions.Sit("Bo"), actions.AddPlayer("Bo"), actions.ClaimSeat(1)]
)
def test_a_guest_who_is_kept_out_stays_out_until_let_back_in(table, way_in):
    ada, bo = table.seat(2)
    ada.act(actions.Remove(bo.seat, keep_out=True))
    bo.reconnect()
    assert (bo.act(way_in), Power.SIT in bo.view.may, ada.view.kept_out) == (
        Refusal.NOT_NOW,
        False,
        1,
    )
    ada.act(actions.LetBackIn())
    assert bo.act(way_in) is None


def test_a_closed_room_seats_no_newcomer_until_it_is_opened(table):
    ada, bo = table.seat(2)
    ada.act(actions.CloseRoom(True))
    bo.reconnect()
    new = table.join("New")
    assert (bo.view.me.seats, new.act(actions.AddPlayer("Sly"))) == ((2,), Refusal.NOT_NOW)
    assert told(new)[0] == "The host has closed the room to newcomers, so you are watching."
    ada.act(actions.CloseRoom(False))
    assert new.view.me.seats == (3,)


def test_the_host_can_rename_a_player_in_mid_game_and_nobody_else_can(table):
    ada, bo, _ = table.start()
    assert bo.act(actions.Rename(ada.seat, "Rude")) is Refusal.NOT_HOST
    ada.act(actions.Rename(bo.seat, "Ada"))
    assert bo.view.names[bo.seat] == "Ada 2"


def test_start_is_not_offered_when_it_would_be_refused_and_the_reason_shows():
    table = Table(bank_of(5))
    ada, *_ = table.start()
    table.wait_for("reveal")
    ada.act(*next(offer for offer in ada.view.says.offers if offer.key == "doubt").actions)
    table.wait_for("final")
    assert (Power.START in ada.view.may, told(ada)) == (
        False,
        ["Too few questions for a game. Choose more packs."],
    )
