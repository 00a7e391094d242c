"""What two versions of a character are compared by."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import Aspect, Aspects, Data, Rows, joined
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.gear import die_name
from gritdesk_rules.text.language import shown, tr


def _build(hero: DicepoolCharacter, scene: Scene) -> str:
    values = stats.built_values(hero, scene.rules(hero))
    raised = (f"{shown(name)} {value}" for name, value in values.items() if stats.points_in(hero, name))
    picks = [each.technique for each in hero.history[: hero.level + 1]]
    ranks = (f"{each.shown_name} {picks.count(each.name)}" for each in hero.techniques if each.name in picks)
    return joined(*raised, *ranks) or tr("none")


def _gear(item: Data) -> str:
    die = die_name(item["worn_to"])
    return die if item["equipped"] else tr("{die}, not in use", die=die)


OF_CHARACTERS: Aspects = (
    Aspect(tr("Exhaustion"), ("exhaustion", "spared"), lambda hero, _: str(hero.exhaustion)),
    Rows(tr("Weapon or armor"), "gear", _gear),
    Rows(tr("Accessory"), "accessories"),
    Aspect(tr("Tokens held against"), ("tokens",)),
    Aspect(tr("Rank 3's benefit is used"), ("insurance_used",)),
    Aspect(tr("Attributes and techniques"), ("history", "techniques"), _build),
    Aspect(tr("Folk"), ("folk",)),
    Aspect(tr("Setting"), ("setting",)),
    Aspect(tr("Planned technique"), ("plan",)),
    Rows(tr("Specialization"), "specializations"),
    Rows(tr("Origin or gift"), "gifts", lambda gift: shown(gift["attribute"])),
    Rows(tr("Pair permitted by the GM"), "permitted", warns=True),
)
