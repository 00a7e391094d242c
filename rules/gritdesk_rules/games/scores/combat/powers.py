"""The actions that use a basic power or one of a character's own."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.scores.character import Cover, ScoresCharacter
from gritdesk_rules.games.scores.combat.arms import ready_power
from gritdesk_rules.games.scores.combat.fighters import played, played_with
from gritdesk_rules.games.scores.combat.rules import powers
from gritdesk_rules.games.scores.combat.rules.attacks import Stranger
from gritdesk_rules.games.scores.combat.rules.powers import Use
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.text.language import tr

AS_IT_COMES = Use()


def convert(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    return played(who, scene, powers.convert)


def run(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    return played(who, scene, powers.run)


def parry(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    return played(who, scene, powers.parry)


def seek_cover(who: ScoresCharacter, scene: Scene, cover: Cover) -> ScoresCharacter:
    return played(who, scene, powers.seek_cover, cover)


def _aid(context: Context, patient: Fighter, scene: Scene) -> None:
    powers.require_aidable(patient)
    scene.report(tr("{name} is given aid", name=patient.title))
    powers.aid(context, patient)


def receive_aid(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    return played(who, scene, _aid, scene)


def give_aid(who: ScoresCharacter, scene: Scene, patient: str) -> ScoresCharacter:
    def give(context: Context, helper: Fighter, helped: Fighter) -> None:
        helper.require_able()
        _aid(context, helped, scene)

    return played_with(who, scene, patient, give)


def use_power(
    who: ScoresCharacter,
    scene: Scene,
    power: Power,
    patient: str = "",
    use: Use = AS_IT_COMES,
    target: Stranger | None = None,
) -> ScoresCharacter:
    """What it restores goes to the patient, a member of the party, or else to its user."""
    ready = ready_power(who, scene, power)

    def play(context: Context, user: Fighter, helped: Fighter) -> None:
        powers.use_power(context, user, ready, use, helped, target or Stranger(tr("The target")))

    return played_with(who, scene, patient if power.restores else "", play)
