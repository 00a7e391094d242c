"""Short texts about content and actions, for cards and sheets."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.content import Folk, Specialization, Style
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import listed, signed

KIND_NAMES = {"weapon": tr("Weapon"), "armor": tr("Armor")}


def style_of(scene: Scene, pair: str) -> Style | None:
    return next((style for style in reversed(scene.catalog(Style)) if style.pair == pair), None)


def bonus_text(special: Specialization) -> str:
    parts = []
    if special.successes:
        parts.append(trn("{amount} success", "{amount} successes", special.successes, amount=signed(special.successes)))
    if special.dice:
        parts.append(trn("{amount} die", "{amount} dice", special.dice, amount=signed(special.dice)))
    return listed(parts)


def folk_facts(folk: Folk) -> list[str]:
    bonuses = [f"{shown(name)} {signed(amount)}" for name, amount in folk.bonuses.items()]
    return [*bonuses, folk.effects_text()] if folk.effects or folk.choices else bonuses


def aim_text(rules: Ruleset) -> str:
    return trn(
        "+{count} success on the next attack{source}.",
        "+{count} successes on the next attack{source}.",
        rules[tables.AIM],
        source=rules.tag(tables.AIM),
    )


def brace_text(rules: Ruleset) -> str:
    return trn(
        "+{count} success on the next defence{source}.",
        "+{count} successes on the next defence{source}.",
        rules[tables.BRACE],
        source=rules.tag(tables.BRACE),
    )


def rush_text(rules: Ruleset) -> str:
    margin = rules[tables.RUSH]
    source = rules.tag(tables.RUSH)
    return tr("No roll: each lands a hit of margin {margin}{source}.", margin=margin, source=source)
