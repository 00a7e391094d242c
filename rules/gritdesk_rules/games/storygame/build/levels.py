"""What follows when a level or a maximum changes."""

from gritdesk_rules.actions.abilities import grant, revoke
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.character import SetAside, StorygameCharacter
from gritdesk_rules.text.words import match


def after_change(who: StorygameCharacter, before: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    for level in range(before.level, who.level, -1):
        who = _set_aside(who, level, scene)
    if who.level > before.level:
        who = _take_up(who, scene)
    if who.level != before.level or who.calling is not before.calling:  # a choice of one is made without a click
        who = building.carry_granted(who, scene.about(who), building.granted(before))
    return _with_losses_kept(who, before)


def _set_aside(who: StorygameCharacter, level: int, scene: Scene) -> StorygameCharacter:
    """What this level gave: talents that need it, those that its choices granted, and then the latest pick."""
    higher = who.but(level=level)
    lower = who.but(level=level - 1)
    still_granted = building.granted(lower)
    gone = []
    for talent in who.talents:
        is_given = talent.level == level or match(talent.name, building.granted(higher))
        if is_given and not match(talent.name, still_granted):
            lower = revoke(lower, scene, talent)
            gone.append(talent)
    allowed_excess = min(0, building.picks_left(higher, scene.rules(who)))  # which the GM may have waived
    if building.picks_left(lower, scene.rules(who)) < allowed_excess:
        gone.append(next(each for each in reversed(lower.talents) if not match(each.name, still_granted)))
        lower = revoke(lower, scene, gone[-1])
    if not gone:
        return who
    shelved = tuple(SetAside(level=level, talent=each) for each in gone)
    return who.but(abilities=lower.abilities, set_aside=(*shelved, *who.set_aside))


def _take_up(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    """A talent comes back at its level, unless its pick has been spent on another meanwhile."""
    for each in who.set_aside:
        if each.level > who.level:
            continue
        who = who.but(set_aside=tuple(other for other in who.set_aside if other is not each))
        with_it = grant(who, scene, each.talent)
        has_room = building.picks_left(with_it, scene.rules(who)) >= min(0, building.picks_left(who, scene.rules(who)))
        if has_room and not named(who.talents, each.talent.name):
            who = with_it
    return who


def _with_losses_kept(who: StorygameCharacter, before: StorygameCharacter) -> StorygameCharacter:
    """Points that were stored without their maximum get it, when that maximum first changes."""
    if who.plot_armor is None or who.plot_armor_of is not None or who.plot_armor != before.plot_armor:
        return who
    most = stats.max_plot_armor(before)
    if most == stats.max_plot_armor(who):
        return who
    return who.but(plot_armor=stats.plot_armor(before), plot_armor_of=most)
