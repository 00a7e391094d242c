"""Files that travel between libraries are merged three ways."""

import json
import zipfile
from random import Random

import pytest

from gritdesk.files.share_code import code_of
from gritdesk.library import history, journal, managing, packs, sending
from gritdesk.library.session import Request
from gritdesk_rules.actions.party import end_round
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.combat import plans
from gritdesk_rules.compare.merge import Comparison
from gritdesk_rules.compare.origin import Verdict, checksum
from gritdesk_rules.content.authoring import keep_entries
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.pack_entries import OWN_PACK, pack_entries, with_entries
from gritdesk_rules.dice.expression import roll_freely
from gritdesk_rules.games.dicepool.content import Folk
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.data_changes import DataChange
from gritdesk_rules.model.documents import Pack, Party, PlannedLevel, Tracker
from gritdesk_rules.model.rows import row_named, row_type
from gritdesk_rules.sheet.omissions import Part
from tests.support.libraries import Library, reviewed

MARSHAL = sample_id("The Marshal")
US = sample_id("Us")
SAMPLE = next(each for each in games()["scores"].samples() if each.id == MARSHAL)
REFEREE = games()["scores"].referee


@pytest.fixture
def libraries(tmp_path):
    made = [Library(tmp_path / name) for name in ("gm", "player", "third")]
    made[0].add(SAMPLE.but(money=10), Party(id=US, name="Us", members=(MARSHAL,)))
    yield made
    for each in made:
        each.close()


@pytest.fixture
def gm(libraries):
    return libraries[0]


@pytest.fixture
def player(libraries, gm):
    libraries[1].take(gm.send(US))
    return libraries[1]


def add_item(who, _, name):
    return who.but(inventory=(*who.inventory, row_type(type(who), "inventory")(name=name)))


def change_item(who, _, name, changes):
    return who.but(inventory=tuple(each.but(**changes) if each.name == name else each for each in who.inventory))


def drop_item(who, _, name):
    return who.but(inventory=tuple(each for each in who.inventory if each.name != name))


def rewritten(path, *removed, **changes):
    data = json.loads(path.read_text("utf-8")) | changes
    path.write_text(json.dumps({key: value for key, value in data.items() if key not in removed}))
    return path


def lines(file):
    return [(each.label, each.ours, each.theirs, each.verdict) for each in file.differences]


def versions(library, identity=MARSHAL):
    steps = history.changing_steps(library.session.database, identity)
    return [managing.version_before(library.session, identity, each.id) for each in steps]


def test_the_players_rope_and_the_gms_award_both_stay(gm, player):
    player.act(MARSHAL, add_item, "Rope")
    gm.change(MARSHAL, level=5, money=60)
    assert lines(gm.take(player.send(US))) == [("Inventory: Rope", "", "× 1", Verdict.NEWER)]
    player.take(gm.send(MARSHAL))
    assert gm[MARSHAL] == player[MARSHAL]
    assert (gm[MARSHAL].level, gm[MARSHAL].money, gm[MARSHAL].inventory[-1].name) == (5, 60, "Rope")


def test_an_old_file_changes_nothing_even_if_it_is_preferred(gm):
    old = gm.send(MARSHAL)
    assert not gm.take(old).is_older
    gm.change(MARSHAL, money=60)
    gm.act(MARSHAL, drop_item, "Warrants")
    before = gm[MARSHAL]
    file = gm.take(old, prefer_file=True)
    assert (file.is_older, file.differences, gm[MARSHAL]) == (True, [], before)


def test_a_value_that_comes_back_is_a_change(gm, player):
    gm.change(MARSHAL, money=60)
    player.take(gm.send(MARSHAL))
    player.change(MARSHAL, money=10)
    gm.take(player.send(MARSHAL))
    assert gm[MARSHAL].money == 10


def test_two_who_reach_one_value_separately_have_both_changed_it(gm, player):
    gm.change(MARSHAL, money=20)
    gm.send(MARSHAL)
    gm.change(MARSHAL, money=30)
    player.change(MARSHAL, money=20)
    assert lines(gm.take(player.send(MARSHAL))) == [("Money", "30", "20", Verdict.CLASH)]


