from random import Random

import pytest

from gritdesk.files.bundle import bundle_of
from gritdesk.files.grit import read_grit, write_grit
from gritdesk.files.opening import open_pack
from gritdesk.files.pack_file import bundled_packs, read_pack, write_pack
from gritdesk.files.returned import Returned
from gritdesk.library import managing, packs
from gritdesk.library.review import Review
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.content.entries import merged, named
from gritdesk_rules.content.pack_entries import pack_entries
from gritdesk_rules.content.pack_updates import updated
from gritdesk_rules.content.packs import all_entries, clashes, content_types
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import STANDARD, all_pairs, tier
from gritdesk_rules.games.dicepool.content import Folk, Gear, Technique
from gritdesk_rules.games.dicepool.samples import soldier
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from tests.support.paths import ROOT

EXAMPLE_PATH = ROOT / "docs" / "reference" / "example-pack.toml"
TEXT = EXAMPLE_PATH.read_text("utf-8")
EXAMPLE = read_pack(TEXT.encode(), "")
(STARTER,) = bundled_packs().values()


def test_the_example_has_every_kind_and_survives_export():
    assert {type(each) for each in all_entries(EXAMPLE, games())} == set(content_types(games()))
    assert read_pack(write_pack(EXAMPLE), "") == EXAMPLE


