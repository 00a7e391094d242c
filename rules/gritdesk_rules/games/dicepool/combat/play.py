"""A character in play: exhaustion, recovery, approach, and how they go into an exchange and come out."""

from enum import StrEnum

from gritdesk_rules.actions import trackers
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import divert_hit, drop_in_modifier, out_of_action
from gritdesk_rules.games.dicepool import effects, gear, stats, tables, targets
from gritdesk_rules.games.dicepool.attributes import halves, shown_pair
from gritdesk_rules.games.dicepool.character import MAX_EXHAUSTION, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.exchange import Fighter
from gritdesk_rules.games.dicepool.combat.maneuvers import maneuvers_of
from gritdesk_rules.games.dicepool.combat.rolling import Roller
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
    after = set_exhaustion(hero, scene, hero.exhaustion + amount)
    limit = stats.best_pool(hero, scene.rules(hero)).value
    text = tr(
        "{name}: exhaustion {before} → {after}, out at {limit}.",
        name=hero.title,
        before=hero.exhaustion,
        after=after.exhaustion,
        limit=limit,
    )
    scene.say(text)
    if stats.counted_exhaustion(hero, limit) < limit <= after.exhaustion:
        scene.say(tr("{name} falls unconscious.", name=hero.title), tone="bad")
    return after


def suffer(hero: DicepoolCharacter, scene: Scene, amount: int, surprise: bool = False) -> DicepoolCharacter:
    """Harm, unlike a cost that the player chose, goes to the drop-in if one is on."""
    if not amount:
        return hero
    return divert_hit(hero, scene, amount, tables.HIT_SCALE, surprise=surprise) or exhaust(hero, scene, amount)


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
    return exhaust(hero, scene, cost)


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
    terms = effects.effects_on(hero).terms(targets.RECOVERY)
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
    return bool(hero.exhaustion) or (rest in _REFILLS and trackers.needs_refill(hero, _REFILLS[rest]))


def recover(hero: DicepoolCharacter, scene: Scene, rest: Rest) -> DicepoolCharacter:
    if not gains_from(hero, scene, rest):
        raise Refusal(tr("{name} has no exhaustion to recover.", name=hero.title))
    amount = recovery(hero, scene.rules(hero), rest)
    scene.report(f"{hero.title}: {REST_NAMES[rest]}")
    after = set_exhaustion(hero, scene, hero.exhaustion - amount.value).but(spared=hero.spared)
    if hero.exhaustion:
        scene.say(amount.working)
        scene.say(tr("Exhaustion {before} → {after}.", before=hero.exhaustion, after=after.exhaustion), tone="good")
    return trackers.refill(after_fight(after), scene, _REFILLS[rest]) if rest in _REFILLS else after


def after_fight(hero: DicepoolCharacter) -> DicepoolCharacter:
    return hero.but(tokens=(), marked_by=(), insurance_used=False, foe=hero.foe.but(exhaustion=0))


def end_fight(hero: DicepoolCharacter, scene: Scene) -> DicepoolCharacter:
    if not (hero.tokens or hero.marked_by or hero.insurance_used or hero.foe.exhaustion):
        raise Refusal(tr("There are no tokens, spent insurance or opponent's exhaustion to clear."))
    scene.report(tr("{name}: the fight or scene ends", name=hero.title))
    scene.say(tr("Tokens are gone, insurance is back, and the next opponent starts fresh."))
    return after_fight(hero)


def switch_approach(hero: DicepoolCharacter, scene: Scene, pair: str, technique: str = "") -> DicepoolCharacter:
    rules = scene.rules(hero)
    if not (approach := next((each for each in stats.approaches(hero, rules) if each.pair == pair), None)):
        raise Refusal(tr("{pair} is locked in combat.", pair=shown_pair(pair)))
    if not approach.effective.value and not stats.is_unconscious(hero, rules):
        raise Refusal(tr("Exhaustion leaves no dice for {pair}.", pair=shown_pair(pair)))
    return hero.but(approach=pair, technique=technique)


def with_drop_in(hero: DicepoolCharacter, scene: Scene, roller: Roller) -> Roller:
    modifier = drop_in_modifier(hero, scene)
    return roller.with_successes(modifier.working, modifier.value)


def as_fighter(hero: DicepoolCharacter, scene: Scene) -> Fighter:
    rules = scene.rules(hero)
    approach = stats.current_approach(hero, rules)
    best = stats.approaches(hero, rules)[0]
    fallback = _fighting_with(hero, scene, best, None) if best.pool.value > approach.pool.value else None
    return _fighting_with(hero, scene, approach, fallback)


def _fighting_with(
    hero: DicepoolCharacter, scene: Scene, approach: stats.Approach, fallback: Fighter | None
) -> Fighter:
    rules = scene.rules(hero)
    technique, rank = stats.technique_in_use(hero, approach) or (None, 0)
    mastery = technique.shown_name if technique and rank >= 3 else ""
    roller = Roller(hero.title, approach.effective, insurance="" if hero.insurance_used else mastery)
    return Fighter(
        with_drop_in(hero, scene, roller),
        weapon=hero.die_of("weapon"),
        armor=hero.die_of("armor"),
        maneuvers=maneuvers_of(technique, rules) if technique and rank >= 2 else (),
        tie_technique=mastery if rules[tables.TIE_TOKEN] else "",
        edges=effects.edges_of(effects.effects_with(hero, technique), halves(approach.pair)),
        fallback=fallback,
        id=hero.id,
    )


def after_exchange(hero: DicepoolCharacter, scene: Scene, result: Fighter) -> DicepoolCharacter:
    """The same object if nothing has changed, so that what was worked out from it still serves."""
    for kind, size in (("weapon", result.weapon), ("armor", result.armor)):
        if (index := hero.equipped(kind)) is not None and size != hero.die_of(kind):
            hero = gear.set_die(hero, scene, index, size)
    if result.disarmed:
        hero = gear.equip(hero, scene, "weapon", None)
    if result.used_insurance:
        hero = hero.but(insurance_used=True)
    return suffer(hero, scene, result.exhaustion_taken, result.surprised)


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
    rules = Scene(scene.world, scene.games).rules(before)
    shrank = limit < stats.best_pool(before, rules).value
    return shrank and hero.exhaustion <= before.exhaustion and not stats.is_unconscious(before, rules)