def test_a_clash_keeps_the_librarys_and_the_files_as_a_version_until_the_file_is_preferred(gm, player):
    gm.change(MARSHAL, money=60)
    player.change(MARSHAL, money=5, goals="Home")
    path = player.send(MARSHAL)
    gm.take(path)
    assert (gm[MARSHAL].money, gm[MARSHAL].goals, 5 in [each.money for each in versions(gm)]) == (60, "Home", True)
    count = len(versions(gm))
    assert lines(gm.take(path)) == [("Money", "60", "5", Verdict.DECLINED)]
    assert (gm[MARSHAL].money, len(versions(gm))) == (60, count)
    gm.take(path, prefer_file=True)
    assert (gm[MARSHAL].money, versions(gm)[0].money) == (5, 60)


def test_the_outcome_of_a_clash_goes_back_without_another(gm, player):
    gm.change(MARSHAL, money=60)
    player.change(MARSHAL, money=5)
    gm.take(player.send(MARSHAL))
    assert lines(player.take(gm.send(MARSHAL))) == [("Money", "5", "60", Verdict.NEWER)]


def test_a_library_that_never_had_the_common_version_merges_too(gm, player, libraries):
    player.change(MARSHAL, goals="Home")
    gm.change(MARSHAL, money=60)
    third = libraries[2]
    third.take(player.send(MARSHAL))
    assert lines(third.take(gm.send(MARSHAL))) == [("Money", "10", "60", Verdict.NEWER)]
    assert third[MARSHAL].goals == "Home"


def test_two_libraries_with_the_same_sample_merge(libraries):
    _, one, other = libraries
    for each in (one, other):
        each.add(SAMPLE)
    one.change(MARSHAL, money=1)
    other.change(MARSHAL, level=5)
    other.take(one.send(MARSHAL))
    assert (other[MARSHAL].money, other[MARSHAL].level) == (1, 5)


def test_a_file_edited_by_hand_is_a_change_in_any_library(gm, player):
    gm.change(MARSHAL, level=5)
    path = rewritten(gm.send(MARSHAL), money=99, notes="")
    for each in (gm, player):
        each.change(MARSHAL, goals="Home")
        each.take(path)
        assert (each[MARSHAL].money, each[MARSHAL].notes, each[MARSHAL].level, each[MARSHAL].goals) == (
            99,
            "",
            5,
            "Home",
        )


def test_fields_of_one_row_merge_and_a_removal_clashes_with_an_edit(gm, player):
    gm.act(MARSHAL, change_item, "Warrants", {"quantity": 2})
    player.act(MARSHAL, change_item, "Warrants", {"name": "Writs", "note": "Sealed"})
    gm.take(player.send(MARSHAL))
    row = row_named(gm[MARSHAL].inventory, "Writs")
    assert (row.quantity, row.note) == (2, "Sealed")
    player.act(MARSHAL, drop_item, "Writs")
    (difference,) = gm.take(player.send(MARSHAL)).differences
    assert (difference.removes, difference.verdict, row in gm[MARSHAL].inventory) == (True, Verdict.CLASH, True)


def test_changes_that_do_not_fit_together_are_left_and_the_rest_is_taken(gm, player):
    gm.change(MARSHAL, trackers=(Tracker(name="Ammo", value=1, maximum=9),))
    player.take(gm.send(MARSHAL))
    gm.change(MARSHAL, trackers=(Tracker(name="Ammo", value=1, maximum=3),))
    player.change(MARSHAL, trackers=(Tracker(name="Ammo", value=8, maximum=9),), money=1)
    gm.take(player.send(MARSHAL))
    assert (gm[MARSHAL].trackers[0].value, gm[MARSHAL].money) == (1, 1)
    assert 8 in [tracker.value for each in versions(gm) for tracker in each.trackers]


def test_what_was_left_out_or_freshened_is_no_change_even_after_a_stay_in_another_library(gm, libraries):
    gm.change(MARSHAL, hea=3, gm_notes="A spy.")
    before = gm[MARSHAL]
    path = gm.send(MARSHAL, without=("notes", "story", "inventory"), fresh=True)
    assert gm.take(path, prefer_file=True).differences == []
    guest = libraries[2]
    guest.take(path)
    assert (guest[MARSHAL].hea, guest[MARSHAL].notes) == (None, "")
    guest.change(MARSHAL, money=1)
    gm.take(guest.send(MARSHAL), prefer_file=True)
    assert gm[MARSHAL] == before.but(money=1)
    guest.take(gm.send(MARSHAL))
    assert (guest[MARSHAL].hea, guest[MARSHAL].notes) == (3, before.notes)


