"""The fields of every game's documents that need more than their declaration to be compared and shown."""

from collections.abc import Mapping
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.plans import Plans
from gritdesk_rules.combat.seats import RealDice
from gritdesk_rules.compare.fields import WHOLE, Aspect, Aspects, Data, Rows, joined, name_or_value
from gritdesk_rules.content.chosen_packs import ChosenPacks
from gritdesk_rules.content.packs import content_types, value_text
from gritdesk_rules.content.renames import Renames
from gritdesk_rules.model.documents import Character, Document, Framing
from gritdesk_rules.party.stash import Stash
from gritdesk_rules.sharing.packs import Exports, SharedNames
from gritdesk_rules.text.language import shown, tr

PLAN_COUNTER = f"{Plans.key}/numbered"
STASHED_ITEMS = f"{Stash.key}/items"
STASHED_MONEY = f"{Stash.key}/money"
HANDOVERS = f"{Stash.key}/handovers"


def _rule_label(key: str, scene: Scene) -> str:
    return next((rule.label for game in scene.games.values() for rule in game.rules if rule.key == key), key)


def _member_name(identity: str, scene: Scene) -> str:
    return member.title if (member := scene.find(identity)) else tr("someone new")


def _tracker_text(tracker: Data) -> str:
    return f"{tracker['value']}/{tracker['maximum']}" if tracker["maximum"] else str(tracker["value"])


def _item_text(item: Data) -> str:
    return joined(f"× {item['quantity']}", item["note"])


def _portrait_text(document: Document, _: Scene) -> str:
    return tr("a picture") if document.portrait else ""


def _arrangement_text(character: Character, _: Scene) -> str:
    return tr("their own") if character.arrangement else tr("the usual")


def _plan_text(plan: Data) -> str:
    return joined(*(f"{each['count']} × {shown(str(each['opponent'].get('name')))}" for each in plan["groups"]))


def _kind_name(kind: str, scene: Scene) -> str:
    return next((shown(each.noun) for each in content_types(scene.games) if each.kind == kind), kind)


def _choice_name(key: str, _: Scene) -> str:
    return key.split("/")[1] if "/" in key else key


class _PlanRows(Rows):
    """Each library numbers its own encounters, so they are told apart by when they were made."""

    def key(self, row: Any) -> str:
        return str(row["created"] or row["id"])

    def parts(self, value: Any) -> dict[str, Any]:
        return {WHOLE: {**value, "id": ""}} if value else {}

    def store(self, data: Data, rows: Mapping[str, Any]) -> None:
        ids = {key: plan["id"] for key, plan in self.rows(data).items() if rows.get(key)}
        for key, plan in rows.items():
            if plan and key not in ids:
                ids[key] = _next_plan_id(data) if plan["id"] in ids.values() else plan["id"]
        data[self.field] = [{**plan, "id": ids[key]} for key, plan in rows.items() if plan]


class _LevelRows(Rows):
    """Each planned level comes, goes or clashes as a whole."""

    def key(self, row: Any) -> str:
        return str(row["level"])

    def store(self, data: Data, rows: Mapping[str, Any]) -> None:
        data[self.field] = sorted(filter(None, rows.values()), key=lambda each: each["level"])

    def title(self, row: str, value: Any, scene: Scene) -> str:
        return tr("The plan for level {level}", level=value["level"])

    def describe(self, value: Any, document: Document, scene: Scene) -> str:
        if value is None:
            return ""
        return joined(*dict.fromkeys(map(_change_text, value["changes"]))) or tr("none")


def _change_text(change: Data) -> str:
    """What was chosen: an entry, a name, or a number with what it is for."""
    value = change["value"]
    key = str(change["path"][-1])
    if isinstance(value, int):
        return "" if key.isdigit() else f"{shown(key)} {name_or_value(value)}"
    if isinstance(value, list):
        return joined(*(shown(name_or_value(each)) for each in value))
    return "" if value is None or key in ("description", "pack") else shown(name_or_value(value))


def _next_plan_id(data: Data) -> str:
    data[PLAN_COUNTER] += 1
    return str(data[PLAN_COUNTER])


BINNED = Aspect(tr("In the bin"), ("binned",), unset=[False])
ROUND = Aspect(tr("Round"), ("round",))
COMMON: Aspects = (
    Aspect(tr("Name"), ("name",)),
    Aspect(tr("Level"), ("level",)),
    Aspect(tr("Retired"), ("retired",)),
    Aspect(tr("Portrait"), ("portrait", "framing"), _portrait_text, unset=["", Framing().model_dump()]),
    Aspect(tr("Player"), ("player",)),
    Aspect(tr("Pronouns"), ("pronouns",)),
    Aspect(tr("Appearance"), ("appearance",)),
    Aspect(tr("Background"), ("background",)),
    Aspect(tr("Goals"), ("goals",)),
    Aspect(tr("Bonds"), ("bonds",)),
    Rows(tr("Story"), "details", str, is_table=True),
    Aspect(tr("Starting kit"), ("kit",)),
    Aspect(tr("Money"), ("money",)),
    Aspect(tr("Currency"), ("currency",)),
    Rows(tr("Inventory"), "inventory", _item_text),
    Rows(tr("Power or talent"), "abilities"),
    Rows(tr("Condition"), "conditions"),
    Rows(tr("Tracker"), "trackers", _tracker_text),
    Rows(tr("Choice"), "picks", shown, _choice_name, is_table=True),
    _LevelRows(tr("Planned levels"), "level_plan", by_field=False),
    Rows(tr("Waiver"), "waived", lambda key: tr("waived"), warns=True),
    Rows(tr("Member"), "members", row_name=_member_name),
    ROUND,
    Rows(tr("In the stash"), STASHED_ITEMS, _item_text),
    Rows(tr("Money in the stash"), STASHED_MONEY, str, is_table=True),
    _PlanRows(tr("Prepared encounter"), f"{Plans.key}/plans", _plan_text),
    Rows(tr("Real dice"), f"{RealDice.key}/chosen", value_text, _member_name, is_table=True),
    Rows(tr("Former names"), f"{Renames.key}/by_kind", value_text, _kind_name, is_table=True),
    Rows(tr("Exported names"), f"{SharedNames.key}/by_kind", value_text, _kind_name, is_table=True),
    Rows(tr("Exported pack"), f"{Exports.key}/made", by_field=False),
    Aspect(tr("Arrangement of the sheet"), ("arrangement",), _arrangement_text, unset=[None]),
    Aspect(tr("Switched on"), ("enabled",)),
    Aspect(tr("Shared notes"), ("shared_notes",)),
    Aspect(tr("Notes"), ("notes",)),
    Aspect(tr("The GM's notes"), ("gm_notes",)),
    Rows(tr("Pack"), f"{ChosenPacks.key}/names", warns=True),
    Rows(tr("House rule"), "house_rules", value_text, _rule_label, is_table=True, warns=True),
    Rows(tr("A pack's rule"), "carried_rules", value_text, _rule_label, is_table=True, warns=True),
    BINNED,
)
