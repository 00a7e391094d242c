"""Setting an encounter up in the window."""

from gritdesk.library import managing
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party


def add_party(app, *names, tab="Encounter"):
    app.add(Party(id=managing.new_id(), name="Us", members=[sample_id(name) for name in names]), tab)


def begin(app, game, *names):
    add_party(app, *names)
    app.use_my_dice()
    app.click(f"Start an encounter of {app.session.games[game].name}")


def add_opponents(app, name, count=1):
    """Of a new kind, with the usual numbers."""
    app.click("Add opponents")
    app.type("How many", count)
    app.click("New opponent")
    app.type("Name", name)
    app.click("Save")


def pick_opponents(app, search, count=1):
    app.click("Add opponents")
    app.type("Search the bestiary", search)
    app.type("How many", count)
    app.click("Add")


def prepare(app, members, *opponents):
    add_party(app, *members, tab="Prepare")
    app.click("Prepare an encounter")
    for each in opponents:
        pick_opponents(app, *each)
