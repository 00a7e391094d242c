"""A Stillfleet character of format 2 keeps every number in the shared rows."""

from gritdesk.files.migrations import format_3
from gritdesk_rules.actions import party as clock
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.scores.combat.fighters import fighter_of
from gritdesk_rules.games.scores.game import GAME
from gritdesk_rules.model.validation import read_document
from tests.support.table import Table, identity

BURN = {"name": "Burn", "pack": "Rulebook", "damage": "growing", "first_aid": True}
STORED = {
    "id": identity(1),
    "game": "scores",
    "level": 5,
    "assigned": {"COM": 0, "MOV": 1, "REA": 2, "WIL": 3, "CHA": 4},
    "calling": {"name": "Adept", "choices": [{"level": 5, "grants": ["Reserves", "Rift"]}]},
    "picks": {"scores.classes/adept/1/5": "Reserves"},
    "inventory": [{"name": "Rope"}],
    "weapons": [{"name": "Axe", "damage": "1d8"}],
    "armor": {"name": "Suit", "dr": 2},
    "gear": [{"name": "Lantern", "effects": [{"to": "DR", "bonus": 1}]}],
    "powers": [{"name": "Focus"}],
    "chosen_powers": [{"name": "Rift"}, {"name": "Reserves", "type": "permanent", "effects": ["+4 GRT"]}],
    "hea": 30,
    "afflictions": [
        {"condition": BURN, "x": 1, "hit": 2, "round": 3},
        {"condition": BURN, "x": 2, "hit": 3, "round": 1},
        {"condition": {"name": "Zanjpestle", "pack": "Rulebook", "lasts": "rounds"}, "left": 0},
    ],
    "primed": [{"source": "Focus", "effect": {"to": "attack", "bonus": 2}}, {"source": "Focus", "effect": "+1 damage"}],
}


def upgraded(data):
    return read_document("character", format_3.upgrade("character", data), games())


def test_gear_powers_and_conditions_become_rows():
    who = upgraded(STORED)
    facts = GAME.facts(who, Table(who).scene())
    assert [(each.name, each.equipped) for each in who.inventory] == [
        ("Rope", False),
        ("Axe", True),
        ("Suit", True),
        ("Lantern", True),
    ]
    assert (facts["powers"], facts["dr"], facts["hea"], facts["max_grt"]) == (["Focus", "Reserves"], 3, 30, 30)
    assert [(each.label, len(each.effects)) for each in who.conditions] == [("Burn 3", 0), ("Focus", 2)]
    assert not who.model_extra


def test_two_fires_go_on_dealing_what_they_would_have():
    who = upgraded(STORED)
    table = Table(who)
    assert fighter_of(table.do(who, clock.end_round), table.scene()).hea == 30 - (2 + 1 * 4) - (3 + 2 * 2)


def test_format_1_keeps_its_clock_its_primed_roll_and_only_a_permanent_powers_bonuses():
    power = {"advantage": "", "time": "", "over_maximum": False, "bonuses": {"REA": 1}}
    powers = [{**power, "name": each, "type": each} for each in ("permanent", "passive")]
    who = upgraded(
        {"id": identity(1), "game": "scores", "hour": 20, "rested": True, "primed": ["sneak"], "powers": powers}
    )
    assert (who.rest_in, who.conditions[0].effects[0].text()) == (4, "advantage on sneak")
    assert [each.entry.effects_text() for each in who.abilities] == ["REA +1", ""]
