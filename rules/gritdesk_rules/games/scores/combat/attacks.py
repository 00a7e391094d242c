"""The actions in which a character attacks or dodges someone whose sheet the app does not keep."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context, PlayContext
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat.arms import Arm, arm_of, strangers_arm
from gritdesk_rules.games.scores.combat.fighters import played, view_of
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.rules import attacks, rolls
from gritdesk_rules.games.scores.combat.rules.attacks import Aim, Attack, Side, Stranger
from gritdesk_rules.games.scores.content import Tag
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import numeral


def _title(attacker: Side, target: Side, arm: Arm, how: Attack) -> str:
    names = {"attacker": attacker.title, "target": target.title}
    if isinstance(attacker, Stranger) and not attacker.on_paper:
        title = tr("{target} is attacked", **names)
    elif isinstance(target, Stranger) and not target.on_paper and arm.name:
        title = tr("{attacker} attacks with {weapon}", weapon=arm.name, **names)
    elif isinstance(target, Stranger) and not target.on_paper:
        title = tr("{attacker} attacks", **names)
    elif arm.name:
        title = tr("{attacker} attacks {target} with {weapon}", weapon=arm.name, **names)
    else:
        title = tr("{attacker} attacks {target}", **names)
    return title if how.aim == Aim.STRIKE else f"{title}: {shown(how.aim)}"


def play_attack(scene: Scene, attacker: Side, target: Side, arm: Arm, how: Attack) -> None:
    attacks.require_possible(attacker, target, how)
    scene.report(_title(attacker, target, arm, how))
    attacks.attack(PlayContext(scene), attacker, target, arm, how)


def strike(who: ScoresCharacter, scene: Scene, target: Stranger, how: Attack) -> ScoresCharacter:
    arm = arm_of(who, scene, how.weapon)
    return played(who, scene, lambda _, fighter: play_attack(scene, fighter, target, arm, how))


def dodge(
    who: ScoresCharacter, scene: Scene, attacker: Stranger, how: Attack, tags: tuple[Tag, ...] = ()
) -> ScoresCharacter:
    arm = strangers_arm(scene, how.weapon, tags)
    return played(who, scene, lambda _, fighter: play_attack(scene, attacker, fighter, arm, how))


def dodge_alone(who: ScoresCharacter, scene: Scene, situation: Situation, is_hit: bool = False) -> ScoresCharacter:
    """When the GM has yet to say what the attack came to."""

    def roll(context: Context, fighter: Fighter) -> None:
        fighter.require_able()
        throw = attacks.dodge_of(fighter, situation)
        if throw is attacks.NO_DODGE:
            raise Refusal(tr("{name} cannot dodge.", name=fighter.title))
        scene.report(tr("{name} dodges", name=fighter.title))
        result = rolls.make(context, fighter, throw)
        if is_hit:
            return
        if result.sound:
            scene.headline(tr("Dodge {total}", total=numeral(result.total)))
            scene.say(tr("An attack of {total} or more hits.", total=numeral(result.total)), tone="warn")
        else:
            scene.headline(tr("Natural 1"), "bad")
            scene.say(tr("Any attack hits, unless it is a natural 1 too."), tone="bad")
        if fighter.parrying:
            scene.say(tr("Parrying: enter what they rolled, and a failed dodge is rolled again."), tone="warn")

    return played(who, scene, roll)


def take_hit(who: ScoresCharacter, scene: Scene, how: Attack, tags: tuple[Tag, ...] = ()) -> ScoresCharacter:
    """For a hit that the GM declares without the attack's total. The dodge is still rolled and paid for."""
    arm = strangers_arm(scene, how.weapon, tags)
    view_of(who, scene).require_alive()
    if attacks.dodge_of(view_of(who, scene), None) is attacks.NO_DODGE:
        scene.report(tr("Damage to {name}", name=who.title))
    else:
        who = dodge_alone(who, scene, how.dodge or PLAIN, is_hit=True)
    attacker = Stranger(tr("The attacker"), attacks.NO_DODGE)
    return played(who, scene, lambda context, fighter: attacks.deal(context, attacker, fighter, arm, how))
