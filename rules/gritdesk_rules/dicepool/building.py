"""Actions that build and revise a character."""

from gritdesk_rules.core.content import merged, named
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.model import toggled, without
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import counted
from gritdesk_rules.dicepool import legality, tables
from gritdesk_rules.dicepool.attributes import tier
from gritdesk_rules.dicepool.character import Gift, Hero
from gritdesk_rules.dicepool.content import Folk, Setting, Specialization, Technique
from gritdesk_rules.dicepool.pools import picks, rank_of, values


def set_level(hero: Hero, scene: Scene, level: int) -> Hero:
    if not 0 <= level <= tables.MAX_LEVEL:
        raise Refusal(f"Levels run from 0 to {tables.MAX_LEVEL}.")
    return hero.but(level=level)


def level_up(hero: Hero, scene: Scene) -> Hero:
    hero = set_level(hero, scene, hero.level + 1)
    scene.report(f"{hero.title} reaches level {hero.level}")
    scene.say(f"{counted(scene.rules(hero)[tables.LEVEL_POINTS], 'point')} and one technique pick.")
    return hero


def add_point(hero: Hero, scene: Scene, attribute: str, level: int | None = None) -> Hero:
    """At the given level, or else at the first that has a point to spare."""
    rules = scene.rules(hero)
    scores = values(hero, rules)
    if attribute not in scores:
        raise Refusal(f"This setting has no {attribute}.")
    if scores[attribute] >= rules[tables.CAP] and legality.CAP not in hero.waived:
        raise Refusal(f"{attribute} is at the cap of {rules[tables.CAP]}.")
    levels = range(hero.level + 1) if level is None else [level]
    spare = next((each for each in levels if legality.spare_at(hero, rules, each) > 0), None)
    if spare is None and legality.POINTS not in hero.waived:
        raise Refusal("No points are left." if level is None else f"No points are left at level {level}.")
    at = levels[-1] if spare is None else spare
    choices = hero.choices_at(at)
    return hero.with_choices(at, choices.but(points=(*choices.points, attribute)))


def remove_point(hero: Hero, scene: Scene, attribute: str) -> Hero:
    """Takes back the point that was spent last."""
    for level in reversed(range(hero.level + 1)):
        if attribute in (points := hero.choices_at(level).points):
            return move_point(hero, scene, level, points.index(attribute), None)
    raise Refusal(f"No points were spent on {attribute}.")


def move_point(hero: Hero, scene: Scene, level: int, index: int, attribute: str | None) -> Hero:
    """A revision, so whatever it makes illegal is flagged, not refused. None takes the point back."""
    choices = hero.choices_at(level)
    points = (*choices.points[:index], *([attribute] if attribute else []), *choices.points[index + 1 :])
    return hero.with_choices(level, choices.but(points=points))


def set_pick(hero: Hero, scene: Scene, level: int, technique: Technique | None) -> Hero:
    """A revision, like `move_point`."""
    if not 1 <= level <= hero.level:
        raise Refusal(f"Level {level} has no technique pick.")
    hero = hero.with_choices(level, hero.choices_at(level).but(technique=technique.name if technique else ""))
    carried = merged([technique] if technique else [], hero.techniques)
    in_use = (named(carried, choices.technique) for choices in hero.history if choices.technique)
    return hero.but(techniques=merged(each for each in in_use if each))


def learn(hero: Hero, scene: Scene, technique: Technique) -> Hero:
    """The next rank, at the first level whose pick is free and whose pools allow it."""
    way = legality.way_to_rank(hero, scene.rules(hero), technique, _next_rank(hero, technique))
    if way.level is None:
        raise Refusal(f"{way.advice}.")
    return set_pick(hero, scene, way.level, technique)


def learn_by_waiver(hero: Hero, scene: Scene, technique: Technique) -> Hero:
    rank = _next_rank(hero, technique)
    last = max((level for level, each, _ in picks(hero) if named([each], technique.name)), default=0)
    if not (free := [level for level in legality.open_picks(hero) if level > last]):
        raise Refusal("No level has a free technique pick for it.")
    hero = set_pick(hero, scene, free[0], technique)
    return hero.but(waived=toggled(hero.waived, legality.pick_key(technique.name, rank), present=True))


def _next_rank(hero: Hero, technique: Technique) -> int:
    if (rank := rank_of(hero, technique.name)) >= tables.MAX_RANK:
        raise Refusal(f"{technique.name} is at the highest rank.")
    return rank + 1


def unlearn(hero: Hero, scene: Scene, technique: Technique) -> Hero:
    if not (levels := [level for level, each, _ in picks(hero) if named([each], technique.name)]):
        raise Refusal(f"{hero.title} has not learned {technique.name}.")
    return set_pick(hero, scene, levels[-1], None)


def revise_technique(hero: Hero, scene: Scene, old_name: str, technique: Technique) -> Hero:
    """After the user has edited a technique: the picks follow it, even under a new name."""
    if not (old := named(hero.techniques, old_name)):
        return hero
    history = tuple(
        each.but(technique=technique.name) if named([old], each.technique) else each for each in hero.history
    )
    techniques = merged(technique if each is old else each for each in hero.techniques)
    return hero.but(history=history, techniques=techniques)


def set_folk(hero: Hero, scene: Scene, folk: Folk | None) -> Hero:
    return hero.but(folk=folk)


def set_setting(hero: Hero, scene: Scene, setting: Setting | None) -> Hero:
    return hero.but(setting=setting)


def add_specialization(hero: Hero, scene: Scene, specialization: Specialization) -> Hero:
    return hero.but(specializations=merged(hero.specializations, [specialization]))


def remove_specialization(hero: Hero, scene: Scene, index: int) -> Hero:
    return hero.but(specializations=without(hero.specializations, index))


def add_gift(hero: Hero, scene: Scene, gift: Gift) -> Hero:
    if gift.attribute not in hero.essences:
        raise Refusal("An origin or gift is tied to an Essence attribute of the setting.")
    return hero.but(gifts=(*hero.gifts, gift))


def remove_gift(hero: Hero, scene: Scene, index: int) -> Hero:
    return hero.but(gifts=without(hero.gifts, index))


def permit(hero: Hero, scene: Scene, pair: str, permitted: bool) -> Hero:
    if tier(pair) == 1:
        raise Refusal(f"{pair} is open to all.")
    return hero.but(permitted=toggled(hero.permitted, pair, permitted))
