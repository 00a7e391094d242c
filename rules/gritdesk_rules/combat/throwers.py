"""Who throws a roll, and whether with real dice or the app's. A roll's key begins with its thrower."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.referee import running_referee
from gritdesk_rules.combat.seats import RealDice
from gritdesk_rules.dice.questions import Roll
from gritdesk_rules.model.documents import Document, Party

OPPONENTS = "opponents"  # stands for every opponent who has no choice of their own


def thrower(roll: Roll) -> str:
    return roll.key.partition(".")[0]


def choose_dice(party: Party, scene: Scene, identity: str, real: bool | None) -> Party:
    chosen = {key: value for key, value in party.addon(RealDice).chosen.items() if key != identity}
    if real is not None:
        chosen[identity] = real
    return party.with_addon(RealDice(chosen=chosen))


def players_roll(party: Party, scene: Scene) -> Party:
    return party.with_addon(RealDice(chosen={**dict.fromkeys(party.members, True), OPPONENTS: False}))


def forget_dice_choices(party: Party, scene: Scene) -> Party:
    return party.with_addon(RealDice())


def dice_choices(document: Document | None, scene: Scene) -> dict[str, bool]:
    """For the throwers at this document's table who have a choice: whether their dice are real."""
    party = scene.group_of(document) if document else None
    if not isinstance(party, Party) or not (chosen := party.addon(RealDice).chosen):
        return {}
    choices = {each: chosen[each] for each in party.members if each in chosen}
    if referee := running_referee(party, scene):
        for seat in referee.of(party).seats:
            real = chosen.get(seat.id, chosen.get(OPPONENTS) if seat.hostile else None)
            if real is not None:
                choices[referee.roller_of(seat)] = real
    return choices
