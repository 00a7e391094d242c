"""A character in play: exhaustion, recovery and approach."""

from enum import StrEnum

from gritdesk_rules.actions import conditions, trackers
from gritdesk_rules.actions.abilities import restore_uses
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.combat.drop_in import out_of_action
from gritdesk_rules.games.dicepool import stats, tables, targets
from gritdesk_rules.games.dicepool.attributes import shown_pair
from gritdesk_rules.games.dicepool.character import MAX_EXHAUSTION, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import exchange
from gritdesk_rules.games.dicepool.combat.characters import as_fighter, stored_with_track
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.model import documents
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import signed


class Rest(StrEnum):
    PAUSE = "pause"
    SHORT = "short"
    NIGHT = "night"


REST_NAMES = {Rest.PAUSE: tr("Brief pause"), Rest.SHORT: tr("Short rest"), Rest.NIGHT: tr("Night's rest")}
_REFILLS: dict[Rest, documents.Rest] = {Rest.SHORT: "short", Rest.NIGHT: "long"}
_HOURS_IN_A_NIGHT = 8


def cannot_act(hero: DicepoolCharacter, scene: Scene) -> str:
    if reason := out_of_action(hero, scene):
        return reason
    return tr("{name} is unconscious.", name=hero.title) if stats.is_unconscious(hero, scene.rules(hero)) else ""


def require_able(hero: DicepoolCharacter, scene: Scene) -> None:
    if reason := cannot_act(hero, scene):
        raise Refusal(reason)


def set_exhaustion(hero: DicepoolCharacter, scene: Scene, exhaustion: int) -> DicepoolCharacter:
    return hero.but(exhaustion=min(max(0, exhaustion), MAX_EXHAUSTION), spared=False)


def mark_exhaustion(hero: DicepoolCharacter, scene: Scene, box: int) -> DicepoolCharacter:
    """Up to a box, or, if that is the last one marked, up to the one before."""
    return set_exhaustion(hero, scene, box - 1 if stats.exhaustion_of(hero, scene.rules(hero)) == box else box)


def exhaust(hero: DicepoolCharacter, scene: Scene, amount: int) -> DicepoolCharacter:
    """A cost that the player chose."""
    fighter = as_fighter(hero, scene)
    exchange.exhaust(PlayContext(scene), fighter, amount)
    return stored_with_track(hero, scene, fighter)


def take_damage(hero: DicepoolCharacter, scene: Scene, amount: int, surprise: bool = False) -> DicepoolCharacter:
    """Exhaustion that the GM names, which armor does not lessen."""
    if amount < 1:
        raise Refusal(tr("Type how much exhaustion it is."))
    scene.report(tr("{name} takes {amount} exhaustion", name=hero.title, amount=amount))
    fighter = as_fighter(hero, scene)
    if not fighter.track:  # a lent track takes the hit, and has its own headline
        scene.headline(tr("{amount} exhaustion taken", amount=amount), "bad")
    exchange.suffer(PlayContext(scene), fighter, amount, surprise)
    return stored_with_track(hero, scene, fighter)


def heal(hero: DicepoolCharacter, scene: Scene, amount: int) -> DicepoolCharacter:
    if not hero.exhaustion:
        raise Refusal(tr("{name} has no exhaustion to recover.", name=hero.title))
    scene.report(tr("{name} recovers", name=hero.title))
    return _recovered(hero, scene, amount)


def _recovered(hero: DicepoolCharacter, scene: Scene, amount: int) -> DicepoolCharacter:
    after = hero.but(exhaustion=max(0, hero.exhaustion - amount))
    scene.say(tr("Exhaustion {before} → {after}.", before=hero.exhaustion, after=after.exhaustion), tone="good")
    scene.headline(tr("{amount} exhaustion removed", amount=hero.exhaustion - after.exhaustion), "good")
    return after


def push(hero: DicepoolCharacter, scene: Scene, cost: int, spell: bool = False) -> DicepoolCharacter:
    require_able(hero, scene)
    if cost < 1:
        raise Refusal(tr("This costs at least 1 exhaustion."))
    if spell:
        scene.report(tr("{name} casts a spell", name=hero.title))
    elif cost == 1:
        scene.report(tr("{name} makes a minor push", name=hero.title))
    elif cost == 2:
        scene.report(tr("{name} makes a moderate push", name=hero.title))
    else:
        scene.report(tr("{name} makes a major push", name=hero.title))
    scene.headline(tr("{amount} exhaustion paid", amount=cost))
    return exhaust(hero, scene, cost)


def push_by_asking(hero: DicepoolCharacter, scene: Scene, least: int, spell: bool = False) -> DicepoolCharacter:
    require_able(hero, scene)
    return push(hero, scene, scene.ask_amount(tr("How much exhaustion does it cost?"), least, 20, least), spell)


