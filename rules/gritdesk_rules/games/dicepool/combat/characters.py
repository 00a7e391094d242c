"""A character as a fighter, and what a fight has done to that fighter as changes to the character."""

from collections.abc import Iterable, Sequence
from functools import cache

from gritdesk_rules.actions.conditions import after_roll
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import LentTrack, lent_track
from gritdesk_rules.games.dicepool import effects, stats, tables, targets
from gritdesk_rules.games.dicepool.attributes import halves
from gritdesk_rules.games.dicepool.character import MAX_EXHAUSTION, DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.fighter import Fighter, FighterStats, Side, Stance
from gritdesk_rules.games.dicepool.combat.maneuvers import maneuvers_of
from gritdesk_rules.model.rows import with_row
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.stats_cache import once_per_build


def stance_of(hero: DicepoolCharacter, rules: Ruleset, approach: stats.Approach) -> Stance:
    technique, rank = stats.technique_in_use(hero, approach) or (None, 0)
    return Stance(
        approach.pool,
        approach.pair,
        effects.edges_of(effects.effects_with(hero, technique), halves(approach.pair), approach.pool.value),
        maneuvers_of(technique, rules) if technique and rank >= 2 else (),
        technique.shown_name if technique and rank >= tables.MAX_RANK else "",
    )


@once_per_build
def fighter_stats(hero: DicepoolCharacter, rules: Ruleset) -> FighterStats:
    numbers = stats.stats_of(hero, rules)
    stances = [stance_of(hero, rules, each) for each in numbers.approaches]
    weapon = hero.in_use("weapon")
    has_effects = weapon and weapon.entry and (weapon.entry.effects or weapon.entry.choices)
    return FighterStats(
        best=stances[0],
        stances={each.pair: each for each in stances},
        attrition_delay=tuple(numbers.effects.terms(targets.ATTRITION_DELAY)),
        is_trained=bool(numbers.combat_techniques),
        has_sheet=True,
        unarmed=cache(lambda: fighter_stats(without_weapon(hero), rules)) if has_effects else None,
    )


def without_weapon(hero: DicepoolCharacter) -> DicepoolCharacter:
    weapon = hero.in_use("weapon")
    return hero.but(inventory=with_row(hero.inventory, weapon.but(equipped=False))) if weapon else hero


@once_per_build
def _dice_in_use(hero: DicepoolCharacter, rules: Ruleset) -> dict[str, int]:
    return {kind: hero.die_of(kind) for kind in ("weapon", "armor")}


def character_fighter(hero: DicepoolCharacter, rules: Ruleset, track: LentTrack | None = None) -> Fighter:
    dice = _dice_in_use(hero, rules)
    return Fighter(
        hero.id,
        hero.title,
        fighter_stats(hero, rules),
        weapon=dice["weapon"],
        armor=dice["armor"],
        exhaustion=stats.exhaustion_of(hero, rules),
        pair=hero.approach or "",
        track=track,
        tokens=hero.tokens,
        insurance_used=hero.insurance_used,
        aiming=hero.aiming,
        braced=hero.braced,
        feinted=hero.feinted,
    )


def as_fighter(hero: DicepoolCharacter, scene: Scene) -> Fighter:
    """For a character on their own, with their lent track. `stored_with_track` is the way back."""
    return character_fighter(hero, scene.rules(hero), lent_track(hero, scene, tables.HIT_SCALE))


def stored(hero: DicepoolCharacter, rules: Ruleset, fighter: Fighter) -> DicepoolCharacter:
    """The same object if nothing has changed."""
    changes: dict[str, object] = {
        field: getattr(fighter, field)
        for field in ("tokens", "insurance_used", "aiming", "braced", "feinted")
        if getattr(fighter, field) != getattr(hero, field)
    }
    if taken := fighter.exhaustion - stats.exhaustion_of(hero, rules):
        changes |= {"exhaustion": min(hero.exhaustion + taken, MAX_EXHAUSTION), "spared": False}
    if fighter.disarmed:
        hero = without_weapon(hero)
    for kind, size in (("weapon", fighter.weapon), ("armor", fighter.armor)):
        if size != _dice_in_use(hero, rules)[kind] and (item := hero.in_use(kind)):
            hero = hero.but(inventory=with_row(hero.inventory, item.at_die(size)))
    return hero.but(**changes) if changes else hero


def stored_with_track(hero: DicepoolCharacter, scene: Scene, fighter: Fighter) -> DicepoolCharacter:
    hero = stored(hero, scene.rules(hero), fighter)
    return fighter.track.store(hero, scene) if fighter.track else hero


def after_exchange(hero: DicepoolCharacter, scene: Scene, side: Side, attacking: bool) -> DicepoolCharacter:
    """Ends what was to last for the next roll."""
    aimed_at = targets.ON_ATTACKS if attacking else targets.ON_DEFENCES
    return after_rolling(hero, scene, aimed_at, halves(side.stance.pair))


def after_rolling(
    hero: DicepoolCharacter, scene: Scene, aimed_at: Iterable[str], attributes: Sequence[str]
) -> DicepoolCharacter:
    if not hero.conditions:
        return hero
    reached = effects.reaching(stats.stats_of(hero, scene.rules(hero)).effects, [*aimed_at, *attributes], attributes)
    return after_roll(hero, scene, (effect for _, effect in reached))
