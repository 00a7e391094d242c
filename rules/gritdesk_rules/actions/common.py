"""Actions that are the same in every game."""

from typing import Any, TypeVar

from gritdesk_rules.actions.party import leave_party
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.base import toggled
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Rule
from gritdesk_rules.text.language import tr

D = TypeVar("D", bound=Document)
C = TypeVar("C", bound=Character)


def move_to_bin(document: D, scene: Scene) -> D:
    if scene.party_of(document):
        document = leave_party(document, scene)
    return document.but(binned=True)


def restore_from_bin(document: D, scene: Scene) -> D:
    """A party comes back without the members who have since joined another or been binned."""
    if members := scene.members(document) if document.kind == "party" else ():
        free = tuple(each.id for each in members if not each.binned and not scene.party_of(each))
        document = document.but(members=free)
    return document.but(binned=False)


def set_waived(character: C, scene: Scene, key: str, waived: bool) -> C:
    return character.but(waived=toggled(character.waived, key, waived))


def set_house_rule(document: D, scene: Scene, rule: Rule[Any], value: object) -> D:
    party = scene.party_of(document)
    if party and rule.key in party.house_rules:
        raise Refusal(tr("{party} sets this rule for all its members. Change it there.", party=party.title))
    inherited = reset_house_rule(document, scene, rule)
    game, _, name = rule.key.partition(".")
    value = scene.games[game].book.respell({name: value}, scene.rules(document))[name]
    if (checked := rule.checked(value)) == scene.rules(inherited)[rule] and document.kind == "character":
        return inherited
    return document.but(house_rules={**document.house_rules, rule.key: checked})


def reset_house_rule(document: D, scene: Scene, rule: Rule[Any]) -> D:
    return document.but(
        house_rules={key: value for key, value in document.house_rules.items() if key != rule.key},
        carried_rules={key: value for key, value in document.carried_rules.items() if key != rule.key},
    )
