"""An opponent as a fighter, in words and on its card, and a character as an opponent."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.dicepool import effects, gear, tables, targets
from gritdesk_rules.games.dicepool import stats as pools
from gritdesk_rules.games.dicepool.attributes import halves, pool_text
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.fighter import Fighter, FighterStats, Stance
from gritdesk_rules.games.dicepool.combat.maneuvers import RANK_NAMES, maneuvers_of
from gritdesk_rules.games.dicepool.combat.rolling import bare_pool, sum_of
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.games.dicepool.content import DUELING
from gritdesk_rules.games.dicepool.wording import KIND_NAMES
from gritdesk_rules.model.base import by_identity
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Tile
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import signed


def opponent_stats(opponent: Opponent, rules: Ruleset) -> FighterStats:
    pool = opponent.max_pool
    in_force = opponent.in_force
    stance = Stance(
        pool,
        edges=effects.edges_of(in_force, [attribute for attribute, _ in opponent.best_pair], pool.value),
        maneuvers=maneuvers_of(DUELING, rules) if opponent.rank >= 2 else (),
        mastery=tr("Mastery") if opponent.rank >= tables.MAX_RANK else "",
    )
    delay = tuple(in_force.terms(targets.ATTRITION_DELAY))
    return FighterStats(stance, attrition_delay=delay, is_trained=opponent.rank > 0)


def opponent_fighter(identity: str, name: str, opponent: Opponent, rules: Ruleset) -> Fighter:
    stats = by_identity("dicepool opponent", opponent, lambda: opponent_stats(opponent, rules), rules)
    return Fighter(identity, name, stats, True, opponent.weapon, opponent.armor, large=opponent.large)


def bare_fighter(name: str, dice: int, weapon: int = 0, armor: int = 0, identity: str = "") -> Fighter:
    """With only a pool and gear."""
    return Fighter(identity, name, FighterStats(Stance(bare_pool(dice))), True, weapon, armor)


def gear_text(stats: Opponent) -> str:
    parts = []
    if stats.weapon:
        parts.append(tr("weapon d{die}", die=stats.weapon))
    if stats.armor:
        parts.append(tr("armor d{die}", die=stats.armor))
    return " · ".join(parts) or tr("no gear")


def describe(opponent: Opponent) -> str:
    rank = tr("rank {rank}", rank=opponent.rank) if opponent.rank else ""
    parts = (pool_text(opponent.dice), gear_text(opponent), rank, opponent.effects_text())
    return " · ".join(filter(None, parts))


def numbers(opponent: Opponent) -> Iterator[Tile]:
    yield Tile(tr("Pool"), pool_text(opponent.dice), opponent.max_pool.working if opponent.attributes else "")
    for kind, size in (("weapon", opponent.weapon), ("armor", opponent.armor)):
        yield Tile(KIND_NAMES[kind], gear.die_name(size) if size else "–")
    yield Tile(tr("Rank"), str(opponent.rank), RANK_NAMES[opponent.rank])
    for effect in opponent.effects[:4]:
        yield Tile(shown(effect.to), signed(effect.bonus), effect.text())


def as_opponent(hero: DicepoolCharacter, scene: Scene) -> Opponent:
    """Rested, with their best approach, and the effects that reach it."""
    hero = hero.but(conditions=())
    best = pools.approaches(hero, scene.rules(hero))[0]
    technique, rank = pools.technique_in_use(hero, best) or (None, 0)
    in_force = effects.effects_with(hero, technique)
    bonuses = {each: sum_of(effects.bonus_terms(in_force, each, halves(best.pair))) for each in targets.IN_EXCHANGES}
    bonuses[targets.ATTRITION_DELAY] = effects.effects_on(hero).bonus(targets.ATTRITION_DELAY)
    return Opponent(
        name=hero.title,
        description=hero.appearance,
        level=max(1, hero.level),
        pool=best.pool.value,
        weapon=hero.die_of("weapon"),
        armor=hero.die_of("armor"),
        rank=rank,
        effects=tuple(Effect(to=target, bonus=min(max(bonus, -99), 99)) for target, bonus in bonuses.items() if bonus),
    )
