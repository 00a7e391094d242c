"""The store keeps some answers between clicks, and skips rows that stay the same. Neither may go stale."""

from contextlib import closing, suppress
from functools import partial
from random import Random

import pytest

from gritdesk.files.pack_file import read_pack
from gritdesk.library import history, listing, managing, packs
from gritdesk.library.database import Database
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.perform import on
from gritdesk_rules.content.entries import named
from gritdesk_rules.dice.expression import roll_freely
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal

POWERS = read_pack(b'[[scores.powers]]\nname = "Burrow"', "Powers")
ANN, BEN, CY, PARTY = map(sample_id, ("Ann", "Ben", "Cy", "Party"))


def is_offered(scene):
    return bool(named(scene.catalog(Power), "Burrow"))


def change(session, identity, **fields):
    session.run(Request("Change", on(identity, lambda each, _: each.but(**fields))))


@pytest.fixture
def table(session):
    for identity, name in ((ANN, "Ann"), (BEN, "Ben"), (CY, "Cy")):
        session.run(managing.add("Add", games()["scores"].create(identity, name, 1)))
    session.run(managing.add("Add", Party(id=PARTY, members=(ANN, BEN))))
    return session


def test_the_catalog_follows_a_pack_through_undo_and_redo(session):
    assert not is_offered(session.scene())
    session.run(packs.install(session, POWERS))
    assert is_offered(session.scene())
    session.undo()
    assert not is_offered(session.scene())
    session.redo()
    assert is_offered(session.scene())


def test_the_catalog_follows_a_pack_from_another_program(session):
    assert not is_offered(session.scene())
    with closing(Database(session.database.path)) as database:
        other = Session(database)
        other.run(packs.install(other, POWERS))
    session.look_for_outside_changes()
    assert is_offered(session.scene())


def test_a_refused_action_leaves_nothing_of_its_pack(session):
    def refused(scene):
        scene.put(POWERS)
        assert is_offered(scene)
        assert not is_offered(scene.before())
        raise Refusal("No.")

    with pytest.raises(Refusal):
        session.run(Request("Install", refused))
    assert not is_offered(session.scene())


def test_the_stored_members_follow_the_party(table):
    def in_the_party():
        return {each for each in (ANN, BEN, CY) if listing.party_of(table.database, each) == PARTY}

    change(table, PARTY, round=2)
    assert in_the_party() == {ANN, BEN}
    change(table, PARTY, members=(BEN, CY))
    assert in_the_party() == {BEN, CY}
    change(table, PARTY, members=())
    assert in_the_party() == set()
    table.undo()
    assert in_the_party() == {BEN, CY}
    change(table, PARTY, binned=True)
    assert in_the_party() == set()


def test_search_follows_new_notes_and_a_new_name(table):
    def found(text):
        return [row.name for row in listing.view_rows(table.database, listing.View(search=text), 9)]

    change(table, ANN, notes="Owes the ferryman.")
    assert found("ferryman") == ["Ann"]
    change(table, ANN, notes="Owes the miller.")
    assert (found("miller"), found("ferryman")) == (["Ann"], [])
    change(table, ANN, name="Zoe")
    assert (found("Zoe"), found("Ann")) == (["Zoe"], [])


@pytest.mark.parametrize("limit", [1, 4])
def test_a_log_that_is_read_again_is_the_whole_log(table, limit):
    def roll(identity):
        table.run(Request("Roll", on(identity, lambda each, scene: roll_freely(each, scene, "d6")), identity))

    def import_a_step():
        lowest = table.database.value("SELECT min(0, min(id)) FROM steps")
        second = history.logged_steps(table.database, ANN, 2)[-1]
        table.database.write(history.inserting(second._replace(id=lowest - 1), {}, [ANN]))

    random = Random(1)
    changes = [partial(roll, ANN), partial(roll, ANN), partial(roll, CY), table.undo, table.redo]
    known = []
    for number in range(300):
        for each in random.choices(changes, k=random.choice((1, 1, 2))):
            with suppress(Refusal):
                each()
        if number > 280:
            import_a_step()
        known = history.logged_steps_again(table.database, ANN, limit, known)
        assert known == history.logged_steps(table.database, ANN, limit)
    assert len(known) == limit
