"""A prepared encounter on paper. It is the GM's own page, and the only sheet that has the GM's notes."""

from collections.abc import Iterator
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.referee import Referee, referee_of, running_referee
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_rules.sheet.blocks import Block, Placement, Section, Sheet, Text, Tiles
from gritdesk_rules.text.language import tr


def plan_sheet(party: Party, scene: Scene, plan: plans.Plan) -> Sheet:
    game = scene.games[plan.game]
    sections = [
        Section(tr("GM notes"), (Text(plan.gm_notes, spare=2),), "gm_notes"),
        *(_card(each, referee_of(game), scene.rules(party)) for each in plan.groups),
        *_trackers(party, scene.fork(), plan),
        *(each for each in sheet_of(party, scene).sections if each.key == "members"),
    ]
    return Sheet(plan.title, tr("For the GM of {party}", party=party.title), game.name, tuple(sections), game.id)


def _card(group: plans.Group, referee: Referee[Any, Any], rules: Ruleset) -> Section:
    stats = group.stats(referee)
    arrival = tr("Hidden until round {number}.", number=group.arrives) if group.hidden else ""
    notes = tr("GM only: {notes}", notes=group.gm_notes) if group.gm_notes else ""
    tiles = tuple(referee.numbers(stats, rules))
    blocks: list[Block] = [Tiles(tiles) if tiles else Text(referee.describe(stats, rules))]
    blocks += (Text(each) for each in (arrival, stats.shown_description, notes) if each)
    return Section(f"{group.count} × {stats.shown_name}", tuple(blocks), f"group.{group.id}", Placement.HALF)


def _trackers(party: Party, trial: Scene, plan: plans.Plan) -> Iterator[Section]:
    """The game's own boxes for each opponent, from a trial run with everyone seated."""
    if running := running_referee(party, trial):
        party = running.dismiss(party, trial)
    if plan.groups:
        party = plans.run_plan(party.but(members=()), trial, plan.id)
        for group in plans.reinforcements(party, trial):
            party = plans.bring_in(party, trial, group.id)
        yield from referee_of(trial.games[plan.game]).sections(party, trial)
