"""Actions that build and revise a character."""

from contextlib import suppress

from gritdesk_rules.actions.abilities import ability_of, change_ability, grant, revoke
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import shown_pair, tier
from gritdesk_rules.games.dicepool.build import legality
from gritdesk_rules.games.dicepool.build.requirements import Reach, way_to_rank
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, Gift
from gritdesk_rules.games.dicepool.content import Folk, Technique
from gritdesk_rules.games.dicepool.ranks import levels_taken, open_picks, picks, rank_of
from gritdesk_rules.games.dicepool.settings import Setting
from gritdesk_rules.games.dicepool.stats import best_pool, built_values, points_in
from gritdesk_rules.model.base import toggled, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import folded


def level_for_point(hero: DicepoolCharacter, rules: Ruleset, attribute: str) -> int:
    """The first that has one to spare. It is refused if the attribute cannot be raised."""
    scores = built_values(hero, rules)
    if attribute not in scores:
        raise Refusal(tr("This setting has no {attribute}.", attribute=shown(attribute)))
    if scores[attribute] >= rules[tables.CAP] and legality.CAP not in hero.waived:
        raise Refusal(tr("{attribute} is at the cap of {cap}.", attribute=shown(attribute), cap=rules[tables.CAP]))
    spare = next((level for level, points in enumerate(legality.spare_by_level(hero, rules)) if points > 0), None)
    if spare is None and legality.POINTS not in hero.waived:
        raise Refusal(tr("No points are left."))
    return hero.level if spare is None else spare


def add_point(hero: DicepoolCharacter, scene: Scene, attribute: str) -> DicepoolCharacter:
    level = level_for_point(hero, scene.rules(hero), attribute)
    choices = hero.choices_at(level)
    return hero.with_choices(level, choices.but(points=(*choices.points, attribute)))


def level_of_last_point(hero: DicepoolCharacter, attribute: str, keep: int = 0) -> int:
    """It is refused if only `keep` points are left in the attribute."""
    if points_in(hero, attribute) <= keep:
        raise Refusal(tr("{attribute} has no point to take back.", attribute=shown(attribute)))
    return next(level for level in reversed(range(hero.level + 1)) if attribute in hero.choices_at(level).points)


def remove_point(hero: DicepoolCharacter, scene: Scene, attribute: str, keep: int = 0) -> DicepoolCharacter:
    level = level_of_last_point(hero, attribute, keep)
    return move_point(hero, scene, level, hero.choices_at(level).points.index(attribute), None)


def move_point(
    hero: DicepoolCharacter, scene: Scene, level: int, index: int, attribute: str | None
) -> DicepoolCharacter:
    """A revision, so whatever it makes illegal is flagged, not refused. None takes the point back."""
    choices = hero.choices_at(level)
    points = (*choices.points[:index], *([attribute] if attribute else []), *choices.points[index + 1 :])
    return hero.with_choices(level, choices.but(points=points))


def set_pick(hero: DicepoolCharacter, scene: Scene, level: int, technique: Technique | None) -> DicepoolCharacter:
    """A revision, like `move_point`."""
    if not 1 <= level <= hero.level:
        raise Refusal(tr("Level {level} has no technique pick.", level=level))
    hero = hero.with_choices(level, hero.choices_at(level).but(technique=technique.name if technique else ""))
    if technique and not ability_of(hero, technique):
        hero = grant(hero, scene, technique)
    picked = {folded(choices.technique) for choices in hero.history}
    for each in hero.techniques:
        if folded(each.name) not in picked:
            hero = revoke(hero, scene, each)
    return hero


def learn(hero: DicepoolCharacter, scene: Scene, technique: Technique, earliest: int = 1) -> DicepoolCharacter:
    """The next rank, at the first level whose pick is free and whose pools allow it."""
    way = way_to_rank(hero, scene.rules(hero), technique, next_rank(hero, technique), earliest)
    if way.reach != Reach.READY:
        raise Refusal(way.advice)
    if hero.plan and named([hero.plan], technique.name):
        hero = hero.but(plan=None)
    return set_pick(hero, scene, way.level, technique)


def learn_by_waiver(hero: DicepoolCharacter, scene: Scene, technique: Technique) -> DicepoolCharacter:
    rank = next_rank(hero, technique)
    last = max(levels_taken(hero, technique.name), default=0)
    if not (free := [level for level in open_picks(hero) if level > last]):
        raise Refusal(tr("No level has a free technique pick for it."))
    hero = set_pick(hero, scene, free[0], technique)
    return hero.but(waived=toggled(hero.waived, legality.pick_key(technique.name, rank), present=True))


def next_rank(hero: DicepoolCharacter, technique: Technique) -> int:
    if (rank := rank_of(hero, technique.name)) >= tables.MAX_RANK:
        raise Refusal(tr("{technique} is at the highest rank.", technique=technique.shown_name))
    return rank + 1


