"""Kills a writing process at seeded moments. A program of its own, because forking beside Qt's threads is unsafe.

For each kill it prints: the actions that the writer reported finished, the count in the party, the count in
the member, the steps in the history, and whether the file is sound.
"""

import os
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from gritdesk.library import history
from gritdesk.library.database import Database
from gritdesk.library.session import Request, Session
from gritdesk_rules.core.game import sample_id

PARTY, MEMBER = sample_id("The Night Watch"), sample_id("The Constable")


def count_up(scene):
    """One action that changes two documents, over several pages of the file."""
    party = scene.find(PARTY)
    scene.put(party.but(round=party.round + 1))
    scene.put(scene.find(MEMBER).but(name=str(party.round), notes=Random(party.round).randbytes(3000).hex()))


def write_for_ever(path, pipe):
    session = Session(Database(path))
    while True:
        session.run(Request("Count", count_up))
        os.write(pipe, f"{session.store.find(PARTY).round - 1}\n".encode())


def main(path):
    random = Random(200)
    for _ in range(200):
        reading, writing = os.pipe()
        if (writer := os.fork()) == 0:
            try:
                write_for_ever(path, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as reports:
            first = reports.readline()
            time.sleep(random.uniform(0, 0.008))
            os.kill(writer, signal.SIGKILL)
            os.waitpid(writer, 0)
            finished = (first + reports.read()).split()[-1]
        with closing(Database(path)) as database:
            store, sound = Session(database).store, database.value("PRAGMA quick_check") == "ok"
            print(
                finished,
                store.load(PARTY).round - 1,
                store.load(MEMBER).name,
                history.next_undo(database).id - 1,
                int(sound),
                flush=True,
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
