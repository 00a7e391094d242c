"""A character's exchanges with an opponent who is given on the spot, outside any encounter."""

from dataclasses import dataclass, replace

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.attributes import pool_text
from gritdesk_rules.games.dicepool.character import MAX_EXHAUSTION, MAX_OPPONENT_POOL, DicepoolCharacter, Foe
from gritdesk_rules.games.dicepool.combat import play
from gritdesk_rules.games.dicepool.combat.exchange import Fighter, exchange
from gritdesk_rules.games.dicepool.combat.rolling import Modifier, Roller
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.model.base import toggled
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import tr


@dataclass(frozen=True)
class Clash:
    """An exchange with the character's `foe`."""

    attacking: bool = True
    modifier: Modifier = Modifier()  # noqa: RUF009 - immutable
    foe_net: int | None = None  # what the opponent rolled away from the app
    surprise: bool = False  # of an attack on the character


def clash_sides(hero: DicepoolCharacter, scene: Scene, clash: Clash) -> tuple[Fighter, Fighter]:
    """The character and the foe, ready to roll."""
    play.require_able(hero, scene)
    foe = hero.foe
    own = play.as_fighter(hero, scene).in_role(clash.attacking)
    own = own.rolling(clash.modifier.on(own.roller))
    if clash.attacking and not own.roller.pool.value:
        raise Refusal(tr("The modifier leaves no dice to attack with."))
    if clash.foe_net is None and foe.is_unconscious:
        raise Refusal(tr("{name} is unconscious. End the fight to face a fresh opponent.", name=foe.title))
    pool = stats.less_exhaustion(Derived(foe.pool, pool_text(foe.pool)), foe.exhaustion)
    roller = Roller(foe.title, pool, given_net=clash.foe_net)
    other = Fighter(roller, foe.weapon, foe.armor, is_player=False, id=f"{hero.id}.foe").in_role(not clash.attacking)
    if clash.attacking:
        return own.with_token() if foe.key in hero.tokens else own, other
    return replace(own, surprised=clash.surprise), other.with_token() if foe.key in hero.marked_by else other


def fight(hero: DicepoolCharacter, scene: Scene, clash: Clash) -> DicepoolCharacter:
    own, other = clash_sides(hero, scene, clash)
    rules = scene.rules(hero)
    foe = hero.foe
    if clash.attacking:
        scene.report(tr("{name} attacks {target}", name=hero.title, target=foe.title))
        own, other = exchange(scene, rules, own, other)
    else:
        scene.report(tr("{name} attacks {target}", name=foe.title, target=hero.title))
        other, own = exchange(scene, rules, other, own)
    keeps_token = not clash.attacking and foe.key in hero.tokens
    stays_marked = clash.attacking and foe.key in hero.marked_by
    hero = hero.but(
        tokens=toggled(hero.tokens, foe.key, own.won_token or keeps_token),
        marked_by=toggled(hero.marked_by, foe.key, other.won_token or stays_marked),
        foe=_foe_after(foe, scene, other, counts_pool=clash.foe_net is None),
    )
    return play.after_exchange(hero, scene, own)


def _foe_after(foe: Foe, scene: Scene, result: Fighter, counts_pool: bool) -> Foe:
    exhaustion = min(foe.exhaustion + result.exhaustion_taken, MAX_EXHAUSTION)
    if counts_pool and exhaustion >= foe.pool:
        scene.say(tr("{name} falls unconscious.", name=foe.title), tone="good")
    return foe.but(exhaustion=exhaustion, weapon=0 if result.disarmed else result.weapon, armor=result.armor)


def change_foe(hero: DicepoolCharacter, scene: Scene, value: object, field: str) -> DicepoolCharacter:
    return hero.but(foe=hero.foe.but(**{field: value}))


def face(hero: DicepoolCharacter, scene: Scene, opponent: Opponent) -> DicepoolCharacter:
    """A fresh opponent from a pack: its pool and gear. Its rank and effects count only in an encounter."""
    pool = min(opponent.max_pool.value, MAX_OPPONENT_POOL)
    return hero.but(foe=Foe(name=opponent.name, pool=pool, weapon=opponent.weapon, armor=opponent.armor))


def set_token(hero: DicepoolCharacter, scene: Scene, held: bool, own: bool) -> DicepoolCharacter:
    """A correction, or a token passed by an ally."""
    if own:
        return hero.but(tokens=toggled(hero.tokens, hero.foe.key, held))
    return hero.but(marked_by=toggled(hero.marked_by, hero.foe.key, held))
