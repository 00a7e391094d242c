"""Libraries that exchange files, as the command line does it."""

from itertools import count

from gritdesk.files.archive import write_archive
from gritdesk.files.grit import write_grit
from gritdesk.files.returned import open_returned
from gritdesk.library import archiving, review, sending
from gritdesk.library.database import Database
from gritdesk.library.session import Request, Session
from gritdesk.render.job import Contents, print_job
from gritdesk_rules.actions.perform import on

_numbers = count(1)


def reviewed(session, path):
    """The review, and its one file."""
    whole = review.Review(session)
    (returned,) = [review.open_archive(path)] if path.suffix == ".zip" else open_returned(path, session.scene())
    return whole, whole.add(returned)


def take_in(session, path, prefer_file=False):
    whole, file = reviewed(session, path)
    session.run(whole.request(file.unattended(prefer_file)))
    return file


class Library:
    def __init__(self, folder):
        self.folder = folder
        self.session = Session(Database(folder / "library.sqlite3"), clock=lambda: 1e9 + 10 * next(_numbers), seed=1)
        self.session.database.rows("PRAGMA synchronous = OFF")

    def close(self):
        self.session.database.close()

    def __getitem__(self, identity):
        return self.session.store.find(identity)

    def add(self, *documents):
        self.session.run(Request("Add", lambda scene: [scene.put(each) for each in documents]))

    def act(self, identity, action, *arguments):
        self.session.run(Request("Act", on(identity, lambda each, scene: action(each, scene, *arguments)), identity))

    def change(self, identity, **changes):
        self.act(identity, lambda each, _: each.but(**changes))

    def send(self, identity, without=(), fresh=False):
        sources = [(sending.outgoing(self.session.store, identity), self.session.scene())]
        return self.write(print_job(sources, contents=Contents(frozenset(without), fresh)).bundles[0])

    def write(self, bundle):
        path = self.folder / f"{next(_numbers)}.grit"
        path.write_bytes(write_grit(bundle))
        sending.remember(self.session, [bundle])
        return path

    def archive(self, party=None):
        path = self.folder / f"{next(_numbers)}.zip"
        store = self.session.store
        gathered = archiving.campaign(store, self[party]) if party else archiving.whole_library(store)
        assert write_archive(path, gathered) == []
        sending.remember(self.session, [gathered])
        return path

    def take(self, path, prefer_file=False):
        return take_in(self.session, path, prefer_file)