def test_notes_written_over_those_that_were_left_out_are_a_clash(gm):
    path = rewritten(gm.send(MARSHAL, without=("notes",)), notes="Mine")
    assert [each.verdict for each in gm.take(path).differences] == [Verdict.CLASH]


@pytest.mark.parametrize("origin", [{}, {"file_origin": "what is this"}], ids=["missing", "garbled"])
def test_a_file_without_an_origin_adds_and_does_more_only_when_asked(gm, origin):
    path = rewritten(gm.send(MARSHAL), "file_origin", money=99, notes="", goals="Home", inventory=[{"name": "Rope"}])
    gm.take(rewritten(path, **origin))
    who = gm[MARSHAL]
    assert (who.money, who.notes, who.goals) == (10, SAMPLE.notes, "Home")
    assert [each.name for each in who.plain_items] == ["Warrants", "Rope"]
    gm.take(path, prefer_file=True)
    assert (gm[MARSHAL].money, gm[MARSHAL].notes, [each.name for each in gm[MARSHAL].inventory]) == (99, "", ["Rope"])


def test_an_import_that_is_undone_can_be_made_again(gm, player):
    player.change(MARSHAL, money=5)
    path = player.send(MARSHAL)
    gm.take(path)
    gm.session.undo()
    gm.change(MARSHAL, goals="Home")
    gm.take(path)
    assert gm[MARSHAL].money == 5


def test_an_undo_after_sending_is_a_change(gm, player):
    gm.change(MARSHAL, money=60)
    player.take(gm.send(MARSHAL))
    gm.session.undo()
    player.take(gm.send(MARSHAL))
    assert player[MARSHAL].money == 10


def test_a_change_made_during_the_review_stays(gm, player):
    player.change(MARSHAL, money=5)
    whole, file = reviewed(gm.session, player.send(MARSHAL))
    gm.change(MARSHAL, goals="Home")
    gm.session.run(whole.request(file.unattended()))
    assert (gm[MARSHAL].money, gm[MARSHAL].goals) == (5, "Home")


def test_a_partys_rule_follows_a_member_who_travels_alone(gm, libraries):
    rule = next(each for each in games()["scores"].rules if isinstance(each.default, bool))
    alone = libraries[2]
    for rules in ({rule.key: not rule.default}, {rule.key: rule.default}, {}):
        gm.change(US, house_rules=rules)
        alone.take(gm.send(MARSHAL))
        assert alone[MARSHAL].house_rules == rules
        assert gm.take(alone.send(MARSHAL)).differences == []


def prepare(party, scene, name):
    party = plans.add_plan(party, scene, "scores")
    plan = plans.plans_of(party)[-1].id
    party = plans.change_plan(party, scene, plan, name=name)
    return plans.add_group(party, scene, plan, scene.catalog(REFEREE.opponent)[0], 1, f"Secret of {name}")


@pytest.mark.parametrize("prefer_file", [False, True])
def test_a_party_file_leaves_the_running_fight_and_its_notes_alone(gm, player, prefer_file):
    for library, name in ((gm, "Ambush"), (player, "Brawl")):
        library.act(US, prepare, name)
        library.act(US, plans.run_plan, "1")
    gm.change(US, notes="Private", round=4)
    player.change(US, name="We", round=2)
    before = gm[US]
    # As GritDesk 0.2.0 wrote it, with the fight.
    path = rewritten(player.send(US), "file_origin", addons=player[US].model_dump(mode="json")["addons"])
    gm.take(path, prefer_file)
    assert gm[US] == (before.but(name="We") if prefer_file else before)
    gm.take(player.send(US), prefer_file)
    assert gm[US].but(name="Us") == before


