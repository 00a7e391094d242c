"""A clock that is set back leaves the time that a poison has to run as it was."""

import time
from contextlib import closing

import pytest

from gritdesk.library import history, managing
from gritdesk.library.database import Database
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.horror.character import Track
from tests.killing import MEMBER

START = 1_800_000_000
DAY = 86_400


@pytest.fixture
def clocks(monkeypatch):
    now = {"wall": START, "steady": 50}
    monkeypatch.setattr(time, "time", lambda: now["wall"])
    monkeypatch.setattr(time, "monotonic", lambda: now["steady"])
    return now


def poison(who, scene):
    return who.with_addon(who.addon(Track).but(weak_until=scene.now + 1800))


@pytest.fixture
def poisoned(tmp_path, clocks):
    with closing(Database(tmp_path / "library.sqlite3")) as database:
        session = Session(database)
        session.run(managing.add_samples(session.games))
        session.run(Request("Poison", on(MEMBER, poison)))
        yield session


def time_left(session):
    session.pass_deadlines()
    return session.store.find(MEMBER).addon(Track).weak_until - session.clock()


def test_while_the_app_runs(poisoned, clocks):
    clocks.update(wall=START + 600 - DAY, steady=650)
    assert [time_left(poisoned), time_left(poisoned), time_left(Session(poisoned.database))] == [1200] * 3
    assert history.next_undo(poisoned.database).label.startswith("Poison")


def test_while_it_is_closed(poisoned, clocks):
    clocks.update(wall=START + 600, steady=650)
    assert time_left(poisoned) == 1200
    clocks.update(wall=START - DAY, steady=3)
    assert [time_left(Session(poisoned.database)) for _ in range(2)] == [1200, 1200]


def test_a_poison_taken_just_after_it_lasts_its_whole_time(poisoned, clocks):
    clocks.update(wall=START - DAY)
    poisoned.run(Request("Poison", on(MEMBER, poison)))
    assert time_left(poisoned) == 1800
