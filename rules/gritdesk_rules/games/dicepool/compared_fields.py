"""What two versions of a character are compared by."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import Aspect, Aspects, Data, Rows, joined
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.attributes import pool_text
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.tokens import token_name
from gritdesk_rules.games.dicepool.gear import die_name
from gritdesk_rules.text.language import shown, tr


def _build(hero: DicepoolCharacter, scene: Scene) -> str:
    values = stats.built_values(hero, scene.rules(hero))
    raised = (f"{shown(name)} {value}" for name, value in values.items() if stats.points_in(hero, name))
    picks = [each.technique for each in hero.history[: hero.level + 1]]
    ranks = (f"{each.shown_name} {picks.count(each.name)}" for each in hero.techniques if each.name in picks)
    return joined(*raised, *ranks) or tr("none")


def _foe(hero: DicepoolCharacter, scene: Scene) -> str:
    foe = hero.foe
    return joined(foe.title, pool_text(foe.pool), foe.exhaustion and tr("{amount} exhaustion", amount=foe.exhaustion))


def _item(item: Data) -> str:
    entry = item["entry"] or {}
    die = entry.get("die") if item["worn_to"] is None else item["worn_to"]
    amount = f"× {item['quantity']}" if item["quantity"] != 1 or not entry else ""
    stowed = tr("not in use") if entry and not item["equipped"] else ""
    return joined("" if die is None else die_name(die), amount, stowed, item["note"])


def _tokens(field: str, label: str) -> Aspect:
    def names(hero: DicepoolCharacter, scene: Scene) -> str:
        return joined(*(token_name(each, hero, scene) for each in getattr(hero, field)))

    return Aspect(label, (field,), names)


COMPARED_FIELDS: Aspects = (
    Aspect(tr("Exhaustion"), ("exhaustion", "spared"), lambda hero, _: str(hero.exhaustion)),
    Rows(tr("Inventory"), "inventory", _item),
    _tokens("tokens", tr("Tokens held against")),
    _tokens("marked_by", tr("Opponents who hold a token")),
    Aspect(tr("Attributes and techniques"), ("history",), _build),
    Aspect(tr("Known opponent"), ("foe",), _foe),
    Aspect(
        tr("Opponents in this fight"), ("strangers",), lambda hero, _: joined(*(each.title for each in hero.strangers))
    ),
    Rows(tr("Origin or gift"), "gifts", lambda gift: shown(gift["attribute"])),
    Rows(tr("Pair permitted by the GM"), "permitted", warns=True),
)
