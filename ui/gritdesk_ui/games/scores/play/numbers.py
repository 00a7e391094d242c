"""The numbers of the sheet: the scores, and the rows of weapons and armor."""

from collections.abc import Callable
from functools import partial

from gritdesk_rules.games.scores import wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import arms, checks, rolling
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.combat.rules import attacks
from gritdesk_rules.games.scores.combat.rules.attacks import Aim, Attack
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.content import Weapon
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.targets import ATTACK, CHECKS_OF, DAMAGE, DODGE, DR, GRAPPLE, INITIATE, PARRY
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import rows_of
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.play.rolls import Rolls
from gritdesk_ui.pages.play.parts import Move, Number

_ROLLED_ELSEWHERE = (ATTACK, DODGE, PARRY)


def _chance(read: Callable[[], float | None]) -> float | None:
    try:
        return read()
    except Refusal:
        return None


def _edge_text(throw: Throw) -> str:
    return {1: tr("advantage"), -1: tr("disadvantage"), 0: ""}[throw.edge]


def _in_brief(throw: Throw) -> str:
    return ", ".join(filter(None, (throw.short_text, _edge_text(throw))))


def _arrow(named: Throw, plain: Throw) -> str:
    """Whether something favours a named check or hinders it, beside a plain roll of its score."""
    if named.shape == plain.shape._replace(can_fail=named.shape.can_fail):
        return ""
    own, usual = ((each.edge, each.shape.flat + each.die / 2 + _bonus(each)) for each in (named, plain))
    return "↑" if own > usual else "↓"


def _bonus(throw: Throw) -> float:
    return throw.shape.extra.average if throw.shape.extra else 0


