"""Entries in a player's words, for cards, menus and sheets. Each takes the rules, since scores may be renamed."""

import re

from gritdesk_rules.games.scores import tables
from gritdesk_rules.games.scores.content import Calling, Origin, Power, ScoresEntry, Tag, Weapon
from gritdesk_rules.games.scores.notation import LEVEL, SCORES, formula_terms
from gritdesk_rules.games.scores.targets import CHECKS_OF, DR, GRT, HEA, RESISTS, SCORE_OF, read_check
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.effect_sentences import described
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import listed

AS_IN_THE_BOOK = Ruleset()
_NAMED = re.compile("|".join((*SCORES, LEVEL)))
_LASTING = {
    "next roll": tr("It counts for the next such roll."),
    "this round": tr("It lasts until the round ends."),
    "this fight": tr("It lasts until the fight ends."),
    "until ended": tr("It lasts until you end it or rest."),
}


def labels(rules: Ruleset) -> dict[str, str]:
    """For the targets of effects that go by a score's name."""
    names = {key: rules[rule] for key, rule in tables.NAMES.items()}
    return names | {CHECKS_OF[key]: tr("{score} checks", score=name) for key, name in names.items()}


def formula_text(formula: str, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    """Also for a roll."""
    words = labels(rules) | {LEVEL: shown(LEVEL)}
    return _NAMED.sub(lambda found: words[found[0]], formula)


def with_x(text: str, x: int) -> str:
    """A condition's text, with its number in the place of X."""
    return re.sub(r"\bX(?=\b|d\d)", str(x), text)


def tags_text(tags: tuple[Tag, ...]) -> str:
    return ", ".join(f"{shown(tag.condition)} {tag.x}" for tag in tags)


def weapon_facts(weapon: Weapon, rules: Ruleset = AS_IN_THE_BOOK) -> list[str]:
    return list(filter(None, (formula_text(weapon.damage, rules), shown(weapon.range), tags_text(weapon.tags))))


def weapon_text(weapon: Weapon, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    return " · ".join(weapon_facts(weapon, rules))


def cost_text(power: Power, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    return tr("{cost} GRT", cost=formula_text(str(power.cost), rules)) if power.cost else ""


def power_kind(power: Power, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    kind = shown(power.time if power.type == "timed" and power.time else power.type)
    return " · ".join(filter(None, (kind, cost_text(power, rules))))


def changes(entry: ScoresEntry, rules: Ruleset = AS_IN_THE_BOOK) -> list[str]:
    """All that the app works out for an entry, in a few words each."""
    effects = entry.effect_texts(labels(rules))
    if isinstance(entry, Power):
        timed = (each if entry.always_on else f"{each} ({shown(entry.lasts)})" for each in effects)
        return [*timed, *_power_facts(entry, rules)]
    if isinstance(entry, Calling) and entry.formula:
        return [tr("GRT = {formula}", formula=formula_text(entry.formula, rules)), *effects]
    return effects


def for_beginners(origin: Origin, rules: Ruleset) -> list[str]:
    """What a class or a species changes at level 1, with the long names of the scores and pools."""
    words = labels(rules) | {HEA: tr("Health"), GRT: tr("Grit"), DR: tr("Damage reduction")}
    words |= {key: shown(name) for key, name in SCORES.items() if words[key] == key}
    at_first = origin.but(choices=tuple(each for each in origin.choices if each.level <= 1))
    facts = at_first.effect_texts(words)
    if isinstance(origin, Calling) and origin.formula:
        scores = [words[name] for times, name in formula_terms(origin.formula) if name in SCORES and times > 0]
        facts += [tr("Grit comes from {scores}", scores=listed(scores))] if scores else []
    return facts


def check_text(power: Power, rules: Ruleset) -> str:
    name, need = read_check(power.check)
    names = labels(rules)
    if power.is_attack:
        return tr("roll to hit against their dodge")
    check = f"{names[SCORE_OF[name]]}/{shown(name)}" if name in SCORE_OF else names.get(name) or shown(name)
    need = need or rules[tables.DIFFICULTIES["Standard"]]
    if power.harms and name in RESISTS:
        return tr("they avoid it with {need}+ on {check}", need=need, check=check)
    return tr("needs {need}+ on {check}", need=need, check=check)


def _power_facts(power: Power, rules: Ruleset) -> list[str]:
    parts = [check_text(power, rules)] if power.check else []
    if power.damage:
        parts.append(tr("{dice} damage", dice=formula_text(power.damage, rules)))
    elif power.is_attack:
        parts.append(tr("with your best weapon"))
    if power.tags:
        parts.append(tags_text(power.tags))
    if power.damage or (power.tags and not power.is_attack):
        parts.append(tr("range: {range}", range=shown(power.range)))
    if power.moves:
        parts.append(tr("moves you as far as {range} range, and out of a grapple", range=shown(power.moves)))
    if power.heals:
        parts.append(tr("restores {dice} HEA", dice=formula_text(power.heals, rules)))
    if power.energizes:
        parts.append(tr("restores {dice} GRT", dice=formula_text(power.energizes, rules)))
    if power.over_maximum:
        parts.append(tr("can pass the maximum"))
    if power.uses:
        parts.append(trn("{count} use between rests", "{count} uses between rests", power.uses))
    if power.level > 1:
        parts.append(tr("from level {level}", level=power.level))
    return parts


def changes_text(entry: ScoresEntry, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    return _as_sentence(changes(entry, rules))


def _as_sentence(parts: list[str]) -> str:
    text = "; ".join(parts)
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def sheet_text(entry: ScoresEntry, who: Character, rules: Ruleset) -> str:
    """Its description and all that it does for this character, in sentences."""
    sentences = [described(entry, who, labels(rules))]
    if isinstance(entry, Power):
        if not entry.always_on and (entry.effects or any(each.options for each in entry.choices)):
            sentences.append(_LASTING[entry.lasts])
        sentences.append(_as_sentence(_power_facts(entry.but(level=0, uses=0), rules)))
    if isinstance(entry, Calling) and entry.formula:
        sentences.append(tr("Your GRT is {formula}.", formula=formula_text(entry.formula, rules)))
    return " ".join(filter(None, sentences))


def entry_text(entry: ScoresEntry, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    """Its description, then its changes."""
    return f"{entry.shown_description} {changes_text(entry, rules)}".strip()


def power_line(power: Power, rules: Ruleset = AS_IN_THE_BOOK) -> str:
    return f"{power.shown_name} ({power_kind(power, rules)}): {entry_text(power, rules)}"


def basic_powers(rules: Ruleset, on_track: bool) -> dict[str, str]:
    """What each does, by a key of its own."""
    if on_track:
        aid = tr("Once for each hit that marked the track, erase one check. It also stops any bleeding.")
    else:
        aid = tr("Once for each wound, restore {hea} HEA and stop any bleeding.", hea=rules[tables.AID])
    return {
        "convert": tr("Burn {hea} HEA for {grt} GRT.", hea=rules[tables.CONVERT_HEA], grt=rules[tables.CONVERT_GRT]),
        "called": tr(
            "Name an effect, burn {cost} GRT and attack with disadvantage. A hit has it, and does double damage.",
            cost=rules[tables.CALLED_SHOT],
        ),
        "parry": tr(
            "This round, roll each failed dodge again. Every dodge that succeeds adds {bonus} to the later ones.",
            bonus=rules[tables.PARRY],
        ),
        "run": tr("Reach near range, and add {bonus} to this round's dodges.", bonus=rules[tables.RUN]),
        "cover": tr("You dodge with advantage. Unless the cover is deep, you attack with disadvantage."),
        "aid": aid,
    }
