"""What a player types about the other side, read as the rules take it."""

import re

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat.arms import PLAIN_WEAPON, condition_named
from gritdesk_rules.games.scores.combat.checks import read_rival, read_rivals
from gritdesk_rules.games.scores.combat.opponents import Opponent, stats_of_opponent
from gritdesk_rules.games.scores.content import Condition, Tag, Weapon
from gritdesk_rules.games.scores.wording import tags_text
from gritdesk_rules.model.base import parse
from gritdesk_rules.text.words import folded


def read_tags(scene: Scene, text: str) -> tuple[Tag, ...]:
    """Reads "Bleed 2, Stun", by the names that are stored or those that are shown."""
    tags = []
    for piece in filter(None, map(str.strip, re.split("[,;]", text))):
        tag = parse(Tag, piece)
        as_shown = (each for each in scene.catalog(Condition) if folded(each.shown_name) == folded(tag.condition))
        tags.append(tag.but(condition=(next(as_shown, None) or condition_named(None, scene, tag.condition)).name))
    return tuple(tags)


def weapon_dealing(damage: str | int) -> Weapon:
    return parse(Weapon, {"name": PLAIN_WEAPON, "damage": str(damage)})


def note(who: ScoresCharacter, scene: Scene, value: str | int | bool, field: str) -> ScoresCharacter:
    """Stores one number of the known opponent, if it can be read."""
    text = str(value).strip()
    if field in ("com", "mov"):
        read_rival(text)
    elif field == "damage":
        weapon_dealing(text)
    elif field == "tags":
        read_tags(scene, text)
    elif field == "rivals" and text:
        read_rivals(text)
    return who.but(opponent=who.opponent.but(**{field: text if isinstance(value, str) else value}))


def face(who: ScoresCharacter, scene: Scene, opponent: Opponent) -> ScoresCharacter:
    """Takes the numbers of one from the bestiary."""
    stats = stats_of_opponent(opponent, scene.rules(who))
    numbers = {"com": stats.die_text("COM"), "mov": stats.die_text("MOV"), "dr": min(stats.dr.value, 99)}
    damage = str(stats.dice_of(opponent.damage))
    return who.but(opponent=who.opponent.but(damage=damage, tags=tags_text(opponent.tags), **numbers))
