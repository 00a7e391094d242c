"""Short texts about content and actions, for cards and sheets."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import pool_text
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Folk, Specialization, Style
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.effect_sentences import described, effect_sentences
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


def feint_text(rules: Ruleset) -> str:
    return trn(
        "Win an opposed roll, and their next roll has {count} die fewer{source}.",
        "Win an opposed roll, and their next roll has {count} dice fewer{source}.",
        rules[tables.FEINT],
        source=rules.tag(tables.FEINT),
    )


def charge_text(rules: Ruleset) -> str:
    return tr(
        "Take {cost} exhaustion{source} to attack with {excess} more excess on a hit.",
        cost=rules[tables.CHARGE_COST],
        source=rules.tag(tables.CHARGE_COST),
        excess=rules[tables.CHARGE],
    )


def push_text() -> str:
    return tr("For a physical feat beyond you, take 1 exhaustion if it is small, 2 if hard, 3 or more if heroic.")


def specialization_text(special: Specialization, hero: DicepoolCharacter) -> str:
    text = tr("A specialization: {bonus} on its checks.", bonus=bonus_text(special))
    return f"{text} {described(special, hero)}".strip()


def folk_text(folk: Folk, hero: DicepoolCharacter) -> str:
    bonuses = (effect_sentences(Effect(to=name, bonus=amount), folk.targets) for name, amount in folk.bonuses.items())
    return " ".join(filter(None, (described(folk, hero), *bonuses)))


def roll_text(dice: int, successes: int) -> str:
    """As in "5d6 +1"."""
    pool = pool_text(max(0, dice))
    return f"{pool} {signed(successes)}" if successes else pool
