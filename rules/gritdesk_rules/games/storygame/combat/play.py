"""Defense, saves, attacks and checks. Each has a test, which gives its odds, and an action that rolls that test."""

from dataclasses import dataclass

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import attack_missed, drop_in_modifier, drop_in_of, out_of_action
from gritdesk_rules.content.effects import EVERY_CHECK
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.storygame import content, stats, tables
from gritdesk_rules.games.storygame.character import Guard, StorygameCharacter
from gritdesk_rules.games.storygame.combat import d20, harm
from gritdesk_rules.games.storygame.combat.d20 import Outcome, Test
from gritdesk_rules.games.storygame.content import Talent
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr


@dataclass(frozen=True)
class Foe:
    rating: int  # the Attack Rating, which is also the target of attacks on them
    damage: str = "1d6"
    name: str = ""
    seat: str = ""  # in an encounter
    surprise: bool = False  # counts only on a drop-in's track


@dataclass(frozen=True)
class Peril:
    """What a save is made against."""

    damage: str = ""
    magical: bool = False
    reduced: bool = False  # a save lessens the damage, where otherwise it avoids it
    surprise: bool = False
    seat: str = ""  # of the opponent who causes it

    def after_save(self, amount: int, rules: Ruleset) -> int:
        return amount * rules[tables.SAVED_SHARE] // 100

    def hurts(self, outcome: Outcome) -> bool:
        return bool(self.damage.strip()) and (self.reduced or not outcome.succeeded)

    def wounds(self, outcome: Outcome) -> bool:
        return outcome == Outcome.CRITICAL_FAILURE and not self.magical


NO_DAMAGE = Peril()


def cannot_act(who: StorygameCharacter, scene: Scene) -> str:
    # Under a drop-in only its track kills, so a fate of this game's own is set aside.
    if drop_in_of(who, scene):
        return out_of_action(who, scene)
    if who.fate == "unconscious":
        return tr("{name} is unconscious.", name=who.title)
    return tr("{name} is dead.", name=who.title) if who.fate == "dead" else ""


def _terms(who: StorygameCharacter, scene: Scene, modifier: int) -> tuple[tuple[str, int], ...]:
    if reason := cannot_act(who, scene):
        raise Refusal(reason)
    drop_in = drop_in_modifier(who, scene)
    return (tr("situation"), modifier), (drop_in.working, drop_in.value)


def defense_test(who: StorygameCharacter, scene: Scene, foe: Foe, modifier: int = 0) -> Test:
    bonus = ((tr("DEF"), stats.defense(who, scene.rules(who)).value), *_terms(who, scene, modifier))
    return Test(Derived(foe.rating, tr("Attack Rating {rating}", rating=foe.rating)), bonus, who.fate == "flare")


def attack_test(who: StorygameCharacter, scene: Scene, foe: Foe, modifier: int = 0) -> Test:
    attack = stats.readied(who)
    bonus = [(attack.name, attack.bonus.value), *_terms(who, scene, modifier)]
    if any(not foe.name or each.against in ("", foe.name) for each in who.guards):
        bonus.append((tr("Patient Guard"), scene.rules(who)[tables.GUARD]))
    target = Derived(foe.rating, tr("{rating} (assumed rule)", rating=foe.rating))
    return Test(target, tuple(bonus), who.fate == "flare")


def save_test(who: StorygameCharacter, scene: Scene, name: str, modifier: int = 0) -> Test:
    if not stats.base_number(who, name).value:
        raise Refusal(tr("Give {save} a value on the Build tab first.", save=shown(name)))
    return Test(total((shown(name), stats.save(who, scene.rules(who), name).value), *_terms(who, scene, modifier)))


def ability_test(who: StorygameCharacter, scene: Scene, name: str, modifier: int = 0) -> Test:
    effects = stats.effects(who).roll_terms((EVERY_CHECK,), content.CHECK_OF[name])
    return Test(total((shown(name), stats.ability(who, name)), *effects, *_terms(who, scene, modifier)))


def roll_damage_to(identity: str, scene: Scene, source: Foe | Peril) -> int:
    key = f"{source.seat}.damage" if source.seat else f"{identity}.their_damage"
    return harm.roll_amount(scene, source.damage, tr("Damage"), key)


def defense_title(name: str, foe: Foe) -> str:
    return tr("{name} defends against {foe}", name=name, foe=foe.name) if foe.name else tr("{name} defends", name=name)


def attack_title(name: str, foe: Foe) -> str:
    return tr("{name} attacks {foe}", name=name, foe=foe.name) if foe.name else tr("{name} attacks", name=name)


def save_title(name: str, save: str) -> str:
    return tr("{name}: {save} save", name=name, save=shown(save))


def defend(who: StorygameCharacter, scene: Scene, foe: Foe, modifier: int = 0) -> StorygameCharacter:
    test = defense_test(who, scene, foe, modifier)
    title = defense_title(who.title, foe)
    read_expression(foe.damage)  # refused before any die is rolled
    scene.report(title)
    who, outcome = d20.roll(who, scene, test, title, "defense")
    if outcome.succeeded:
        who = attack_missed(who, scene)
    if outcome == Outcome.CRITICAL_SUCCESS:
        return _guard_or_dodge(who, scene, foe)
    if outcome == Outcome.SUCCESS:
        scene.say(tr("{name} is untouched.", name=who.title), tone="good")
        return who
    hurt = harm.critical_hit if outcome == Outcome.CRITICAL_FAILURE else harm.suffer
    return hurt(who, scene, roll_damage_to(who.id, scene, foe), foe.surprise)


