"""Seeded fights, sheets and `show --json` stay as they were recorded.

After a deliberate change, run this file with GRITDESK_RECORD=1 and read the difference.
"""

import json
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pytest

from gritdesk.render.facts import facts_of
from gritdesk.render.markdown import sheet_markdown
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.context import Style
from gritdesk_rules.combat.forecast.simulation import matchup_of, play_fights
from gritdesk_rules.combat.seating import Beaten, beaten_side
from gritdesk_rules.games.horror.combat import play as horror
from gritdesk_rules.games.scores import sources
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.combat import powers, turns
from gritdesk_rules.games.scores.combat.opponents import Opponent, mob
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.combat.rules.attacks import Aim, Attack
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.games.scores.samples import samples
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of, status_of
from tests.support.fight import Fight
from tests.support.table import Table, identity

PINS = Path(__file__).with_name("pins")
WALL = Power(name="Wall", type="free", cost=2, lasts="this round", effects=["+2 DR"])
EDGE = Power(name="Edge", type="free", cost="d4", effects=["+4 damage"])
FOES = {
    "blades": [Opponent(name="Cutter", com=10, mov=8, hea=24, grt=9, dr=1, damage="d6", tags=["Bleed 1", "Stun 2"])],
    "toxins": [
        Opponent(name="Eel", com=8, mov=10, hea=14, damage="d3", tags=["Zanjpestle 2"]),
        Opponent(name="Snake", com=8, hea=12, damage="d2", tags=["Boomslang 1", "Quickscatter 1", "Fatigue 1"]),
    ],
    "mob": [mob("Fire team", "Grunt")],
    "track": [Opponent(name="Hound", com=12, mov=8, hea=30, dr=1, damage="dCOM", tags=["Burn 1"])],
}


def assert_pinned(name, text):
    if os.environ.get("GRITDESK_RECORD"):
        (PINS / name).write_text(text, "utf-8")
    assert text == (PINS / name).read_text("utf-8")


def _any_action(fight, random):
    party = fight[fight.party]
    actor = fight.referee.actor(party)
    who = fight.referee.who(party, fight.scene(), actor)
    seats = fight.referee.of(party).seats
    enemy = random.choice([each.id for each in seats if each.hostile != actor.hostile])
    friend = random.choice([each.id for each in seats if each.hostile == actor.hostile])
    boosts = (random.choice((0, 0, 3)), random.choice((0, 0, 3)))
    aim = random.choice([Aim.STRIKE] * 10 + [Aim.CALLED_SHOT, Aim.GRAPPLE])
    attack = Attack(random.choice([*who.weapons] * 3 + [None]), aim, Situation(boosts=boosts), random.choice((0, 0, 3)))
    usable = [each for each in sources.powers(who) if not each.always_on]
    others = [
        partial(turns.standard, action=powers.parry),
        partial(turns.standard, action=powers.run),
        partial(turns.standard, action=partial(powers.seek_cover, cover="simple")),
        partial(turns.free, action=powers.convert),
        partial(turns.give_aid, patient=friend),
        *(partial(turns.use_power, power=each, picked=friend) for each in usable),
    ]
    return partial(turns.attack, identity=enemy, how=attack) if random.random() < 0.6 else random.choice(others)


def _played(name, seed):
    random = Random(f"{name} {seed}")
    fight = Fight("scores", samples(), hea=6)
    for member in fight.members:
        for power in (WALL, EDGE):
            fight.do(member, building.add_power, power)
    for foe in FOES[name]:
        fight.act(fight.referee.add_opponents, foe)
    if name == "track":
        fight.do(fight.members[0], horror.switch, True)

    def choose(question):
        return random.choice([0, 0, len(question.options) - 1, len(question.options) // 2])

    for _ in range(24):
        fight.roll(fight.party, turns.next_turn, random=random, choose=choose)
        yield fight.log
        if beaten_side(fight[fight.party], fight.scene()) is not Beaten.NEITHER:
            break
        for _ in range(2):
            with suppress(Refusal):
                fight.roll(fight.party, _any_action(fight, random), random=random, choose=choose)
                yield fight.log
    yield from (status_of(fight[each], fight.scene()) for each in fight.members)


@pytest.mark.parametrize("name", FOES)
def test_seeded_fights(name):
    lines = (line for seed in range(3) for line in _played(name, seed) if line)
    assert_pinned(f"fight-{name}.txt", "\n".join(lines) + "\n")


@pytest.mark.parametrize("who", samples(), ids=lambda who: who.name)
def test_sheets_and_facts(who):
    scene = Table(who).scene()
    name = who.name.removeprefix("The ").lower()
    assert_pinned(f"{name}.md", sheet_markdown(sheet_of(who, scene)))
    recorded = json.dumps(facts_of(who, scene), indent=1, ensure_ascii=False, sort_keys=True)
    assert_pinned(f"{name}.json", recorded + "\n")


@pytest.mark.parametrize("name", FOES)
def test_seeded_forecasts_with_plain_tactics(name):
    members = samples()
    table = Table(*members)
    if name == "track":
        table.do(members[0], horror.switch, True)
    scene = table.scene()
    party = plans.add_plan(Party(id=identity(1), members=[each.id for each in members]), scene, "scores")
    for foe in FOES[name]:
        party = plans.add_group(party, scene, "1", foe)
    party = plans.add_group(party, scene, "1", Opponent(name="Latecomer", hea=6))
    party = plans.change_group(party, scene, "1", plans.plan_of(party, "1").groups[-1].id, arrives=3)
    matchup = matchup_of(scene.put(party), scene, plans.plan_of(party, "1"), style=Style.PLAIN)
    tally = play_fights(matchup, scene.games, "pinned", range(60))
    counts = {key: getattr(tally, key) for key in ("wins", "losses", "rounds", "costly", "falls")}
    assert_pinned(f"forecast-{name}.json", json.dumps(counts) + "\n")
