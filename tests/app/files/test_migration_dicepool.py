"""A dice-pool character of format 2 keeps its gear, wear, techniques and numbers."""

import json

import pytest

from gritdesk.files.grit import read_grit
from gritdesk_rules.games.dicepool.character import Foe
from gritdesk_rules.games.dicepool.game import GAME
from gritdesk_rules.model.errors import Refusal
from tests.support.paths import ROOT

STORED = ROOT / "tests" / "fixtures" / "v2" / "character.grit"


def opened(**changes):
    bundle = read_grit(json.dumps(json.loads(STORED.read_bytes()) | changes).encode())
    return bundle.main, bundle.scene()


def test_gear_becomes_rows_after_the_plain_items_with_its_wear():
    gear = [
        {"name": "Axe", "die": 8, "worn_to": 6, "equipped": True, "rune": "fire"},
        {"name": "Club", "die": 4, "worn_to": 4, "equipped": True},
        {"name": "Mail", "type": "armor", "die": 10, "worn_to": 0, "equipped": True},
    ]
    hero, scene = opened(
        gear=gear,
        inventory=[{"name": "Rope"}],
        accessories=[{"name": "Girdle", "effects": [{"to": "Strength", "bonus": 2}]}],
    )
    assert [(each.name, each.full_die, each.die, each.equipped) for each in hero.inventory] == [
        ("Rope", 0, 0, False),
        ("Axe", 8, 6, True),
        ("Club", 4, 4, False),
        ("Mail", 10, 0, True),
        ("Girdle", 0, 0, True),
    ]
    assert hero.inventory[1].rune == "fire"
    facts = GAME.facts(hero, scene)
    plain = GAME.facts(*opened(accessories=[]))
    assert facts["attributes"]["Strength"] == plain["attributes"]["Strength"] + 2
    picked = [each["technique"] for each in json.loads(STORED.read_bytes())["history"] if each["technique"]]
    assert picked and facts["techniques"] == {name: picked.count(name) for name in picked}


def test_an_opponent_is_kept_only_if_the_player_gave_it():
    assert opened(foe={"name": "", "pool": 4, "exhaustion": 0, "weapon": 0, "armor": 0})[0].foe == Foe()
    assert opened(foe={"name": "Ogre"})[0].foe == Foe(name="Ogre", pool=4)


def test_gear_that_is_no_list_is_refused_and_not_dropped():
    with pytest.raises(Refusal, match="gear: should be a list"):
        opened(gear="sword")