def test_case_spaces_bom_and_crlf_make_no_difference():
    typed = TEXT
    for old, new in (
        ('"d8"', '"D8"'),
        ('"Agility + Instinct"', '" instinct+AGILITY "'),
        ("[[dicepool.folks]]", "[[DicePool.Folks]]"),
        ('name = "Saltborn"', 'Name = "  Saltborn "'),
        ("Constitution = 1 }", '" constitution" = 1 }'),
        ("hit_points", '"Hit Points"'),
        ('mode = "hardcore"', 'MODE = " Hardcore"'),
        ('"COM + CHA"', '"com+cha"'),
        ("cost = 3", "Cost = 3"),
        ("\n", "\r\n"),
    ):
        typed = typed.replace(old, new)
    assert read_pack(typed.encode("utf-8-sig"), "") == read_pack(typed.encode("utf-16"), "") == EXAMPLE


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        (
            "Agility + Instinct",
            "Agilty + Instinct",
            "technique 'Feint Master': no attribute 'Agilty'; did you mean Agility?",
        ),
        ('die = "d8"', 'die = "d7"', "weapon or armor 'Cutlass': die: there is no die 'd7'"),
        ("ignores", "ignore", "class 'Whaler': no field 'ignore'; did you mean ignores?"),
        ("prevent", "prevents", "rules: horror: no rule 'prevents'; did you mean prevent?"),
        ("prevent = 3", "prevent = 300", "Cost to prevent death must be a whole number from 0 to 20"),
        ('["Sea legs"]', '["Sea leg"]', "class 'Bosun': no power 'Sea leg'; did you mean Sea legs?"),
        ("COM + CHA", "COM + LUCK", "class 'Bosun': formula: there is no score 'LUCK'"),
        ("version = 3", "version = 4", "newer GritDesk"),
        ("Salt and Iron", "GritDesk Starter", "is GritDesk's own"),
        ('name = "Pilot"', "name = Pilot", "not valid TOML"),
        ('name = "Pilot"', "name = “Pilot”", "curly"),
        ("version = 3", "x = " + "[" * 70 + "]" * 70, "more than 64 deep"),
        ("version = 3", "x." * 100_000 + "x = 1", "more than 64 deep"),
        ("version = 3", "#" * 20_000_000, "20 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_the_file_the_entry_and_the_cause(tmp_path, old, new, error):
    (path := tmp_path / "sea.toml").write_text(TEXT.replace(old, new), "utf-8")
    with pytest.raises(Refusal) as refusal:
        open_pack(path)
    assert str(refusal.value).startswith(f"{path}: ") and error in str(refusal.value)


def test_check_reads_packs_and_reports_clashes(cli, tmp_path):
    (other := tmp_path / "other.toml").write_text('rules.horror.prevent = 5\n[[dicepool.folks]]\nname = "saltborn"')
    status, output, _ = cli("check", EXAMPLE_PATH, other)
    assert (status, output.count("clash: Salt and Iron and other differ on")) == (0, 2)
    assert list(clashes([STARTER, EXAMPLE], games())) == []


def test_the_starter_leaves_no_list_empty_and_makes_legal_characters(session):
    scene = session.scene()
    assert read_pack(write_pack(STARTER), "").content == STARTER.content
    empty = [model.kind for model in content_types(games()) if not scene.catalog(model)]
    assert empty == []
    covered = {pair for each in scene.catalog(Technique) if each.combat for pair in each.pairs}
    assert covered >= {pair for pair in all_pairs(STANDARD) if tier(pair) == 2}
    assert len({(each.type, each.die) for each in scene.catalog(Gear)}) == 12
    assert all(len(scene.catalog(game.referee.opponent)) >= 12 for game in games().values())
    for game in games().values():
        for level in game.levels:
            session.run(request := managing.create(game, "Anyone", level, Random(level)))
            assert not [each for each in session.scene().problems(session.store.find(request.subject)) if each.counts]


@pytest.fixture
def sailor(session):
    session.run(packs.install(session, EXAMPLE))
    session.run(packs.switch(EXAMPLE, True))
    folk = named(session.scene().catalog(Folk), "Saltborn")
    session.run(managing.add("Add", hero := soldier().but(folk=folk)))
    return hero


def mode(scene, hero):
    return scene.rules(scene.latest(hero))[tables.MODE]


def test_a_pack_switches_off_and_the_starter_too(session, sailor):
    assert mode(session.scene(), sailor) == "hardcore"
    for pack in (EXAMPLE, STARTER):
        session.run(packs.switch(pack, False))
    assert (mode(session.scene(), sailor), merged(session.scene().catalog(Folk))) == ("heroic", ())
    session.undo()
    assert session.scene().catalog(Folk) == pack_entries(STARTER, Folk)


def test_a_character_loses_nothing_without_the_pack(session, sailor):
    elsewhere = read_grit(write_grit(bundle_of(sailor, session.scene(), session.store.picture)))
    assert (mode(elsewhere.scene(), sailor), elsewhere.main.folk) == ("hardcore", sailor.folk)
    assert not Review(session).add(Returned("sailor.grit", elsewhere)).differences
    session.run(packs.remove(session, EXAMPLE))
    assert (mode(session.scene(), sailor), session.store.find(sailor.id).folk) == ("hardcore", sailor.folk)


def test_a_changed_pack_offers_an_update(session, sailor):
    assert updated(sailor, session.scene()) == (sailor, [])
    session.run(packs.install(session, read_pack(TEXT.replace("Constitution = 1 }", "Agility = 1 }").encode(), "")))
    assert session.store.find(sailor.id) == sailor
    after, changes = updated(sailor, session.scene())
    assert after.folk.bonuses == {"Agility": 1} and changes[0].startswith("Saltborn (folk), ")
    assert changes[0].endswith(": Constitution 1 → Agility 1")


@pytest.mark.parametrize(
    ("written", "follows"),
    [
        (
            'name = "Tideborn"\nbonuses = { Constitution = 1 }\ndescription = "Never more than a day from the sea."',
            True,
        ),
        ('name = "Tideborn"\nbonuses = { Agility = 1 }\nformerly = "saltborn"', True),
        ('name = "Tideborn"\nbonuses = { Agility = 1 }', False),
    ],
    ids=["plainly the same", "stated", "another"],
)
def test_a_renamed_entry_is_followed_through_later_versions(session, sailor, written, follows):
    text = f'name = "Salt and Iron"\n[[dicepool.folks]]\n{written}'
    for version in (text, text.replace("Tideborn", "Deepborn").replace('formerly = "saltborn"', "")):
        session.run(packs.install(session, read_pack(version.encode(), "")))
    assert updated(sailor, session.scene())[0].folk.name == ("Deepborn" if follows else "Saltborn")


def test_the_layers_of_house_rules(session, sailor):
    party = games()["horror"].samples()[-1].but(members=(sailor.id,), house_rules={tables.BLOCK[4].key: 3})
    found = [session.scene().rules(sailor)[tables.BLOCK[4]]]
    session.run(Request("Rule", on(sailor.id, lambda hero, _: hero.but(house_rules={tables.BLOCK[4].key: 2}))))
    found.append(session.scene().rules(session.store.find(sailor.id))[tables.BLOCK[4]])
    session.run(managing.add("Add", party))
    assert [*found, session.scene().rules(session.store.find(sailor.id))[tables.BLOCK[4]]] == [0, 2, 3]