def _guard_or_dodge(who: StorygameCharacter, scene: Scene, foe: Foe) -> StorygameCharacter:
    bonus = scene.rules(who)[tables.GUARD]
    options = (tr("Patient Guard: +{bonus} to attack", bonus=bonus), tr("Dodge Roll: move 5 feet"))
    if scene.choose(tr("A critical success. Choose one."), options):
        scene.say(tr("Dodge Roll: up to 5 feet in any open direction."), tone="good")
        return who
    scene.say(tr("Patient Guard: +{bonus} to attack them until the end of the next turn.", bonus=bonus), tone="good")
    others = (each for each in who.guards if each.against != foe.name)
    return who.but(guards=(*others, Guard(turns=harm.until_next_turn(who).turns, against=foe.name)))


def make_save(
    who: StorygameCharacter, scene: Scene, name: str, peril: Peril = NO_DAMAGE, modifier: int = 0
) -> StorygameCharacter:
    test = save_test(who, scene, name, modifier)
    title = save_title(who.title, name)
    read_expression(peril.damage.strip() or "0")  # refused before any die is rolled
    scene.report(title)
    who, outcome = d20.roll(who, scene, test, title, f"save.{name}")
    damage = damage_after_save(who.id, scene, scene.rules(who), peril, outcome)
    if not damage and peril.damage.strip():
        who = attack_missed(who, scene)
    if not peril.hurts(outcome):
        return who
    hurt = harm.critical_hit if peril.wounds(outcome) else harm.suffer
    return hurt(who, scene, damage, peril.surprise)


def damage_after_save(identity: str, scene: Scene, rules: Ruleset, peril: Peril, outcome: Outcome) -> int:
    """Tells how the save went, and rolls whatever damage is left."""
    if outcome.succeeded:
        scene.say(tr("Saved."), tone="good")
    else:
        scene.say(tr("Not saved."), tone="bad")
    if not peril.hurts(outcome):
        return 0
    amount = roll_damage_to(identity, scene, peril)
    if not outcome.succeeded:
        return amount
    left = peril.after_save(amount, rules)
    scene.say(
        tr("The save reduces {amount} to {left}{tag}.", amount=amount, left=left, tag=rules.tag(tables.SAVED_SHARE))
    )
    return left


def check_ability(who: StorygameCharacter, scene: Scene, name: str, modifier: int = 0) -> StorygameCharacter:
    test = ability_test(who, scene, name, modifier)
    title = tr("{name}: {ability} check", name=who.title, ability=shown(name))
    scene.report(title)
    who, outcome = d20.roll(who, scene, test, title, f"check.{name}")
    if outcome.succeeded:
        scene.say(tr("Success."), tone="good")
    else:
        scene.say(tr("Failure."), tone="bad")
    return who


def strike(who: StorygameCharacter, scene: Scene, foe: Foe, modifier: int = 0) -> tuple[StorygameCharacter, int]:
    """With the readied attack. Also gives the damage dealt."""
    test = attack_test(who, scene, foe, modifier)
    title = attack_title(who.title, foe)
    used = stats.readied(who)
    scene.report(title)
    who, outcome = d20.roll(_spend_use(who, used.talent), scene, test, title, "attack")
    if not outcome.succeeded:
        scene.say(tr("A miss."), tone="bad")
        return who, 0
    drop_in = drop_in_modifier(who, scene)
    terms = [*used.damage_terms, (drop_in.working, drop_in.value)] if _is_rolled(used.dice) else used.damage_terms
    damage = harm.roll_amount(scene, used.dice, tr("Damage"), f"{who.id}.damage", terms)
    tell_hit(scene.put(who), scene, outcome, damage)
    return scene.latest(who), damage


def _is_rolled(dice: str) -> bool:
    expression = read_expression(dice)
    return expression.lowest < expression.highest


def tell_hit(member: Document, scene: Scene, outcome: Outcome, damage: int) -> None:
    """A critical one costs the member's whole party its Grit."""
    if outcome == Outcome.CRITICAL_SUCCESS:
        scene.say(tr("A critical hit, for {damage} damage.", damage=damage), tone="good")
        lose_all_grit(member, scene)
    else:
        scene.say(tr("A hit, for {damage} damage.", damage=damage), tone="good")


def attack(who: StorygameCharacter, scene: Scene, foe: Foe, modifier: int = 0) -> StorygameCharacter:
    return strike(who, scene, foe, modifier)[0]


def lose_all_grit(member: Document, scene: Scene) -> None:
    scene.say(tr("Everyone loses all their Grit."), tone="warn")
    scene.for_members(scene.group_of(member), StorygameCharacter, lambda who, _: who.but(grit=0))


def _spend_use(who: StorygameCharacter, talent: Talent | None) -> StorygameCharacter:
    if not talent or not talent.uses:
        return who
    return who.but(spent={**who.spent, talent.name: talent.uses - who.uses_left(talent) + 1})


def _require_use(who: StorygameCharacter, talent: Talent) -> None:
    if stats.is_used_up(who, talent):
        raise Refusal(tr("{talent} is used up until the next game night.", talent=talent.shown_name))


def ready(who: StorygameCharacter, scene: Scene, index: int) -> StorygameCharacter:
    """A talent or spell with damage, as the next attack."""
    _require_use(who, who.talents[index])
    return who.but(readied=who.talents[index].name)


def use_talent(who: StorygameCharacter, scene: Scene, index: int) -> StorygameCharacter:
    """One that is not an attack. What it does is settled at the table."""
    talent = who.talents[index]
    if reason := cannot_act(who, scene):
        raise Refusal(reason)
    _require_use(who, talent)
    scene.report(f"{who.title}: {talent.shown_name}")
    if talent.description:
        scene.say(talent.shown_description, tone="good")
    return _spend_use(who, talent)
