"""The sheet's rolls as actions, with what the player has declared and what the GM has said."""

from functools import partial

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import attacks, checks, harm, known, rolling, turns
from gritdesk_rules.games.scores.combat.checks import Check
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.rules.attacks import Aim, Attack, Stranger
from gritdesk_rules.games.scores.combat.rules.powers import Use
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.content import Power, Weapon
from gritdesk_rules.games.scores.targets import INITIATE, RESISTS, read_check
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.play.parts import Field
from gritdesk_ui.pages.play.told import Told

GM_SAYS = (
    Field(
        "roll",
        tr("They rolled"),
        tr("Their total, or the number that a check needs. 1 is a natural 1."),
        low=-20,
        high=99,
    ),
    Field(
        "hit",
        tr("Hit for"),
        tr("The damage of a hit on you, before your DR."),
        low=0,
        alone=lambda amount: partial(harm.take_damage, amount=amount),
    ),
    Field("tags", tr("With"), tr("What that hit brings, such as Bleed 2."), text=True),
)
_MANNERS = (
    (tr("nothing"), PLAIN),
    (tr("help"), Situation(helped=True)),
    (tr("advantage"), Situation(advantage=True)),
    (tr("disadvantage"), Situation(disadvantage=True)),
    (tr("help and advantage"), Situation(helped=True, advantage=True)),
    (tr("help and disadvantage"), Situation(helped=True, disadvantage=True)),
)


class Rolls:
    def __init__(self, bind: Binder[ScoresCharacter], told: Told) -> None:
        self._bind = bind
        self._told = told

    def options(self) -> list[Field]:
        boost = tr("It burns as much GRT as it adds. With advantage or disadvantage, each die is paid for on its own.")
        return [
            Field("boost", tr("Boost"), boost, self._boosts, after=False),
            Field("extra", tr("Boost damage"), tr("It is paid only if the attack hits."), self._extras, after=False),
            Field("manner", tr("Roll with"), choices=_MANNERS, after=False),
        ]

    def _boosts(self) -> list[tuple[str, tuple[int, int]]]:
        steps = rolling.boost_steps(self._bind.rules)[1:]
        one = [(f"+{each}", (each, 0)) for each in steps]
        both = [(tr("+{boost} on both dice", boost=each), (each, each)) for each in steps]
        return [(tr("None"), (0, 0)), *one, *both]

    def _extras(self) -> list[tuple[str, int]]:
        return [(tr("None"), 0), *((f"+{each}", each) for each in rolling.boost_steps(self._bind.rules)[1:])]

    # What has been declared and said

    def all_told(self) -> tuple[object, ...]:
        """Whatever a chance on the sheet follows."""
        return self._told.text("roll"), self._told.opponent, self.situation()

    def situation(self) -> Situation:
        manner: Situation = self._told.choice("manner")
        return manner._replace(boosts=self._told.choice("boost"))

    def check(self, who: ScoresCharacter, score: str, name: str) -> Check:
        if name == INITIATE:
            return Check(score, name, None, self.situation())
        need = self._told.number("roll")
        if need is None and self._told.opponent and who.opponent.rivals:
            rivals = checks.read_rivals(who.opponent.rivals)
            return Check(score, name, rivals, self.situation(), initiating=not who.opponent.answering)
        return Check(score, name, need, self.situation())

    def _other(self, title: str, known_die: str) -> Throw | None:
        total = self._told.number("roll")
        if total is not None:
            return Throw(title, 0, given=total)
        return checks.read_rival(known_die, title) if self._told.opponent and known_die else None

    def target(self, who: ScoresCharacter, dodges: bool = True) -> Stranger:
        throw = self._other(tr("The target"), who.opponent.mov if dodges else "")
        return Stranger(tr("The target"), throw, who.opponent.dr if self._told.opponent else None)

    def attacker(self, who: ScoresCharacter) -> Stranger:
        return Stranger(tr("The attacker"), self._other(tr("The attacker"), who.opponent.com))

    # Actions

    def checking(self, score: str, name: str = "") -> Action[ScoresCharacter]:
        return lambda who, scene: checks.roll_check(who, scene, self.check(who, score, name))

    def attacking(self, weapon: Weapon | None, aim: Aim = Aim.STRIKE) -> Action[ScoresCharacter]:
        def attack(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
            how = Attack(weapon, aim, self.situation(), self._told.choice("extra"))
            return turns.standard_on_sheet(who, scene, partial(attacks.strike, target=self.target(who), how=how))

        return attack

    def dodge(self, who: ScoresCharacter, scene: Scene, ambush: bool = False) -> ScoresCharacter:
        """Damage with no total of the attack means that the GM has declared a hit."""
        attacker = self.attacker(who)
        hit = self._told.number("hit")
        tags = known.read_tags(scene, self._told.text("tags") or (who.opponent.tags if self._told.opponent else ""))
        weapon = known.weapon_dealing(who.opponent.damage) if self._told.opponent else None
        how = Attack(weapon if hit is None else known.weapon_dealing(hit), dodge=self.situation(), ambush=ambush)
        if attacker.throw:
            return attacks.dodge(who, scene, attacker, how, tags)
        if hit is not None or tags:
            return attacks.take_hit(who, scene, how, tags)
        return attacks.dodge_alone(who, scene, self.situation())

    def using(self, power: Power, patient: str = "") -> Action[ScoresCharacter]:
        def use(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
            is_resisted = power.harms and read_check(power.check).name in RESISTS
            is_rolled = bool(power.check) and not is_resisted
            how = Attack(
                situation=self.situation() if is_rolled else PLAIN,
                damage_boost=self._told.choice("extra") if power.damage or power.is_attack else 0,
            )
            need = self._told.number("roll") if is_rolled and not power.is_attack else None
            target = self.target(who, power.is_attack) if is_resisted or power.is_attack else None
            if not target and self._told.opponent:
                target = Stranger(tr("The target"), dr=who.opponent.dr)
            return turns.use_power_on_sheet(who, scene, power, patient, Use(how, need), target)

        return use
