import sqlite3
import sys
from threading import Event

import pytest

from desktop.store.database import Database
from desktop.store.overlap import overlap


def test_the_work_is_done_while_the_disk_syncs_and_both_are_over_at_the_end():
    worked, order = Event(), []
    overlap(lambda: order.append(worked.wait(30)), worked.set)
    assert order == [True]


def test_threads_take_short_turns_only_while_the_work_goes_on():
    usual, during = sys.getswitchinterval(), []
    overlap(lambda: None, lambda: during.append(sys.getswitchinterval()))
    assert during[0] < usual / 10
    assert sys.getswitchinterval() == pytest.approx(usual, rel=0.01)


def test_a_sync_that_fails_is_its_callers_to_deal_with():
    def sync():
        raise sqlite3.OperationalError

    with pytest.raises(sqlite3.OperationalError):
        overlap(sync, lambda: None)


def test_a_fault_in_the_work_does_not_cost_the_commit(tmp_path):
    database = Database(tmp_path / "a.sqlite", [["CREATE TABLE scores (points)"]])
    assert database.write(("INSERT INTO scores VALUES (600)", ()), meanwhile=lambda: 1 / 0)
    database.close()
    assert database.read("SELECT points FROM scores") == [(600,)]
    database.close()
