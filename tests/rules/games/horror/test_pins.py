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
from gritdesk_rules.actions import party as clock
from gritdesk_rules.combat.context import Style
from gritdesk_rules.games.horror import pool, split
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat import damage, death, play, poison
from gritdesk_rules.games.horror.content import BOOK_CLASSES, Opponent
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_rules.sheet.blocks import Sheet
from tests.support.campaign import Campaign, samples_of
from tests.support.fight import Fight
from tests.support.table import Table

PINS = Path(__file__).with_name("pins")
HORROR = games()["horror"]
HOST = samples_of("storygame")[0].with_addon(Track(on=True, calling=BOOK_CLASSES[1]))


def assert_pinned(name, text):
    if os.environ.get("GRITDESK_RECORD"):
        (PINS / name).write_text(text, "utf-8")
    assert text == (PINS / name).read_text("utf-8")


def _any_step(fight, random):
    member = random.choice(fight.members)
    everyone = [each.id for each in fight.members]
    attack = damage.Attack(random.randint(1, 3), random.random() < 0.2, random.choice(["", "", "", "weak", "strong"]))
    own = (play.erase_check, play.raise_state, death.prevent_death, poison.give_antivenom, poison.end_weak_poison)
    return random.choice(
        [
            *[(fight.party, fight.referee.next_turn)] * 5,
            *[(fight.party, fight.referee.hit, member.id)] * 4,
            (fight.party, fight.referee.wound, "#1", "1d6"),
            (fight.party, damage.hit_several, attack, everyone[:2]),
            (fight.party, split.split_by_force, [everyone[:1], everyone[1:]]),
            (fight.party, split.reunite),
            (fight.party, pool.heal, "Minor healing"),
            (fight.party, clock.end_round),
            (member, damage.hit, attack),
            (member, partial(poison.poison_one, poison="weak")),
            (member, death.record_death_saves, True),
            *((member, each) for each in own),
        ]
    )


def _played(members, seed):
    random = Random(seed)
    fight = Fight("horror", members, 2, hit_points=12, attack="heavy", surprise=True)
    for _ in range(120):
        fight.now += 60
        with suppress(Refusal):
            fight.roll(*_any_step(fight, random), random=random, choose=lambda ask: random.randrange(len(ask.options)))
            yield fight.log
    yield from (HORROR.drop_in.status(fight[each], fight.scene()) for each in members)


@pytest.mark.parametrize(
    ("name", "members"), [("party", samples_of("horror")), ("host", [HOST, samples_of("horror")[3]])]
)
def test_seeded_fights(name, members):
    lines = (line for seed in range(2) for line in _played(members, seed) if line)
    assert_pinned(f"fight-{name}.txt", "\n".join(lines) + "\n")


def test_seeded_forecast():
    campaign = Campaign("horror", samples_of("horror"))
    campaign.add(Opponent(name="Crawler", attack="heavy", surprise=True, poison="weak"), 2)
    campaign.add(Opponent(name="Bride", attack="brutal", poison="strong"), 2)
    tally = campaign.forecast(200, style=Style.PLAIN)
    assert_pinned("forecast.txt", f"{tally.wins} {tally.losses} {tally.rounds} {tally.costly} {tally.falls}\n")


def test_sheet_and_facts():
    who = samples_of("horror")[0]
    who = who.with_addon(who.addon(Track).but(state="orange", checks=1, strong=True))
    scene = Table(who).scene()
    assert_pinned("gravedigger.md", sheet_markdown(sheet_of(who, scene)))
    assert_pinned("gravedigger.json", json.dumps(facts_of(who, scene), indent=1, sort_keys=True) + "\n")


def test_the_track_on_a_hosts_sheet():
    sections = tuple(HORROR.drop_in.sections(HOST, Table(HOST).scene()))
    assert_pinned("host.md", sheet_markdown(Sheet("Host", "", "", sections)))
