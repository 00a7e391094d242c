"""Seeded fights, sheets and `show --json`, compared with recordings. GRITDESK_REPIN=1 records them again."""

import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from gritdesk.files.pack_file import bundled_packs
from gritdesk.render.facts import facts_of
from gritdesk.render.terminal import sheet_text
from gritdesk_rules.actions import gear
from gritdesk_rules.combat.context import Style
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool import samples
from gritdesk_rules.games.dicepool.combat import turns
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.content import Accessory
from gritdesk_rules.games.dicepool.game import GAME
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of
from tests.support.campaign import Campaign
from tests.support.table import Table, identity

PINS = Path(__file__).parent / "pins"
FIGHTS = {
    "bandits": [("Toll-road bandit", 4)],
    "masters": [("Fencing master", 1), ("Hired blade", 1)],
    "monsters": [("Bridge troll", 1), ("Barrow wight", 1)],
}


def check_pin(name, text):
    path = PINS / name
    if os.environ.get("GRITDESK_REPIN"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


def seated():
    members = [samples.beginner(), samples.soldier(), samples.duelist()]
    party = Party(id=identity(1), name="Us", members=tuple(each.id for each in members))
    table = Table(*bundled_packs().values(), *members, party)
    table.do(members[1], gear.add_gear, named(table.scene().catalog(Accessory), "Round shield"))
    return table, party


def random_action(choices, target):
    kinds = [turns.Kind.ATTACK] * 5 + [turns.Kind.CHARGE, turns.Kind.FEINT]
    moves = [(turns.make_move, turns.Move(target, kind)) for kind in kinds]
    return choices.choice([*moves, (turns.aim,), (turns.brace,), (turns.desperate_rush, target)])


@pytest.mark.parametrize("name", FIGHTS)
def test_a_seeded_fight(name):
    table, party = seated()
    dice = Random(name)
    choices = Random(1)
    table.do(party, REFEREE.start)
    for opponent, count in FIGHTS[name]:
        table.do(party, REFEREE.add_opponents, named(table.scene().catalog(REFEREE.opponent), opponent), count)
    lines = []
    for _ in range(24):
        table.do(party, REFEREE.next_turn)
        lines.append(table.log)
        for _ in range(2):
            seats = REFEREE.of(table[party]).seats
            standing = [each for each in seats if not REFEREE.is_out(table[party], table.scene(), each)]
            enemies = [each.id for each in standing if each.hostile != REFEREE.actor(table[party]).hostile]
            if not enemies:
                break
            action = random_action(choices, choices.choice(enemies))
            with suppress(Refusal):
                table.roll(party, *action, random=dice, choose=lambda offer: choices.randrange(len(offer.options)))
                lines.append(table.log)
    lines += (GAME.status(each, table.scene()) for each in table.scene().members(table[party]))
    lines += (REFEREE.status(table[party], table.scene(), each) for each in seats if each.hostile)
    check_pin(f"fight-{name}.txt", "\n\n".join(filter(None, lines)) + "\n")


def test_the_sheets():
    table, party = seated()
    scene = table.scene()
    check_pin("sheets.txt", "\n".join(sheet_text(sheet_of(each, scene)) for each in scene.members(party)) + "\n")


def test_show_json_keeps_every_key_and_value():
    table, party = seated()
    scene = table.scene()
    facts = json.loads(json.dumps([facts_of(each, scene) for each in scene.members(party)]))
    path = PINS / "show.json"
    if not path.exists():
        path.write_text(json.dumps(facts, indent=1) + "\n", encoding="utf-8")
    for now, pinned in zip(facts, json.loads(path.read_text(encoding="utf-8")), strict=True):
        assert {key: now[key] for key in pinned} == pinned


def test_forecasts_with_plain_tactics():
    lines = []
    for name, groups in FIGHTS.items():
        table, party = seated()
        campaign = Campaign("dicepool", list(table.scene().members(party)))
        for opponent, count in groups:
            campaign.add(named(campaign.bestiary, opponent), count)
        tally = campaign.forecast(30, style=Style.PLAIN)
        lines.append(f"{name}: {tally.wins} won, {tally.losses} lost, {tally.rounds} rounds, falls {tally.falls}\n")
    check_pin("forecasts.txt", "".join(lines))