def test_archives_merge_by_character_prepared_encounter_and_pack_entry(gm, libraries):
    laptop = libraries[2]
    gm.add(with_entries(Pack(id=sample_id("pack"), name="Salt"), Folk, [Folk(name="Old")]))
    laptop.take(gm.archive())
    for library, name in ((gm, "Ambush"), (laptop, "Brawl")):
        library.act(US, prepare, name)
        library.act(
            sample_id("pack"),
            lambda pack, _, name: with_entries(pack, Folk, [*pack_entries(pack, Folk), Folk(name=name)]),
            name,
        )
    gm.change(MARSHAL, money=60)
    laptop.change(MARSHAL, gm_notes="A spy.")
    assert all(each.is_safe for each in gm.take(laptop.archive()).differences)
    laptop.take(gm.archive())
    for each in (gm, laptop):
        prepared = plans.plans_of(each[US])
        assert (sorted(plan.name for plan in prepared), len({plan.id for plan in prepared})) == (["Ambush", "Brawl"], 2)
        assert {folk.name for folk in pack_entries(each[sample_id("pack")], Folk)} == {"Old", "Ambush", "Brawl"}
        assert (each[MARSHAL].money, each[MARSHAL].gm_notes) == (60, "A spy.")
    assert gm.take(laptop.archive()).differences == []


def test_keeping_both_copies_what_differs_and_packs_too(gm, libraries):
    laptop = libraries[2]
    gm.add(with_entries(Pack(id=sample_id("pack"), name="Salt"), Folk, [Folk(name="Old")]))
    gm.session.run(Request("Own", lambda scene: keep_entries(scene, OWN_PACK.id, [WrittenEntry(Folk(name="Ours"))])))
    laptop.take(gm.archive())
    laptop.change(MARSHAL, money=777)
    laptop.act(sample_id("pack"), lambda pack, _: with_entries(pack, Folk, [Folk(name="New")]))
    laptop.session.run(
        Request("Own", lambda scene: keep_entries(scene, OWN_PACK.id, [WrittenEntry(Folk(name="Theirs"))]))
    )
    gm.session.run(reviewed(gm.session, laptop.archive())[0].keeping_both())
    stored = [gm[each] for kind in ("character", "party") for each in gm.session.store.ids_of_kind(kind)]
    assert sorted((each.name, getattr(each, "money", 0)) for each in stored) == [
        ("The Marshal", 10),
        ("The Marshal (copy)", 777),
        ("Us", 0),
    ]
    found = {
        each.name: (each.enabled, [folk.name for folk in pack_entries(each, Folk)])
        for each in packs.installed(gm.session)
    }
    assert (found["Salt"], found["Salt (copy)"]) == ((True, ["Old"]), (False, ["New"]))
    assert found["My content"] == (True, ["Ours", "Theirs"])


def test_journals_interleave_by_time_and_keep_their_rolls(gm, libraries):
    laptop = libraries[2]
    laptop.take(gm.archive())
    for week, library in enumerate((laptop, gm, laptop, gm, laptop), start=1):
        library.session.clock = lambda week=week: 2e9 + week * 7 * 86400
        library.session.run(journal.add_note(MARSHAL, f"week {week}"))
        library.act(MARSHAL, roll_freely, "3d6")
        if library is laptop:
            gm.take(laptop.archive())
    nights = journal.nights_of(gm.session.database, MARSHAL)
    assert [(each.recap["note"], each.rolls) for each in nights] == [([f"week {n}"], 1) for n in (5, 4, 3, 2, 1)]
    assert [each.time for each in history.logged_steps(gm.session.database, MARSHAL, 3)] == [
        2e9 + week * 7 * 86400 for week in (5, 5, 4)
    ]


def test_a_clock_set_back_does_not_merge_game_nights(gm):
    for time in (2e9, 2e9 - 30, 2e9 - 365 * 86400, 2e9 - 365 * 86400 + 60):
        gm.session.clock = lambda time=time: time
        gm.act(MARSHAL, roll_freely, "d6")
    assert [each.rolls for each in journal.nights_of(gm.session.database, MARSHAL)] == [2, 2]


def test_a_campaign_has_all_that_is_the_gms_and_nothing_of_other_tables(gm, libraries):
    gm.add(games()["dicepool"].samples()[0].but(notes="OTHER TABLE"))
    gm.session.run(journal.add_note(games()["dicepool"].samples()[0].id, "OTHER TABLE"))
    gm.act(US, prepare, "Ambush")
    gm.change(US, notes="Private")
    gm.session.run(journal.add_note(US, "We met."))
    path = gm.archive(US)
    with zipfile.ZipFile(path) as file:
        assert "GM's copy of the campaign Us" in file.read("GM ONLY.txt").decode()
        assert not any(b"OTHER TABLE" in file.read(name) for name in file.namelist())
    laptop = libraries[2]
    laptop.take(path)
    assert (laptop[US], laptop[MARSHAL]) == (gm[US], gm[MARSHAL])
    assert journal.nights_of(laptop.session.database, US)[0].recap["note"] == ["We met."]