def unlearn(hero: DicepoolCharacter, scene: Scene, technique: Technique) -> DicepoolCharacter:
    if not (levels := levels_taken(hero, technique.name)):
        raise Refusal(tr("{name} has not learned {technique}.", name=hero.title, technique=technique.shown_name))
    return set_pick(hero, scene, levels[-1], None)


def revise_technique(hero: DicepoolCharacter, scene: Scene, technique: Technique, old_name: str) -> DicepoolCharacter:
    """After the user has edited a technique: the picks follow it, even under a new name."""
    if hero.plan and named([hero.plan], old_name):
        hero = hero.but(plan=technique)
    if not (old := named(hero.techniques, old_name)):
        return hero
    history = tuple(
        each.but(technique=technique.name) if named([old], each.technique) else each for each in hero.history
    )
    if folded(technique.name) != folded(old.name):
        hero = revoke(hero, scene, technique)
    row = ability_of(hero, old)
    return change_ability(hero, scene, row.id, technique).but(history=history) if row else hero


def set_folk(hero: DicepoolCharacter, scene: Scene, folk: Folk | None) -> DicepoolCharacter:
    return make_room(hero.but(folk=folk), scene)


def take_folk(hero: DicepoolCharacter, scene: Scene, folk: Folk | None) -> DicepoolCharacter:
    """As `set_folk`, but on a character with no points to spare, its bonus is paid with points that are taken back."""
    return pay_for_folk(hero, hero.but(folk=folk), scene)


def pay_for_folk(before: DicepoolCharacter, hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
    """Each point comes from where it costs the fewest ranks and leaves the best pool largest."""
    rules = scene.rules(hero)
    allowed = min(0, legality.points_left(before, rules).value)
    scores_before = built_values(before, rules)

    was_legal = not legality.pick_faults(before, rules)

    def mended(trial: DicepoolCharacter) -> DicepoolCharacter:
        trial = make_room(trial, scene)
        return _learned_again(trial, scene) if was_legal and legality.pick_faults(trial, rules) else trial

    def harm(trial: DicepoolCharacter) -> tuple[int, int, int]:
        moved = sum(abs(value - scores_before.get(name, 0)) for name, value in built_values(trial, rules).items())
        return -len(picks(trial)), -best_pool(trial, rules).value, moved

    for name, value in built_values(hero, rules).items():
        over_the_cap = value - max(rules[tables.CAP], scores_before.get(name, 0))
        for _ in range(min(over_the_cap, points_in(hero, name))):
            hero = remove_point(hero, scene, name)
    while legality.POINTS not in hero.waived and legality.points_left(hero, rules).value < allowed:
        if not (spent := [name for name in hero.attributes if points_in(hero, name)]):
            break
        hero = min((mended(remove_point(hero, scene, name)) for name in spent), key=harm)
    return mended(hero)


def _learned_again(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
    """Each pick moves to the first level that now allows it, and is given up if none does."""
    taken = picks(hero)
    plan = hero.plan
    for level, _, _ in taken:
        hero = set_pick(hero, scene, level, None)
    for _, technique, _ in taken:
        with suppress(Refusal):
            hero = learn(hero, scene, technique)
    return hero.but(plan=plan)


def make_room(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
    """Points that a folk's bonus crowds out of level 0 move up to the levels that have room."""
    rules = scene.rules(hero)
    if legality.points_left(hero, rules).value < 0:
        return hero
    for level in range(hero.level):
        here = hero.choices_at(level)
        above = hero.choices_at(level + 1)
        if (over := -legality.points_left(hero, rules, level).value) > 0:
            hero = hero.with_choices(level, here.but(points=here.points[:-over]))
            hero = hero.with_choices(level + 1, above.but(points=here.points[-over:] + above.points))
    return hero


def set_setting(hero: DicepoolCharacter, scene: Scene, setting: Setting | None) -> DicepoolCharacter:
    return hero.but(setting=setting)


def add_gift(hero: DicepoolCharacter, scene: Scene, gift: Gift) -> DicepoolCharacter:
    if gift.attribute not in hero.essences:
        raise Refusal(tr("An origin or gift is tied to an Essence attribute of the setting."))
    return hero.but(gifts=(*hero.gifts, gift))


def remove_gift(hero: DicepoolCharacter, scene: Scene, index: int) -> DicepoolCharacter:
    return hero.but(gifts=without(hero.gifts, index))


def toggle_permission(hero: DicepoolCharacter, scene: Scene, pair: str) -> DicepoolCharacter:
    if tier(pair) == 1:
        raise Refusal(tr("{pair} is open to all.", pair=shown_pair(pair)))
    return hero.but(permitted=toggled(hero.permitted, pair, pair not in hero.permitted))
