"""Importing a pack of 5,000 entries, and updating it to a version in which every one is renamed."""

import time
from contextlib import closing

from benchmarks.measuring import report
from gritdesk.files.pack_file import read_pack
from gritdesk.library import packs
from gritdesk.library.database import Database
from gritdesk.library.home import database_path, home_folder
from gritdesk.library.session import Session
from gritdesk_rules.content.packs import changes_between

KINDS = {"scores.powers": 2000, "scores.gear": 2000, "scores.weapons": 1000}


def version(name, entry_name, effect):
    entries = (
        f'[[{kind}]]\nname = "{entry_name} {number}"\ndescription = "Number {number}."\neffects = ["{effect}"]'
        for kind, count in KINDS.items()
        for number in range(count)
    )
    return "\n".join((f'name = "{name}"', *entries)).encode()


def seconds_to_take(session, text):
    """As the window does it, which lists the changes first."""
    start = time.process_time()
    pack = read_pack(text, "")
    if old := session.store.find(pack.id):
        changes = list(changes_between(old, packs.as_installed(session, pack), session.games))
        assert len(changes) >= sum(KINDS.values())
    session.run(packs.install(session, pack))
    return time.process_time() - start


def run():
    with closing(Database(database_path(home_folder()))) as database:
        session = Session(database)
        importing = seconds_to_take(session, version("Large", "Old", "+1 REA"))
        updating = seconds_to_take(session, version("Large", "New", "+2 REA"))
    report("Import of a pack of 5,000 entries", importing, unit="s")
    report("  its update, with all renamed and changed, against that", updating / importing, 3, "×")
