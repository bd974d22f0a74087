from collections import Counter

import pytest
from msgspec.structs import replace

from desktop.engine.beam import scoring, viewing
from desktop.engine.room import acting, checkpoint, succession, tickets
from desktop.engine.room.open_step import OpenStep
from desktop.engine.room.roster import Roster
from desktop.engine.room.view_filter import ViewFilter
from desktop.net.protocol import following
from desktop.net.protocol.meeting import Meeting
from desktop.net.protocol.running_room import RunningRoom
from desktop.store.rooms.saved import Saver
from tests.sim.__main__ import main
from tests.sim.auditor import Broken
from tests.sim.run import EVENINGS, group_after_group, one_host, several_hosts, simulate

FAULTS = {
    *("delay", "repeat", "drop", "cut", "sleep", "kill between a save and its send", "vanish"),
    *("in crews", "about us", "open guesses", "lesson"),
    *("host dies", "heir dies", "host is cut off", "heir is cut off", "split", "host goes home"),
    *("takeover", "heir steps back", "host yields"),
}


def test_a_hundred_evenings_survive_a_bad_network_and_dying_hosts():
    assert sum(map(simulate, range(100)), Counter()).keys() >= FAULTS


def test_an_evening_whose_players_all_left_in_mid_game_has_lost_no_round():
    assert simulate(333)["host dies"] == 1


def test_a_seed_plays_out_the_same_way_every_time():
    assert [simulate(seed) for seed in range(4)] == [simulate(seed) for seed in range(4)]


def saving_only_a_new_step(monkeypatch):
    commit = RunningRoom.commit

    def lazily(live, now, meanwhile=None):
        live._must_save &= live.draft.step != live.committed.step
        commit(live, now, meanwhile)

    monkeypatch.setattr(RunningRoom, "commit", lazily)


def not_knowing_a_repeat(monkeypatch):
    act = acting.act

    def forgetful(room, device, id, *rest):
        known = room.roster.device(device)
        return act(room, device, id + "'" if known and id in known.accepted else id, *rest)

    monkeypatch.setattr(acting, "act", forgetful)


def showing_everyone_the_first_seat(monkeypatch):
    seat_at = OpenStep.seat_at

    def first_seat(now, device):
        own = seat_at(now, device)
        return now.room.roster.seats[0].id if own and not now.acting_at(device) else own

    monkeypatch.setattr(OpenStep, "seat_at", first_seat)


def letting_a_late_move_land(monkeypatch):
    act = acting.act
    monkeypatch.setattr(
        acting,
        "act",
        lambda room, device, id, _step, *rest: act(room, device, id, room.step, *rest),
    )


def dropping_the_last_guess_to_arrive(monkeypatch):
    score = scoring.score

    def short_of_one(scale, answer, active, guesses, *rest):
        return score(scale, answer, active, guesses[:-1], *rest)

    monkeypatch.setattr(scoring, "score", short_of_one)


def recording_after_the_save(monkeypatch):
    save = Saver.save

    def room_first(saver, room, result, meanwhile):
        save(saver, room, None, None)
        return save(saver, room, result, meanwhile)

    monkeypatch.setattr(Saver, "save", room_first)


def showing_every_crew_the_first_crews_beacon(monkeypatch):
    crews_view = viewing.Views._crews_view

    def with_the_first_beacon(views, crew):
        return replace(crews_view(views, crew), beacon=crews_view(views, views._any_crew()).beacon)

    monkeypatch.setattr(viewing.Views, "_crews_view", with_the_first_beacon)


def dealing_in_the_absent(monkeypatch):
    table = Roster.table

    def with_everyone(roster, practice=False, dealt_in=()):
        return table(roster, practice, tuple(seat.id for seat in roster.players))

    monkeypatch.setattr(Roster, "table", with_everyone)


def giving_every_player_the_first_ones_words(monkeypatch):
    as_sent = ViewFilter.as_sent

    def as_the_first(views, unworded, says):
        parted = as_sent(views, unworded, says)
        return replace(parted, own=vars(views).setdefault("first", parted.own))

    monkeypatch.setattr(ViewFilter, "as_sent", as_the_first)


def sending_the_heir_the_open_round(monkeypatch):
    monkeypatch.setattr(acting, "forgotten", lambda room, _: replace(room, forgotten=True))


def sending_a_checkpoint_for_every_move(monkeypatch):
    edition = checkpoint.edition
    monkeypatch.setattr(checkpoint, "edition", lambda room: (edition(room), room.state))


def sending_no_checkpoint_at_a_reveal(monkeypatch):
    edition = checkpoint.edition
    monkeypatch.setattr(
        checkpoint, "edition", lambda room: edition(replace(room, step=room.playing))
    )


def showing_the_heir_the_old_token(monkeypatch):
    for module in (tickets, following):
        monkeypatch.setattr(module, "token_for", lambda token, *_: token)


def refusing_every_ticket(monkeypatch):
    monkeypatch.setattr(tickets, "redeemed", lambda room, *_: room)


def giving_a_lesson_to_any_heir(monkeypatch):
    monkeypatch.setattr(
        succession, "_fittest", lambda room, _: next(iter(room.succession.volunteers), None)
    )


def never_yielding(monkeypatch):
    monkeypatch.setattr(Meeting, "hear", lambda *_: None)


@pytest.mark.parametrize(
    ("plant", "promise", "evening"),
    [
        (saving_only_a_new_step, "lost", one_host),
        (not_knowing_a_repeat, "twice", one_host),
        (showing_everyone_the_first_seat, "leak", one_host),
        (letting_a_late_move_land, "late", one_host),
        (dropping_the_last_guess_to_arrive, "score", one_host),
        (recording_after_the_save, "record", one_host),
        (showing_every_crew_the_first_crews_beacon, "leak", one_host),
        (dealing_in_the_absent, "absent", group_after_group),
        (giving_every_player_the_first_ones_words, "words", one_host),
        (sending_the_heir_the_open_round, "leak", several_hosts),
        (sending_a_checkpoint_for_every_move, "leak", several_hosts),
        (sending_no_checkpoint_at_a_reveal, "lost", several_hosts),
        (showing_the_heir_the_old_token, "leak", several_hosts),
        (giving_a_lesson_to_any_heir, "leak", several_hosts),
        (refusing_every_ticket, "seat", several_hosts),
        (never_yielding, "two rooms", several_hosts),
    ],
)
def test_the_simulator_finds_a_planted_bug(plant, promise, evening, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Broken) as found:
        for seed in range(200):
            if EVENINGS[seed % len(EVENINGS)] is evening:
                simulate(seed)
    assert found.value.promise == promise
    assert f"--first {seed} " in found.value.__notes__[0]


def test_the_command_prints_a_failing_seed_and_exits_1(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["sim", "--first", "1", "--seeds", "1"])
    assert main() == 0
    monkeypatch.setattr(acting, "act", lambda *_: 1 / 0)
    assert main() == 1
    assert "Failed seeds: 1" in capsys.readouterr().out
