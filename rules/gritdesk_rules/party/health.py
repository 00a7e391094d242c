"""How a member is doing, whichever game's rules decide it."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_lent_by
from gritdesk_rules.model.documents import Character


def is_dead(character: Character, scene: Scene) -> bool:
    """With a drop-in, only its track kills."""
    return scene.games_of(character)[-1].is_dead(character, scene)


def condition_names(character: Character, scene: Scene, lent: bool = True) -> tuple[str, ...]:
    """Their conditions that are switched on, and all else that ails them. `lent` includes a drop-in's."""
    games = [game for game in scene.games_of(character) if lent or not drop_in_lent_by(game)]
    afflictions = (word for game in games for word in game.afflictions(character, scene))
    return tuple(dict.fromkeys((*afflictions, *conditions_on(character))))


def conditions_on(character: Character) -> list[str]:
    rows = (each for each in character.conditions if each.on)
    return [f"{each.shown_name} × {each.count}" if each.count > 1 else each.shown_name for each in rows]
