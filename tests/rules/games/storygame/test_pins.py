"""Seeded fights, forecasts, sheets and `show --json` stay as they were recorded.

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
from gritdesk_rules.combat.seating import Beaten, beaten_side
from gritdesk_rules.games.horror.combat import play as horror
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.combat.play import Peril
from gritdesk_rules.games.storygame.content import Opponent
from gritdesk_rules.games.storygame.samples import samples
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of, status_of
from tests.support.campaign import Campaign
from tests.support.fight import Fight
from tests.support.table import Table

PINS = Path(__file__).with_name("pins")
BRUTE = Opponent(name="Brute", rating=14, damage="d6+1", plot_armor=12)
IMP = Opponent(name="Imp", rating=11, damage="2d4kh1", plot_armor=5)


def assert_pinned(name, text):
    if os.environ.get("GRITDESK_RECORD"):
        (PINS / name).write_text(text, "utf-8")
    assert text == (PINS / name).read_text("utf-8")


def _any_action(fight, random):
    party = fight[fight.party]
    actor = fight.referee.actor(party)
    enemy = random.choice([each.id for each in fight.referee.of(party).seats if each.hostile != actor.hostile])
    modifier = random.choice((0, 0, 2, -3))
    if actor.is_member:
        attack = random.choice(stats.attacks(fight[actor.id]))
        fight.do(fight[actor.id], lambda who, _: who.but(readied=attack.key))
    if random.random() < 0.8:
        return partial(fight.referee.attack, identity=enemy, modifier=modifier, surprise=random.random() < 0.2)
    peril = Peril(random.choice(("", "2d4", "3")), random.random() < 0.5, random.random() < 0.5)
    return partial(fight.referee.save_all, save=random.choice(list(tables.SAVES)), peril=peril, modifier=modifier)


def _played(name, seed):
    random = Random(f"{name} {seed}")
    fight = Fight("storygame", [each.but(grit=2) for each in samples()], rating=13, plot_armor=20)
    fight.act(fight.referee.add_opponents, BRUTE)
    fight.act(fight.referee.add_opponents, IMP, 2)
    if name == "track":
        fight.do(fight.members[0], horror.switch, True)
    if name == "paper":
        fight.act(fight.referee.add_paper_seat, "Ann")

    def choose(question):
        return random.randrange(len(question.options))

    for _ in range(40):
        fight.roll(fight.party, fight.referee.next_turn, random=random, choose=choose)
        yield fight.log
        if beaten_side(fight[fight.party], fight.scene()) is not Beaten.NEITHER:
            break
        with suppress(Refusal):
            fight.roll(fight.party, _any_action(fight, random), random=random, choose=choose)
            yield fight.log
    yield from (status_of(fight[each], fight.scene()) for each in fight.members)


@pytest.mark.parametrize("name", ["plain", "paper", "track"])
def test_seeded_fights(name):
    lines = (line for seed in range(4) for line in _played(name, seed) if line)
    assert_pinned(f"fight-{name}.txt", "\n".join(lines) + "\n")


@pytest.mark.parametrize("name", ["plain", "reinforced", "track"])
def test_seeded_forecasts(name):
    knight, burglar = samples()
    table = Campaign("storygame", [knight.but(readied="Mighty blow"), burglar]).add(BRUTE).add(IMP, 2)
    if name == "reinforced":
        table.act(plans.change_group, "1", "3", arrives=3)
    if name == "track":
        for member in table.members:
            table.do(member, horror.switch, True)
    tally = table.forecast(150, style=Style.PLAIN)
    assert_pinned(f"forecast-{name}.json", json.dumps([tally.wins, tally.losses, tally.rounds, tally.falls]) + "\n")


@pytest.mark.parametrize("who", samples(), ids=lambda who: who.name)
def test_sheets_and_facts(who):
    scene = Table(who).scene()
    name = who.name.split()[-1].lower()
    assert_pinned(f"{name}.md", sheet_markdown(sheet_of(who, scene)))
    assert_pinned(f"{name}.json", json.dumps(facts_of(who, scene), indent=1, ensure_ascii=False, sort_keys=True) + "\n")
