"""The sheet's tables of weapons, powers and conditions, for printing them and for reading them back."""

import re
from dataclasses import replace
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores import sources, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat.arms import damage_dice
from gritdesk_rules.games.scores.content import Condition, Power, Weapon
from gritdesk_rules.sheet.readback.fields import Field, one_of, own_damage, plain
from gritdesk_rules.sheet.readback.form import in_catalog
from gritdesk_rules.sheet.row_tables import Column, RowTable, description, uses_text
from gritdesk_rules.text.language import shown, tr

_WITH_X = re.compile(r"(?P<name>\D*?)[, ]*(?:(?P<x>[0-9]{1,2})\b\D*)?")
_POWER_TYPES = ("standard", "free", "timed", "permanent", "passive")


def written_condition(scene: Scene, text: str) -> tuple[Condition | None, int]:
    """From "Bleed 2" or "Stun, 1 round"."""
    if not (found := _WITH_X.fullmatch(" ".join(text.split()))):
        return None, 1
    return in_catalog(scene, Condition, found["name"]), int(found["x"] or 1)


def _damage_text(who: ScoresCharacter, scene: Scene, row: Any) -> str:
    return str(damage_dice(who, scene, row.entry))


def _damage_values(who: ScoresCharacter, scene: Scene, row: Any, field: Field) -> dict[str, Any]:
    return {"damage": own_damage(field, damage_dice(who, scene, row.entry.but(damage="0")))}


def _tags_text(who: ScoresCharacter, scene: Scene, row: Any) -> str:
    return ", ".join(filter(None, (shown(row.entry.type), wording.tags_text(row.entry.tags))))


def _tags_values(who: ScoresCharacter, scene: Scene, row: Any, field: Field) -> dict[str, Any]:
    """Whatever is no condition is the weapon's type."""
    tags = []
    kinds = []
    for piece in filter(None, map(str.strip, re.split("[,;\n]", field.now))):
        condition, x = written_condition(scene, piece)
        if condition:
            tags.append({"condition": condition.name, "x": x})
        elif held := [each for each in row.entry.tags if plain(piece).startswith(plain(each.condition))]:
            tags.append({"condition": held[0].condition, "x": x})
        else:
            kinds.append(piece)
    return {"tags": tags, "type": ", ".join(kinds)}


def _source_text(who: ScoresCharacter, scene: Scene, row: Any) -> str:
    return sources.source_of(who, row.entry) or tr("Learned")


def _kind_text(who: ScoresCharacter, scene: Scene, row: Any) -> str:
    return wording.power_kind(row.entry, scene.rules(who))


def _kind_values(who: ScoresCharacter, scene: Scene, row: Any, field: Field) -> dict[str, Any]:
    """Such as "standard, 2 GRT"."""
    kind, *cost = re.split(r"\s*[,·]\s*", field.now, maxsplit=1)
    return {"type": one_of(kind, _POWER_TYPES)} | ({"cost": cost[0]} if cost else {})


WEAPONS = RowTable(
    "weapons",
    "inventory",
    Weapon,
    (
        Column("name", 3.2, tr("Weapon")),
        Column("damage", 1.6, text=_damage_text, values=_damage_values),
        Column("range", 1.3),
        Column("tags", 3.5, tr("Tags"), _tags_text, _tags_values),
    ),
)
POWERS = RowTable(
    "powers",
    "abilities",
    Power,
    (
        Column("name", 2, tr("Power")),
        Column("source", 1.6, tr("From"), _source_text, derived=True),
        Column("type", 2.1, tr("Kind"), _kind_text, _kind_values),
        description(6.6, tr("Does"), lambda who, scene, row: wording.sheet_text(row.entry, who, scene.rules(who))),
    ),
)
POWERS_WITH_USES = replace(POWERS, columns=(*POWERS.columns, Column("uses", 1.1, tr("Uses"), uses_text)))
AFFLICTIONS = RowTable(
    "afflictions",
    "conditions",
    Condition,
    (
        Column("condition", 2, tr("Condition"), lambda who, scene, row: row.label),
        Column("treatment", 3, tr("Ends with"), derived=True),
    ),
)