def test_a_file_without_its_inventory_removes_no_item(gm, player):
    for each in (gm, player):
        each.act(MARSHAL, change_item, "Warrants", {"note": "Sealed"})
        (player if each is gm else gm).take(each.send(MARSHAL))
    before = player[MARSHAL]
    for action, *arguments in ((change_item, "Warrants", {"note": ""}), (drop_item, "Warrants")):
        gm.act(MARSHAL, action, *arguments)
        assert player.take(gm.send(MARSHAL, without=("inventory",)), prefer_file=True).differences == []
        assert player[MARSHAL] == before
    player.take(gm.send(MARSHAL))
    assert not player[MARSHAL].plain_items


def test_the_origin_has_no_checksum_of_a_secret_past_or_present(gm):
    for secret in ("Ada", "Bea", ""):
        gm.change(US, notes=secret)
        gm.change(MARSHAL, gm_notes=secret)
        text = gm.send(US).read_text("utf-8")
        assert checksum([SAMPLE.name]) in text and checksum(["Ada"]) not in text


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_a_character_who_is_built_anew_arrives_whole_beside_the_gms_change(libraries, game):
    gm, player, _ = libraries
    identity = sample_id("rebuilt")

    def rebuild(who, scene, level):
        return generate(game.create(identity, "", level), scene, Random(level)).but(player=who.player)

    gm.add(game.create(identity, "", 1))
    for level in (2, 7, 4):
        player.take(gm.send(identity))
        player.act(identity, rebuild, level)
        gm.change(identity, player=f"Ada {level}")
        assert all(each.verdict == Verdict.NEWER for each in gm.take(player.send(identity)).differences)
        assert (
            Comparison(gm[identity], player[identity].but(player=f"Ada {level}"), gm.session.scene()).differences == []
        )
        assert gm.take(gm.send(identity, without=tuple(Part), fresh=True), prefer_file=True).differences == []


def test_a_fight_goes_on_in_the_gms_other_library_and_comes_back(gm, libraries):
    laptop = libraries[2]
    gm.act(US, prepare, "Ambush")
    gm.act(US, plans.run_plan, "1")
    laptop.take(gm.archive(US))
    laptop.act(US, end_round)
    gm.take(laptop.archive(US))
    assert gm[US] == laptop[US] and (gm[US].round, REFEREE.is_running(gm[US])) == (2, True)
    laptop.act(US, REFEREE.end)
    gm.take(laptop.archive(US))
    assert not REFEREE.is_running(gm[US])


def test_an_entry_stored_without_the_keys_of_today_is_not_changed_by_being_written_again(gm, libraries):
    def describe(pack, _, name):
        folks = (each.but(description="New") if each.name == name else each for each in pack_entries(pack, Folk))
        return with_entries(pack, Folk, folks)

    laptop = libraries[1]
    pack = Pack(id=sample_id("Folks"), name="Folks", content={Folk.kind: ({"name": "Elf"}, {"name": "Orc"})})
    gm.add(pack)
    laptop.take(gm.archive())
    gm.act(pack.id, describe, "Elf")
    laptop.act(pack.id, describe, "Orc")
    assert [each.verdict for each in gm.take(laptop.archive()).differences] == [Verdict.NEWER]
    assert [each.description for each in pack_entries(gm[pack.id], Folk)] == ["New", "New"]


def test_planned_levels_merge_one_by_one_and_travel_in_a_code(gm, player):
    def planned(level, name):
        return PlannedLevel(level=level, changes=(DataChange(path=("picks", "a"), value=name),))

    gm.change(MARSHAL, level_plan=(planned(6, "Rally"), planned(7, "Breach")))
    player.change(MARSHAL, level_plan=(planned(5, "Drilled"), planned(7, "Dig in")))
    path = player.folder / "chat.txt"
    path.write_text(code_of(sending.outgoing(player.session.store, MARSHAL)))
    assert lines(gm.take(path)) == [
        ("The plan for level 7", "Breach", "Dig in", Verdict.CLASH),
        ("The plan for level 5", "", "Drilled", Verdict.NEWER),
    ]
    assert gm[MARSHAL].level_plan == (planned(5, "Drilled"), planned(6, "Rally"), planned(7, "Breach"))
