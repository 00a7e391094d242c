"""What follows from a character's choices."""

from dataclasses import dataclass

from gritdesk_rules.content.choices import in_force
from gritdesk_rules.content.effects import Effect, InForce, Terms
from gritdesk_rules.dice.expression import Expression, read_expression
from gritdesk_rules.games.storygame import content, tables
from gritdesk_rules.games.storygame.character import NUMBERS, StorygameCharacter
from gritdesk_rules.games.storygame.content import Talent, Weapon
from gritdesk_rules.model.base import by_identity
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import listed, signed

AVERAGE = 10
_MOST_PLOT_ARMOR = 999
_FATES = {"flare": tr("Flaring"), "unconscious": tr("Unconscious and stable"), "dead": tr("Dead")}


def effects(who: StorygameCharacter) -> InForce:
    return by_identity("storygame.effects", who, lambda: in_force(who, who.entries))


def rolled(who: StorygameCharacter, name: str) -> int:
    """An ability before any effect."""
    return who.ability_scores.get(name, AVERAGE)


def ability_score(who: StorygameCharacter, name: str) -> Derived:
    return total((shown(name), rolled(who, name)), *effects(who).terms(name))


def ability(who: StorygameCharacter, name: str) -> int:
    return ability_score(who, name).value


def defense(who: StorygameCharacter, rules: Ruleset) -> Derived:
    terms = [(shown(who.armor), rules[tables.ARMOR[who.armor]])]
    if who.shield:
        terms.append((tr("shield"), rules[tables.SHIELD]))
    if ability(who, tables.DEXTERITY) >= rules[tables.NIMBLE_AT]:
        terms.append((tr("high Dexterity"), rules[tables.NIMBLE]))
    return total(*terms, *effects(who).terms(content.DEF))


def base_number(who: StorygameCharacter, name: str) -> Derived:
    """A save or the maximum Plot Armor: as typed, or else from the class table. 0 while it is neither."""
    if name in who.typed:
        return Derived(who.typed[name], tr("Typed"))
    if not who.calling or not (row := who.calling.row_at(who.level)):
        return Derived(0, tr("Not given yet"))
    value = dict(zip(NUMBERS, (row.resist, row.react, row.ward, row.plot_armor), strict=True))[name]
    return Derived(value, tr("{calling} table, level {level}", calling=who.calling.shown_name, level=row.level))


def _with_terms(base: Derived, terms: Terms) -> Derived:
    return total((f"{base.working}:", base.value), *terms) if base.value else base


def max_plot_armor_of(who: StorygameCharacter) -> Derived:
    base = base_number(who, tables.PLOT_ARMOR)
    found = _with_terms(base, effects(who).terms(tables.PLOT_ARMOR))
    return Derived(min(max(1, found.value), _MOST_PLOT_ARMOR), found.working) if base.value else base


def save(who: StorygameCharacter, rules: Ruleset, name: str) -> Derived:
    terms = effects(who).roll_terms((name, content.EVERY_SAVE))
    return _with_terms(base_number(who, name), [*terms, (tr("Fade"), -who.fades * rules[tables.FADE])])


def max_plot_armor(who: StorygameCharacter) -> int:
    return max_plot_armor_of(who).value


def plot_armor(who: StorygameCharacter) -> int:
    most = max_plot_armor(who)
    if who.plot_armor is None:
        return most
    gained = 0 if who.plot_armor_of is None else most - who.plot_armor_of
    return min(max(0, who.plot_armor + gained), most)


def plot_die(who: StorygameCharacter) -> int:
    return who.plot_die or (who.calling.plot_die if who.calling else 0)


def night_grit(who: StorygameCharacter, rules: Ruleset) -> int:
    return max(0, rules[tables.NIGHT_GRIT] + effects(who).bonus(content.GRIT))


@dataclass(frozen=True)
class Attack:
    """One way to attack: a weapon, a talent or spell with damage, or the plain attack of someone with no weapon."""

    key: str  # the stored name of its weapon or talent
    name: str
    reach: str
    bonus: Derived
    dice: str
    damage_terms: Terms
    talent: Talent | None = None

    @property
    def damage(self) -> str:
        """With all that effects add."""
        extra = sum(amount for _, amount in self.damage_terms)
        return str(read_expression(self.dice).plus(Expression((), extra))) if extra else self.dice

    @property
    def text(self) -> str:
        return f"{self.name} {signed(self.bonus.value)} · {self.damage}"


def _is_for_spells(effect: Effect) -> bool:
    return effect.to == content.SPELL or effect.only_on == (content.SPELL,)


def _effects_on_attack(who: StorygameCharacter, used: Weapon | None) -> InForce:
    """A weapon's count only for its own attacks. What it adds to spells counts, since those are cast with it."""
    found = list(in_force(who, [each for each in who.entries if each is used or not isinstance(each, Weapon)]).effects)
    held = in_force(who, [each for each in who.weapons if each is not used]).effects
    return InForce((*found, *(each for each in held if _is_for_spells(each[1]))))


def _attack(
    who: StorygameCharacter,
    key: str,
    name: str,
    reach: str,
    dice: str,
    weapon: Weapon | None = None,
    talent: Talent | None = None,
) -> Attack:
    reaching = _effects_on_attack(who, weapon)
    row = who.calling.row_at(who.level) if who.calling else None
    terms = [(who.calling.shown_name, row.attack)] if who.calling and row else []
    terms += [(tr("own bonus"), who.attack_bonus), (name, weapon.bonus if weapon else 0)]
    terms += reaching.roll_terms((content.ATTACK,), reach)
    bonus = total(*[each for each in terms if each[1]] or [(tr("Attack"), 0)])
    # An effect on "melee" itself is on the attack roll, so only those on "damage" count here.
    on_damage = InForce(tuple(each for each in reaching.effects if each[1].to == content.DAMAGE))
    return Attack(key, name, reach, bonus, dice, on_damage.roll_terms((content.DAMAGE,), reach), talent)


def attacks(who: StorygameCharacter) -> list[Attack]:
    """Never empty, and the first has no limit on its uses."""

    def work_out() -> list[Attack]:
        found = [_attack(who, w.name, w.shown_name, w.reach, w.damage, w) for w in who.weapons]
        found = found or [_attack(who, "", tr("Plain attack"), content.MELEE, who.damage)]
        for each in who.talents:
            if each.damage:
                reach = content.SPELL if each.type == "spell" else content.MELEE
                found.append(_attack(who, each.name, each.shown_name, reach, each.damage, talent=each))
        return found

    return by_identity("storygame.attacks", who, work_out)


def is_used_up(who: StorygameCharacter, talent: Talent | None) -> bool:
    return bool(talent and talent.uses and not who.uses_left(talent))


def readied(who: StorygameCharacter) -> Attack:
    """The chosen attack, or the first when that one is gone or used up."""
    usable = [each for each in attacks(who) if not is_used_up(who, each.talent)]
    return next((each for each in usable if each.key == who.readied), usable[0])


def status(who: StorygameCharacter) -> str:
    parts = [_FATES[who.fate]] if who.fate else []
    if who.wounds:
        parts.append(trn("{count} wound", "{count} wounds", len(who.wounds)))
    if who.guards and all(each.against for each in who.guards):
        parts.append(tr("Patient Guard against {name}", name=listed(each.against for each in who.guards)))
    elif who.guards:
        parts.append(tr("Patient Guard"))
    return " · ".join(parts)
