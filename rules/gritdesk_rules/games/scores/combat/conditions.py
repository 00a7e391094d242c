"""The actions that give a character a condition, treat one, and let a round pass."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context
from gritdesk_rules.games.scores.book_conditions import ZANJPESTLE
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat.arms import infliction_of
from gritdesk_rules.games.scores.combat.fighters import played, view_of
from gritdesk_rules.games.scores.combat.rules import conditions
from gritdesk_rules.games.scores.content import Condition
from gritdesk_rules.games.scores.state import Fighter, is_of_the_book
from gritdesk_rules.model.rows import row_with
from gritdesk_rules.text.language import tr


def inflict(who: ScoresCharacter, scene: Scene, condition: Condition, x: int = 1) -> ScoresCharacter:
    view_of(who, scene).require_alive()
    scene.report(tr("{condition} on {name}", condition=condition.shown_name, name=who.title))
    return played(who, scene, conditions.inflict, infliction_of(who, scene, condition, x))


def treat(who: ScoresCharacter, scene: Scene, identity: str) -> ScoresCharacter:
    """See `turns.treat` for what it costs in a fight."""
    place = who.conditions.index(row_with(who.conditions, identity))
    scene.report(tr("{name} is treated", name=who.title))
    return played(who, scene, lambda context, fighter: conditions.end(context, fighter, fighter.ongoing[place]))


def next_round(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    return played(who, scene, conditions.next_round)


def without_round_bonuses(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    def end(_: Context, fighter: Fighter) -> None:
        conditions.end_round_bonuses(fighter)

    return played(who, scene, end)


def after_the_last_round(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """What would only have run out ends. What still takes a toll has to be treated, or played to its end."""

    def end(context: Context, fighter: Fighter) -> None:
        for each in list(fighter.ongoing):
            harms = each.condition and (each.condition.damage != "none" or is_of_the_book(each.condition, ZANJPESTLE))
            if each.lasts == "rounds" and not harms:
                conditions.end(context, fighter, each)

    return played(who, scene, end)
