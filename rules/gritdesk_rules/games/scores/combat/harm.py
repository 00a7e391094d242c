"""The actions that hurt and heal a character, and the corrections of their pools."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.scores import pools
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat.fighters import played, view_of
from gritdesk_rules.games.scores.combat.rules import harm
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_PASSING = (
    *("hea", "grt", "hea_of", "grt_of", "slain", "groggy", "unaided_wounds", "conditions", "numbed", "weary"),
    *("sleepless", "awake", "rest_in", "cover", "stance", "initiative"),
)


def set_hea(who: ScoresCharacter, scene: Scene, points: int) -> ScoresCharacter:
    """A correction: it leaves no scar, and takes back a death."""
    return pools.with_hea(who, scene.rules(who), points).but(slain=who.slain and points <= 0)


def set_grt(who: ScoresCharacter, scene: Scene, points: int) -> ScoresCharacter:
    return pools.with_grt(who, scene.rules(who), points)


def take_damage(
    who: ScoresCharacter, scene: Scene, amount: int, ignores_dr: bool = False, surprise: bool = False
) -> ScoresCharacter:
    def take(context: Context, fighter: Fighter) -> None:
        fighter.require_alive()
        scene.report(tr("Damage to {name}", name=who.title))
        left = amount if ignores_dr else harm.through_armor(context, fighter, amount)
        harm.wound(context, fighter, left, surprise)
        scene.headline(tr("Hit for {damage}", damage=left), "bad" if left else "good")

    return played(who, scene, take)


def killing_blow(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    fighter = view_of(who, scene)
    fighter.require_alive()
    if not fighter.is_prone:
        raise Refusal(tr("A killing blow needs a prone target."))
    scene.report(tr("A killing blow on {name}", name=who.title))
    return played(who, scene, harm.kill)


def heal(who: ScoresCharacter, scene: Scene, amount: int, over_maximum: bool = False) -> ScoresCharacter:
    """By a professional or a power, so it can revive."""
    view_of(who, scene).require_alive()
    scene.report(tr("{name} is healed", name=who.title))
    return played(who, scene, harm.mend, amount, over_maximum)


def end_adventure(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    if not who.groggy:
        raise Refusal(tr("{name} is not groggy.", name=who.title))
    scene.report(tr("The adventure ends"))
    scene.say(tr("After time off, {name} is no longer groggy.", name=who.title), tone="good")
    return who.but(groggy=())


def fresh(who: ScoresCharacter) -> ScoresCharacter:
    """As at the start of an adventure. Scars stay."""
    fields = ScoresCharacter.model_fields
    who = who.but(**{name: fields[name].get_default(call_default_factory=True) for name in _PASSING})
    return who.but(abilities=tuple(each.but(spent=0) for each in who.abilities))
