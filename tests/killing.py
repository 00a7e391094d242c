"""Kills a writing process at seeded moments. A program of its own, because forking beside Qt's threads is unsafe.

    python -m tests.killing [KILLS]

It exits 0 if after every kill the file was sound, and held every finished action and no half of one.
"""

import os
import signal
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from gritdesk.library import history, managing, search
from gritdesk.library.database import Database
from gritdesk.library.integrity import damage_in
from gritdesk.library.session import Request, Session
from gritdesk_rules.games.interface import sample_id

PARTY = sample_id("The Night Watch")
MEMBER = sample_id("The Constable")
KILLS_A_LIBRARY = 25  # each check reads the whole history
LONG_NOTES = Random(0).randbytes(10_000).hex()  # long enough to be stored in pieces


def count_up(scene):
    """One action that changes two documents, over several pages of the file."""
    party = scene.find(PARTY)
    scene.put(party.but(round=party.round + 1))
    scene.put(scene.find(MEMBER).but(name=str(party.round), notes=f"{LONG_NOTES} {party.round}"))


def write_for_ever(path, pipe, random):
    """With the chores of an idle window between the actions."""
    session = Session(Database(path))
    while True:
        session.run(Request("Count", count_up))
        os.write(pipe, f"{session.store.find(PARTY).round - 1}\n".encode())
        if random.random() < 0.2:
            search.catch_up(session.database)
            session.database.checkpoint()


def kill_a_writer(path, random):
    """Gives the number of the last action that it reported finished."""
    reading, writing = os.pipe()
    if (writer := os.fork()) == 0:
        try:
            write_for_ever(path, writing, random)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as reports:
        first = reports.readline()
        time.sleep(random.uniform(0, 0.008))
        os.kill(writer, signal.SIGKILL)
        os.waitpid(writer, 0)
        return int((first + reports.read()).split()[-1])


def check(path, finished):
    """True if the kill fell between an action's commit and its report."""
    with closing(Database(path)) as database:
        store = Session(database).store
        steps = history.next_undo(database).id - 1
        assert not damage_in(path)
        assert store.load(PARTY).round - 1 == int(store.load(MEMBER).name) == steps
        assert store.load(MEMBER).notes == f"{LONG_NOTES} {steps}"
        assert finished <= steps <= finished + 1
    return steps > finished


def main(kills):
    random = Random(200)
    unreported = 0
    for first in range(0, kills, KILLS_A_LIBRARY):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "library.sqlite3")
            with closing(Database(path)) as database:
                session = Session(database)
                session.run(managing.add_samples(session.games))
            for _ in range(min(KILLS_A_LIBRARY, kills - first)):
                unreported += check(path, kill_a_writer(path, random))
    print(f"{kills} kills, nothing lost; {unreported} fell between a commit and its report")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