def _share(amount: int, percent: int) -> int:
    return -(-amount * percent // 100)


def recovery(hero: DicepoolCharacter, rules: Ruleset, rest: Rest) -> Derived:
    if rest == Rest.PAUSE:
        amount = rules[tables.PAUSE]
        return Derived(
            amount, tr("Removes {amount} exhaustion{source}.", amount=amount, source=rules.tag(tables.PAUSE))
        )
    if rest == Rest.NIGHT:
        amount = _share(hero.exhaustion, percent := rules[tables.NIGHT_REST])
        source = rules.tag(tables.NIGHT_REST)
        return Derived(amount, tr("Removes {percent}% of exhaustion{source}.", percent=percent, source=source))
    best = stats.best_pool(hero, rules).value
    percent = rules[tables.SHORT_REST]
    terms = stats.stats_of(hero, rules).effects.terms(targets.RECOVERY)
    amount = max(0, _share(best, percent) + sum(bonus for _, bonus in terms))
    working = tr(
        "Removes {amount}: {percent}% of the best max pool ({pool}), rounded up{source}{effects}.",
        amount=amount,
        percent=percent,
        pool=best,
        source=rules.tag(tables.SHORT_REST),
        effects="".join(f", {source} {signed(bonus)}" for source, bonus in terms),
    )
    return Derived(amount, working)


def gains_from(hero: DicepoolCharacter, scene: Scene, rest: Rest) -> bool:
    if hero.exhaustion or (rest == Rest.NIGHT and any(each.spent for each in hero.abilities)):
        return True
    return rest in _REFILLS and trackers.needs_refill(hero, _REFILLS[rest])


def recover(hero: DicepoolCharacter, scene: Scene, rest: Rest) -> DicepoolCharacter:
    if not gains_from(hero, scene, rest):
        raise Refusal(tr("{name} has no exhaustion to recover.", name=hero.title))
    scene.report(f"{hero.title}: {REST_NAMES[rest]}")
    if hero.exhaustion:
        amount = recovery(hero, scene.rules(hero), rest)
        scene.say(amount.working)
        hero = _recovered(hero, scene, amount.value)
    if rest == Rest.NIGHT:
        hero = conditions.after_hours(restore_uses(hero, scene), scene, _HOURS_IN_A_NIGHT)
    return trackers.refill(after_fight(hero), scene, _REFILLS[rest]) if rest in _REFILLS else hero


def after_fight(hero: DicepoolCharacter) -> DicepoolCharacter:
    return hero.but(
        tokens=(),
        marked_by=(),
        insurance_used=False,
        aiming=False,
        braced=False,
        feinted=0,
        foe=hero.foe.but(exhaustion=0, feinted=0),
        strangers=(),
    )


def switch_approach(hero: DicepoolCharacter, scene: Scene, pair: str) -> DicepoolCharacter:
    rules = scene.rules(hero)
    if all(each.pair != pair for each in stats.approaches(hero, rules)):
        raise Refusal(tr("{pair} is locked in combat.", pair=shown_pair(pair)))
    if not stats.dice_left(hero, rules, pair).value and not stats.is_unconscious(hero, rules):
        raise Refusal(tr("Exhaustion leaves no dice for {pair}.", pair=shown_pair(pair)))
    return hero.but(approach=pair)


def use_technique(hero: DicepoolCharacter, scene: Scene, technique: Technique) -> DicepoolCharacter:
    """With the largest of its pairs that is open in a fight."""
    usable = (each.pair for each in stats.approaches(hero, scene.rules(hero)) if each.pair in technique.pairs)
    return switch_approach(hero, scene, next(usable, technique.pairs[0])).but(technique=technique.name)


def spare_after_shrinking(scene: Scene) -> None:
    """A best pool that shrinks knocks nobody out. Their exhaustion is kept, so growing it again heals nothing."""
    members = {each.id: each for group in scene.changed_groups() for each in scene.members(group)}
    for hero in members.values():
        if isinstance(hero, DicepoolCharacter) and (hero.exhaustion or hero.spared):
            spared = _is_spared(hero, scene)
            if spared != hero.spared:
                scene.put(hero.but(spared=spared))


def _is_spared(hero: DicepoolCharacter, scene: Scene) -> bool:
    limit = stats.best_pool(hero, scene.rules(hero)).value
    if hero.exhaustion < limit:
        return False
    before = scene.world.find(hero.id)
    if hero.spared or not isinstance(before, DicepoolCharacter):
        return hero.spared
    rules = scene.before().rules(before)
    shrank = limit < stats.best_pool(before, rules).value
    return shrank and hero.exhaustion <= before.exhaustion and not stats.is_unconscious(before, rules)
