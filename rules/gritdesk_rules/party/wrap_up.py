"""The end of a game night as one action: its title, a level, loot, money and a rest."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from gritdesk_rules.actions.log import Event
from gritdesk_rules.actions.loot import take_loot
from gritdesk_rules.actions.party import end_fight, end_night
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.levels import level_up
from gritdesk_rules.combat.referee import running_encounter
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.party import stash
from gritdesk_rules.party.rests import rest_members
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed, match

_BETWEEN_THINGS = re.compile(r";|(?<![0-9]),|,(?![0-9]{3})")  # but not the comma of "1,000 arrows"


@dataclass(frozen=True, kw_only=True)
class WrapUp:
    present: Sequence[str]  # the members who get the level, a share of the money, and the rest
    title: str = ""
    level: bool = False
    loot: Mapping[str, str] = field(default_factory=dict)  # by holder, as typed: "Longsword, 3 torches"
    money: int = 0
    currency: str = ""
    with_stash: bool = False  # the stash's money of that currency is split too
    rests: Mapping[str, str] = field(default_factory=dict)  # by game


def wrap_up(party: Party, scene: Scene, plan: WrapUp) -> Party:
    """The night ends first, so that nobody is rested out of what its last round brings."""
    if running_encounter(party, scene):
        party = end_fight(party, scene)
    party = end_night(party, scene)
    if title := plan.title.strip():
        scene.report(title, Event.TITLE)
    party = scene.staged(party, partial(_level_and_rest, party, scene, plan))
    for holder, typed in plan.loot.items():
        party = _hand_out(party, scene, holder, typed)
    return _split_money(party, scene, plan)


def _level_and_rest(party: Party, scene: Scene, plan: WrapUp) -> None:
    if plan.level:
        _grant_level(_present(party, scene, plan), scene)
    for game, name in plan.rests.items():
        rest_members(_present(party, scene, plan), scene, game, name)


def _present(party: Party, scene: Scene, plan: WrapUp) -> list[Character]:
    return [each for each in scene.members(party) if each.id in plan.present]


def _grant_level(members: Sequence[Character], scene: Scene) -> None:
    if not members:
        raise Refusal(tr("Tick the members who get the level."))
    scene.report(tr("A level is granted"))
    for member in members:
        if member.level >= scene.game(member).levels[-1]:
            scene.say(tr("{name} is at the highest level.", name=member.title), tone="warn")
        else:
            raised = scene.put(level_up(member, scene))
            scene.say(tr("{name} reached level {level}.", name=raised.title, level=raised.level), tone="good")


def _hand_out(party: Party, scene: Scene, holder: str, typed: str) -> Party:
    things = [each.strip() for each in _BETWEEN_THINGS.split(typed) if each.strip()]
    if things:
        scene.report(
            tr("Loot for {name}", name=stash.holder_name(holder, scene)) if holder else tr("Loot for the stash")
        )
        scene.say(listed(things), tone="good")
    for thing in things:
        if holder:
            scene.put(take_loot(scene.get(holder, Character), scene, thing))
        else:
            party = stash.add_loot(party, scene, thing)
    return party


def _split_money(party: Party, scene: Scene, plan: WrapUp) -> Party:
    """Evenly, among those who count in its currency. What is left over goes to the stash."""
    purse = stash.money_of(party, scene, stash.STASH)
    stashed = purse.get(match(plan.currency, purse) or "", 0) if plan.with_stash else 0
    if not (total := plan.money + stashed):
        return party
    sharing = [each for each in _present(party, scene, plan) if match(plan.currency, [stash.currency(each, scene)])]
    if not sharing:
        raise Refusal(tr("Nobody who is ticked counts money in {currency}.", currency=shown(plan.currency)))
    share, left = divmod(total, len(sharing))
    scene.report(tr("The party splits {what}", what=stash.money_text(total, plan.currency)))
    each_gets = stash.money_text(share, plan.currency)
    scene.say(tr("{what} each for {names}.", what=each_gets, names=listed(each.title for each in sharing)), tone="good")
    if left:
        scene.say(tr("Left over for the stash: {what}.", what=stash.money_text(left, plan.currency)))
    for each in sharing:
        party = stash.add_money(party, scene, each.id, plan.currency, share)
    return stash.add_money(party, scene, stash.STASH, plan.currency, left - stashed) if left != stashed else party
