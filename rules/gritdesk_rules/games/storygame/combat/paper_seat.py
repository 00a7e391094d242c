"""Rolls of a player who keeps their own sheet. The app asks how the d20 fell, and says what to write down."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.combat import events, play, rules
from gritdesk_rules.games.storygame.combat.d20 import SUCCESSES, Outcome
from gritdesk_rules.games.storygame.combat.play import Foe, Peril
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr

_USUAL_DAMAGE = 4


def _ask(party: Party, scene: Scene, name: str, title: str, options: dict[Outcome, str]) -> Outcome:
    scene.report(title)
    outcome = list(options)[scene.choose(tr("{roll}. How did the d20 fall?", roll=title), list(options.values()))]
    if outcome is Outcome.CRITICAL_FAILURE:
        events.Fumbled(name, scene.rules(party)[tables.FAILURE_GRIT]).narrate(scene)
    return outcome


def _against(rating: int | None) -> dict[Outcome, str]:
    return {
        Outcome.SUCCESS: tr("A total of {rating} or more", rating=rating),
        Outcome.FAILURE: tr("Less than {rating}", rating=rating),
        Outcome.CRITICAL_SUCCESS: tr("A natural 20"),
        Outcome.CRITICAL_FAILURE: tr("A natural 1"),
    }


def _tell_harm(scene: Scene, name: str, damage: int, wound: bool) -> None:
    if wound:
        events.Wounded(name, damage).narrate(scene)
    else:
        scene.say(tr("{name} loses {damage} Plot Armor.", name=name, damage=damage), tone="bad")


def defend(party: Party, scene: Scene, name: str, foe: Foe) -> Outcome:
    outcome = _ask(party, scene, name, play.defense_title(name, foe), _against(foe.rating))
    if outcome is Outcome.CRITICAL_SUCCESS:
        text = tr(
            "A critical success. {name} chooses Patient Guard (+{bonus} to attack them) or a Dodge Roll of 5 feet.",
            name=name,
            bonus=scene.rules(party)[tables.GUARD],
        )
        scene.say(text, tone="good")
    elif outcome is Outcome.SUCCESS:
        scene.say(tr("{name} is untouched.", name=name), tone="good")
    else:
        damage = rules.damage_to(PlayContext(scene), party.id, name, foe.threat)
        _tell_harm(scene, name, damage, outcome is Outcome.CRITICAL_FAILURE)
    return outcome


def strike(party: Party, scene: Scene, name: str, foe: Foe) -> int:
    """Gives the damage dealt."""
    outcome = _ask(party, scene, name, play.attack_title(name, foe), _against(foe.rating))
    if outcome not in SUCCESSES:
        events.AttackMissed(outcome).narrate(scene)
        return 0
    damage = scene.ask_amount(tr("{name}: the damage", name=name), 0, 999, _USUAL_DAMAGE)
    events.AttackLanded(None, outcome, damage).narrate(scene)
    if outcome is Outcome.CRITICAL_SUCCESS:
        play.lose_all_grit(party, scene)
    return damage


def make_save(party: Party, scene: Scene, name: str, save: str, peril: Peril) -> None:
    danger = peril.danger  # refused before the question is asked
    options = {
        Outcome.SUCCESS: tr("At or under the save"),
        Outcome.FAILURE: tr("Over it"),
        Outcome.CRITICAL_FAILURE: tr("A natural 20"),
    }
    outcome = _ask(party, scene, name, play.save_title(name, save), options)
    if damage := rules.damage_after_save(PlayContext(scene), party.id, scene.rules(party), danger, outcome):
        _tell_harm(scene, name, damage, rules.is_wounded(danger, outcome))
