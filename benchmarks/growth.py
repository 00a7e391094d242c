"""What a step costs in a character who holds a great deal."""

from random import Random

from benchmarks.measuring import milliseconds, p95, report
from gritdesk.library import managing
from gritdesk.library.database import Database
from gritdesk.library.home import database_path, home_folder
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.perform import on
from gritdesk_rules.model.rows import Item

STEPS = 200


def measure(session, title, **holdings):
    hero = session.games["dicepool"].create(managing.new_id(), "Hoarder", 1).but(**holdings)
    session.run(managing.add("Add", hero))

    def size():
        return session.database.value("PRAGMA page_count") * session.database.value("PRAGMA page_size")

    def step(number):
        request = Request("Pay", on(hero.id, lambda each, _: each.but(money=number)), hero.id)
        return milliseconds(lambda: session.run(request))

    before = size()
    times = [step(number) for number in range(1, STEPS + 1)]
    report(f"The library's growth for a step, {title}", (size() - before) / STEPS / 1000, 10, "kB")
    report("  storing it, 95th percentile", p95(times))


def run():
    session = Session(Database(database_path(home_folder())))
    random = Random(1)
    measure(session, "with no notes")
    measure(session, "with 1 MB of notes", notes=random.randbytes(500_000).hex())
    measure(session, "with 2,000 items", inventory=tuple(Item(name=random.randbytes(8).hex()) for _ in range(2000)))
    session.database.close()
