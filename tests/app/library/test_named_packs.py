"""A pack reaches everyone, or only those for whom it is chosen."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gritdesk.files.grit import read_grit, write_grit
from gritdesk.files.pack_file import pack_id, read_pack
from gritdesk.files.returned import Returned
from gritdesk.library import managing, packs
from gritdesk.library.database import Database
from gritdesk.library.review import Review
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.perform import on
from gritdesk_rules.content.authoring import keep_entries
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.entries import named
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.content.renames import Renames, noting_renames
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.content import Calling, Power
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of
from tests.support.paths import FIXTURES

CRITTERS = read_pack(b'name = "Critters"\nrules.scores.name_com = "Scrap"\n[[scores.powers]]\nname = "Gnaw"', "")
POWERS = read_pack(b'[[scores.powers]]\nname = "Burrow"', "Powers")
ANN, BEN, CY, PARTY = map(sample_id, ("Ann", "Ben", "Cy", "Party"))


def classes_using(power, *others):
    return read_pack(f'[[scores.classes]]\nname = "Mole"\npowers = ["{power}"]'.encode(), "Classes", others)


@pytest.fixture
def table(session):
    """Ann and Ben are in a party, and Cy is not."""
    for identity, name in ((ANN, "Ann"), (BEN, "Ben"), (CY, "Cy")):
        session.run(managing.add("Add", games()["scores"].create(identity, name, 1)))
    session.run(managing.add("Add", Party(id=PARTY, members=(ANN, BEN))))
    session.run(packs.install(session, CRITTERS))
    return session


def reached(session):
    scene = session.scene()
    everyone = map(scene.find, (ANN, BEN, CY, PARTY))
    return {each.id for each in everyone if scene.rules(each)[tables.NAMES["COM"]] == "Scrap"}


def offered(session, name):
    scene = session.scene()
    return {each for each in (ANN, BEN, CY, PARTY) if named(scene.about(scene.find(each)).catalog(Power), name)}


@pytest.mark.parametrize(
    ("chosen_for", "rules", "content"),
    [
        ([], set(), set()),
        ([ANN], {ANN}, {ANN, PARTY}),
        ([ANN, BEN], {ANN, BEN, PARTY}, {ANN, BEN, PARTY}),
        ([PARTY], {ANN, BEN, PARTY}, {ANN, BEN, PARTY}),
    ],
)
def test_a_pack_with_rules_reaches_those_for_whom_it_is_chosen(table, chosen_for, rules, content):
    table.run(packs.choose(CRITTERS, chosen_for, True))
    assert (reached(table), offered(table, "Gnaw")) == (rules, content)
    table.run(packs.choose(CRITTERS, chosen_for, False))
    assert (reached(table), offered(table, "Gnaw")) == (set(), set())


def test_a_pack_of_content_is_for_everyone_and_an_update_leaves_the_choice(table):
    table.run(packs.install(table, POWERS))
    table.run(packs.switch(CRITTERS, True))
    table.run(packs.install(table, CRITTERS.but(notes="Newer")))
    assert offered(table, "Burrow") == reached(table) == {ANN, BEN, CY, PARTY}


def test_a_chosen_pack_wins_over_a_later_one_for_everyone(table):
    table.run(packs.install(table, later := read_pack(b'rules.scores.name_com = "Fight"', "Later")))
    table.run(packs.switch(later, True))
    table.run(packs.choose(CRITTERS, [CY], True))
    assert reached(table) == {CY}


def test_an_action_picks_from_its_own_characters_packs(table):
    def note(who, scene):
        return who.but(notes=str(bool(named(scene.catalog(Power), "Gnaw"))))

    table.run(packs.choose(CRITTERS, [CY], True))
    for each in (ANN, CY):
        table.run(Request("Note", on(each, note)))
    assert [table.store.find(each).notes for each in (ANN, CY)] == ["False", "True"]


def test_a_file_has_the_packs_name_and_rules_and_comes_home_unchanged(table):
    table.run(packs.choose(CRITTERS, [CY], True))
    file = read_grit(write_grit(table.store.bundle(CY)))
    assert file.scene().rules(file.main)[tables.NAMES["COM"]] == "Scrap"
    assert sheet_of(file.main, file.scene()).game == f"Critters · {games()['scores'].name}"
    assert not Review(table).add(Returned("cy.grit", file)).differences
    assert not table.store.bundle(ANN).main.carried_rules


def test_removing_a_pack_changes_nobodys_numbers(table):
    table.run(packs.choose(CRITTERS, [CY], True))
    table.run(packs.remove(table, table.store.find(CRITTERS.id)))
    assert reached(table) == {CY}


def test_a_pack_brings_the_entries_that_it_refers_to_and_they_cannot_be_removed(table):
    table.run(packs.install(table, classes := classes_using("Gnaw", CRITTERS)))
    assert offered(table, "Gnaw") == set()
    table.run(packs.choose(classes, [CY], True))
    assert (offered(table, "Gnaw"), reached(table)) == ({CY}, set())
    with pytest.raises(Refusal, match=r"Gnaw is used by Mole \(class\) in Classes"):
        table.run(packs.remove(table, table.store.find(CRITTERS.id)))


def test_an_entry_of_ones_own_keeps_what_it_refers_to_when_that_pack_is_switched_off(table):
    table.run(packs.install(table, POWERS))
    written = [WrittenEntry(Calling(name="Mole", powers=["Burrow"]))]
    table.run(Request("Write", lambda scene: keep_entries(scene, OWN_PACK.id, written)))
    table.run(packs.switch(POWERS, False))
    assert ANN in offered(table, "Burrow")


def test_house_rules_move_into_a_new_pack(table):
    table.run(Request("Rule", on(CY, lambda who, _: who.but(house_rules={tables.NAMES["COM"].key: "Scrap"}))))
    table.run(packs.create(table, "Ours"))
    table.run(packs.take_house_rules(ours := table.store.find(pack_id("Ours")), CY))
    assert (reached(table), table.store.find(CY).house_rules) == ({CY}, {})
    table.run(packs.choose(ours, [ANN], True))
    assert reached(table) == {ANN, CY}
    with pytest.raises(Refusal, match="There is a pack called OURS already"):
        packs.create(table, "OURS")


def test_the_packs_of_an_earlier_library_still_reach_everyone(tmp_path):
    with closing(Database(Path(shutil.copy(FIXTURES / "v1" / "library.sqlite3", tmp_path)))) as database:
        session = Session(database)
        (pack,) = (each for each in packs.installed(session) if each.house_rules)
        rules = session.scene().rules(session.store.find(sample_id("The Soldier")))
        assert pack.house_rules.items() <= rules.overrides.items()


def test_renames_are_found_among_many_entries_that_are_much_alike():
    def version(prefix, cost):
        powers = (
            f'[[scores.powers]]\nname = "{prefix} {n}"\ndescription = "No. {n}"\ncost = {cost}' for n in range(300)
        )
        return read_pack("\n".join(powers).encode(), "Many")

    renames = noting_renames(version("Old", 1), version("New", 2), [Power]).addon(Renames).by_kind
    assert renames == {Power.kind: {f"old {n}": f"New {n}" for n in range(300)}}
