from gritdesk.files.migrations import format_3
from gritdesk_rules.games.horror.game import GAME
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.validation import read_document
from tests.support.table import Table, identity


def test_gear_of_format_2_joins_the_inventory_and_stays_in_force():
    old = {
        "id": identity(1),
        "game": "horror",
        "numbers": [{"name": "Armor class", "value": "12"}],
        "inventory": [{"name": "Rope"}],
        "gear": [{"name": "Coat", "effects": [{"to": "Armor class", "bonus": 1}]}, {"name": "Axe", "damage": "1d10"}],
    }
    who = read_document("character", format_3.upgrade("character", old), games())
    facts = GAME.facts(who, Table(who).scene())
    assert [(each.name, each.equipped) for each in who.inventory] == [("Rope", False), ("Coat", True), ("Axe", True)]
    assert (facts["numbers"], facts["gear"], list(GAME.weapons(who))) == (
        {"Armor class": "13"},
        ["Coat", "Axe"],
        ["Axe"],
    )
