import pytest

from gritdesk.library import history, listing, managing
from gritdesk.library.database import Database
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions import common
from gritdesk_rules.actions.perform import on
from gritdesk_rules.dice.expression import roll_freely
from gritdesk_rules.games.dicepool.samples import duelist, soldier
from gritdesk_rules.model.errors import Refusal

SOLDIER = soldier()


def change(session, merge="", **fields):
    session.run(Request("Change", on(SOLDIER.id, lambda hero, _: hero.but(**fields)), SOLDIER.id, merge))


def names(session, search="", **options):
    return [row.name for row in listing.find_rows(session.database, search, **options)]


@pytest.fixture(autouse=True)
def with_soldier(session):
    session.run(managing.add("Add", SOLDIER))


def test_changes_and_the_undo_stack_survive_a_restart(session):
    change(session, exhaustion=3)
    again = Session(Database(session.database.path))
    assert again.store.find(SOLDIER.id).exhaustion == 3
    assert again.undo().label == "Change (The Soldier)"
    assert again.store.find(SOLDIER.id) == SOLDIER
    again.undo()
    assert names(again) == []
    again.redo()
    again.redo()
    assert again.store.find(SOLDIER.id).exhaustion == 3
    again.database.close()


def test_a_new_step_ends_redo(session):
    change(session, exhaustion=1)
    session.undo()
    change(session, exhaustion=2)
    with pytest.raises(Refusal, match="nothing to redo"):
        session.redo()


def test_typing_is_one_step_until_a_pause(session):
    for now, notes in ((0, "a"), (1, "ab"), (60, "abc")):
        session.clock = lambda now=now: now
        change(session, "notes", notes=notes)
    session.undo()
    assert session.store.find(SOLDIER.id).notes == "ab"
    session.undo()
    assert session.store.find(SOLDIER.id) == SOLDIER


def test_an_invalid_change_stores_nothing(session):
    with pytest.raises(Refusal, match="exhaustion"):
        change(session, exhaustion=-1)
    assert history.next_undo(session.database).label.startswith("Add")


def test_an_undone_roll_leaves_the_log_and_offers_its_dice(session):
    def roll(typed):
        outcome = session.run(Request("Roll", on(SOLDIER.id, lambda h, s: roll_freely(h, s, typed)), SOLDIER.id))
        return outcome.entries[0].lines[0].faces

    first = roll("9d20")
    session.undo()
    assert history.logged_steps(session.database, SOLDIER.id) == []
    assert roll("9d20+2") == first
    assert roll("9d20+2") != first


def test_undone_dice_stay_with_their_own_character(session):
    def roll(identity):
        outcome = session.run(Request("Roll", on(identity, lambda h, s: roll_freely(h, s, "9d20")), identity))
        return outcome.entries[0].lines[0].faces

    session.run(managing.add("Add", other := duelist()))
    first = roll(SOLDIER.id)
    session.undo()
    assert roll(other.id) != first
    assert roll(SOLDIER.id) == first


def test_undo_and_redo_tell_what_to_show(session):
    session.run(Request("Tire", on(SOLDIER.id, lambda hero, _: hero.but(exhaustion=1))))
    assert [session.undo().subject, session.undo().subject, session.redo().subject] == [SOLDIER.id, "", SOLDIER.id]


@pytest.mark.parametrize(("search", "found"), [("zolc", 1), ("ŻÓŁĆ 8", 1), ("dice pool", 2), ("%", 0), ("'", 0)])
def test_search_ignores_case_and_accents(session, search, found):
    session.run(managing.add("Add", duelist()))
    change(session, name="Żółć")
    assert len(names(session, search)) == found


def test_bin_and_restore(session):
    session.run(Request("Bin", on(SOLDIER.id, common.move_to_bin)))
    assert (names(session), names(session, binned=True)) == ([], ["The Soldier"])
    session.run(Request("Restore", on(SOLDIER.id, common.restore_from_bin)))
    assert session.store.find(SOLDIER.id) == SOLDIER


def test_a_duplicate_has_a_new_id(session):
    request = managing.duplicate(session.scene(), SOLDIER.id)
    session.run(request)
    assert session.store.find(request.subject).but(id=SOLDIER.id, name=SOLDIER.name) == SOLDIER
    assert names(session) == ["The Soldier", "The Soldier (copy)"]
