from gritdesk.files.migrations import format_3
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.content import BOOK_ARMOR
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.table import identity


def test_a_character_of_format_2_keeps_every_number():
    old = {
        "id": identity(1),
        "game": "storygame",
        "abilities": {"Dexterity": 15},
        "typed": {"Ward": 7, "Plot Armor": 9},
        "plot_armor": 4,
        "armor": "chain mail",
        "shield": True,
        "weapons": [{"name": "Axe", "damage": "1d12", "bonus": 1}],
        "gear": [{"name": "Charm", "effects": [{"to": "Ward", "bonus": 2}]}],
        "inventory": [{"name": "Rope", "quantity": 2}],
        "talents": [{"name": "Blow", "uses": 3, "damage": "2d8"}],
        "spent": {"Blow": 1},
        "readied": "Blow",
        "guard": {"turns": 2, "rounds": 2},
        "guard_against": "Ogre",
    }
    who = StorygameCharacter.model_validate(format_3.upgrade("character", old))
    assert not who.model_extra
    assert [each.name for each in who.inventory] == ["Rope", "Axe", "Chain mail", "Shield", "Charm"]
    assert who.armor in BOOK_ARMOR and who.shield in BOOK_ARMOR
    assert (stats.defense(who, Ruleset()).value, stats.save(who, Ruleset(), "Ward").value) == (6, 9)
    assert (stats.readied(who).text, who.abilities[0].uses_left, stats.plot_armor(who)) == ("Blow +0 · 2d8", 2, 4)
    assert stats.status(who) == "Patient Guard against Ogre"