class Numbers:
    def __init__(self, bind: Binder[ScoresCharacter], rolls: Rolls) -> None:
        self._bind = bind
        self._rolls = rolls

    def state(self, who: ScoresCharacter) -> object:
        """All that the numbers follow beside the build. Most clicks change only the pools."""
        fighter = view_of(who, self._bind.scene)
        dice = (fighter.stats.dice, who.conditions, who.groggy, who.cover, who.stance, who.initiative)
        return dice, fighter.is_down, fighter.track and fighter.track.modifier, who.opponent, self._rolls.all_told()

    def scores(self, who: ScoresCharacter) -> list[Number]:
        fighter = view_of(who, self._bind.scene)
        names = fighter.stats.build.names
        return [self._score(who, fighter, key, name, usual=key == next(iter(names))) for key, name in names.items()]

    def _score(self, who: ScoresCharacter, fighter: Fighter, key: str, name: str, usual: bool) -> Number:
        rolls = self._rolls
        stats = fighter.stats
        if not rolling.can_roll(fighter, key):
            return Number(key, name, stats.die_text(key), stats.die_working(key), action=rolls.checking(key))
        plain = rolling.throw_of(fighter, key)
        offered = arms.checks_of(who, self._bind.scene, key)
        named = [(check, text, rolling.throw_of(fighter, key, check)) for check, text in offered]

        def chance() -> float | None:
            check = rolls.check(who, key, "")
            return checks.throw_chance(checks.check_throw(fighter, check), check)

        uses = ", ".join(_arrow(throw, plain) + text.split("/")[0] for _, text, throw in named)
        working = stats.die_working(key)
        return Number(
            key,
            name,
            plain.short_text,
            working if plain.text == f"d{plain.die}" else f"{working}\n{tr('A check: {roll}', roll=plain.text)}",
            note=f"{_edge_text(plain)}: {uses}" if plain.edge else uses,
            chance=_chance(chance),
            targets=(key, CHECKS_OF[key], *(check for check, _ in offered)),
            action=rolls.checking(key),
            die=plain.die,
            usual=usual,
            more=[
                Move(f"{text} ({_in_brief(throw)})", rolls.checking(key, check), throw.text, name=f"{name}/{text}")
                for check, text, throw in named
                if check not in _ROLLED_ELSEWHERE
            ],
        )

    def arms(self, who: ScoresCharacter) -> list[Number]:
        fighter = view_of(who, self._bind.scene)
        found = []
        if rolling.can_roll(fighter, "COM"):
            wielded = [(row.id, weapon) for row, weapon in rows_of(who.equipped_items, Weapon)]
            found += [self._weapon(who, fighter, key, weapon) for key, weapon in (*wielded, ("unarmed", None))]
        if rolling.can_roll(fighter, "MOV"):
            found += [self._dodge(who, fighter), self._initiative(who, fighter)]
        dr = fighter.stats.dr
        worn = who.armor.shown_name if who.armor else tr("No armor")
        return [*found, Number("dr", worn, tr("DR {dr}", dr=dr.value), dr.working, targets=(DR,), name=shown(DR))]

    def _weapon(self, who: ScoresCharacter, fighter: Fighter, key: str, weapon: Weapon | None) -> Number:
        rolls = self._rolls
        arm = arms.bare_arm(who, self._bind.scene, weapon)
        swing = attacks.swing_of(fighter, arm, attacks.PLAIN_ATTACK)
        damage = arms.damage_of(fighter.stats, arm)
        name = weapon.shown_name if weapon else tr("Unarmed")
        facts = (shown(weapon.range), wording.tags_text(weapon.tags)) if weapon else ()
        added = [f"{amount:+} {source}" for source, amount in damage.terms]
        added += (f"{dice} {source}" for source, dice in damage.bonus_dice)

        def chance() -> float | None:
            target = rolls.target(who)
            declared = attacks.swing_of(fighter, arm, Attack(situation=rolls.situation()))
            return attacks.hit_chance(declared, target, target.throw) if target.throw else None

        aims = [each for each in Aim if each != Aim.STRIKE and (not weapon or Attack(aim=each).check != GRAPPLE)]
        return Number(
            key,
            name,
            str(damage.whole),
            tr("To hit: {roll}. Damage: {dice}", roll=swing.text, dice=" ".join((str(damage.dice), *added))),
            note=" · ".join(filter(None, (tr("{roll} to hit", roll=swing.short_text), _edge_text(swing), *facts))),
            chance=_chance(chance),
            targets=(ATTACK, DAMAGE),
            action=rolls.attacking(weapon),
            more=[Move(shown(each), rolls.attacking(weapon, each), name=f"{name}: {shown(each)}") for each in aims],
            name=tr("Attack with {weapon}", weapon=name) if weapon else tr("Attack unarmed"),
        )

    def _dodge(self, who: ScoresCharacter, fighter: Fighter) -> Number:
        rolls = self._rolls
        throw = rolling.throw_of(fighter, "MOV", DODGE)

        def chance() -> float | None:
            swing = rolls.attacker(who).throw
            return (
                1 - attacks.hit_chance(swing, fighter, attacks.dodge_of(fighter, rolls.situation())) if swing else None
            )

        ambushed = Move(tr("Dodge in an ambush"), partial(rolls.dodge, ambush=True))
        return Number(
            "dodge",
            tr("Dodge"),
            throw.short_text,
            throw.text,
            note=" · ".join(filter(None, (_edge_text(throw), tr("parrying") if fighter.parrying else ""))),
            chance=_chance(chance),
            targets=(DODGE,),
            action=rolls.dodge,
            more=[ambushed] if fighter.track else (),
            name=tr("Dodge"),
        )

    def _initiative(self, who: ScoresCharacter, fighter: Fighter) -> Number:
        throw = rolling.throw_of(fighter, "MOV", INITIATE)
        rolled = "" if who.initiative is None else tr("acting on {total}", total=who.initiative)
        return Number(
            "initiative",
            tr("Initiative"),
            throw.short_text,
            throw.text,
            note=" · ".join(filter(None, (_edge_text(throw), rolled))),
            targets=(INITIATE,),
            action=self._rolls.checking("MOV", INITIATE),
            name=tr("Roll initiative"),
        )
