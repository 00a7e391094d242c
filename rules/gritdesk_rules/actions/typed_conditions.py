"""A ruling as it is typed at the table: "+2 to attacks until the fight ends", "Bless: +d4 to saves for 3 rounds"."""

import re

from gritdesk_rules.actions.conditions import condition_type, targets_of
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import Effect, Targets
from gritdesk_rules.content.pasted.effects import stated_effects, without_duration
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import ConditionRow
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import match

_COUNTED = re.compile(r",? (?:for|für) (?P<left>\d{1,3}) (?:(?P<rounds>rounds?|runden?)|hours?|stunden?)\.?$", re.I)


def read_condition(character: Character, scene: Scene, text: str) -> ConditionRow:
    """Text that states no effect is only a name."""
    fields: dict[str, object] = {}
    if counted := _COUNTED.search(text):
        fields = {"lasts": "rounds" if counted["rounds"] else "hours", "left": counted["left"]}
        text = text[: counted.start()]
    name, _, ruling = (each.strip() for each in text.rpartition(":"))
    targets = targets_of(character)
    known = [*targets.numbers, *targets.checks, *targets.from_packs(scene.catalog)]
    effects = []
    unread = ruling
    for stated, words, lasts in stated_effects(ruling, targets, known):
        effects.append(_possible(parse(Effect, stated), targets))
        unread = unread.replace(words, "")
        if lasts and lasts != "until ended":
            fields.setdefault("lasts", lasts)
            unread = without_duration(unread)
    is_all_read = bool(effects) and not re.search(r"\w", re.sub(r"\band\b", "", unread))
    title = (name or tr("Adjustment")) if is_all_read else text
    return parse(condition_type(character), {**fields, "name": title, "effects": effects})


def _possible(effect: Effect, targets: Targets) -> Effect:
    if effect.edge and not targets.has_advantage:
        raise Refusal(tr("This game has no advantage or disadvantage. Give a bonus or a penalty."))
    if effect.dice and not match(effect.to, targets.take_dice):
        raise Refusal(tr("{target} takes a number as its bonus, and no dice", target=shown(effect.to)))
    return effect
