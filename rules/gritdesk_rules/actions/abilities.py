"""Powers, talents, spells and techniques: having them, and counting their uses."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import EffectSource
from gritdesk_rules.games.interface import C
from gritdesk_rules.model.base import LIST_LIMIT
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import AbilityRow, row_named, row_type, row_with, rows_of, with_row, without_row
from gritdesk_rules.text.language import tr


def ability_of(character: Character, entry: EffectSource) -> AbilityRow | None:
    """The row of that kind and name."""
    return row_named((row for row, _ in rows_of(character.abilities, type(entry))), entry.name)


def grant(character: C, scene: Scene, entry: EffectSource) -> C:
    """One of the same kind and name is replaced, and keeps its spent uses."""
    if known := ability_of(character, entry):
        return change_ability(character, scene, known.id, entry)
    if len(character.abilities) >= LIST_LIMIT:
        raise Refusal(tr("A character can have {most} abilities at most.", most=LIST_LIMIT))
    row = row_type(type(character), "abilities").of(entry)
    return character.but(abilities=with_row(character.abilities, row))


def revoke(character: C, scene: Scene, entry: EffectSource) -> C:
    known = ability_of(character, entry)
    return character.but(abilities=without_row(character.abilities, known.id)) if known else character


def change_ability(character: C, scene: Scene, identity: str, entry: EffectSource) -> C:
    row = row_with(character.abilities, identity).with_entry(entry)
    return character.but(abilities=with_row(character.abilities, row))


def set_uses_left(character: C, scene: Scene, identity: str, left: int) -> C:
    """A value past either end stops there."""
    row = row_with(character.abilities, identity)
    spent = row.uses - min(max(left, 0), row.uses)
    return character.but(abilities=with_row(character.abilities, row.but(spent=spent)))


def spend_use(character: C, scene: Scene, identity: str) -> C:
    row = row_with(character.abilities, identity)
    if not row.uses:
        return character
    if not row.uses_left:
        raise Refusal(tr("{ability} has no uses left.", ability=row.shown_name))
    return set_uses_left(character, scene, identity, row.uses_left - 1)


def restore_uses(character: C, scene: Scene) -> C:
    """For a game to call at whatever brings them back: a rest, or a new game night."""
    if not any(each.spent for each in character.abilities):
        return character
    return character.but(abilities=tuple(each.but(spent=0) for each in character.abilities))
