"""Effects in whole sentences, for paper, where no tooltip can explain the shorthand of `Effect.text`."""

from collections.abc import Iterable, Iterator, Mapping

from gritdesk_rules.content.choices import Chooser, asked
from gritdesk_rules.content.effects import EVERY_CHECK, Alternatives, Effect, EffectSource, Targets
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import listed, numeral

Labels = Mapping[str, str]  # of the targets that the table has renamed


def effect_sentences(effect: Effect, targets: Targets, labels: Labels | None = None) -> str:
    target = (labels or {}).get(effect.to) or shown(effect.to)
    only = listed(map(shown, effect.only_on))
    if effect.to == EVERY_CHECK and effect.to not in targets.wording:
        target = only or tr("all checks")
        only = ""
    sentences = list(_changes(effect, target, targets))
    if sentences and only:
        sentences.append(tr("This counts only for {checks}.", checks=only))
    if sentences and effect.except_on:
        sentences.append(tr("This does not count for {checks}.", checks=listed(map(shown, effect.except_on), "or")))
    return " ".join(sentences)


def _changes(effect: Effect, target: str, targets: Targets) -> Iterator[str]:
    if effect.set_to is not None:
        value = f"d{effect.set_to}" if effect.to in targets.are_dice else numeral(effect.set_to)
        yield tr("{target} counts as {value}.", target=target[:1].upper() + target[1:], value=value)
    if effect.bonus:
        own = targets.wording.get(effect.to)
        yield own(effect.bonus) if own else _added(str(abs(effect.bonus)), effect.bonus > 0, target)
    if effect.dice:
        yield _added(effect.dice[1:], effect.dice[0] == "+", target)
    if effect.per_level > 0:
        yield tr("For each of your levels, add {amount} to {target}.", amount=effect.per_level, target=target)
    if effect.per_level < 0:
        yield tr("For each of your levels, take {amount} from {target}.", amount=-effect.per_level, target=target)
    if effect.edge == "advantage":
        yield tr("You have advantage on {target}.", target=target)
    if effect.edge == "disadvantage":
        yield tr("You have disadvantage on {target}.", target=target)


def _added(amount: str, is_gain: bool, target: str) -> str:
    if is_gain:
        return tr("Add {amount} to {target}.", amount=amount, target=target)
    return tr("Take {amount} from {target}.", amount=amount, target=target)


def _open_choice(choice: Alternatives, labels: Labels | None) -> str:
    options = " / ".join((*(each.text(labels) for each in choice.options), *map(shown, choice.grants)))
    return trn(
        "You have yet to pick {count} of these: {options}.",
        "You have yet to pick {count} of these: {options}.",
        choice.pick,
        options=options,
    )


def _summed(effects: Iterable[Effect]) -> list[Effect]:
    """Plain bonuses to one thing, such as those of several levels, make one sentence."""
    found: dict[object, Effect] = {}
    for place, each in enumerate(effects):
        is_plain = not (each.dice or each.edge or each.set_to is not None)
        key = (each.to, each.only_on, each.except_on) if is_plain else place
        found[key] = each.but(bonus=each.bonus + found[key].bonus) if key in found else each
    return list(found.values())


def changes_text(entry: EffectSource, who: Character, labels: Labels | None = None) -> str:
    """What the entry does for this character: the effects that hold at their level, and those that they picked."""
    questions = asked(who, [entry]) if isinstance(who, Chooser) else []
    effects = (*entry.all_effects(), *(each.effect for each in questions if each.effect))
    holding = (each.at_level(who.level) for each in effects if each.level <= who.level)
    sentences = [effect_sentences(each, entry.targets, labels) for each in _summed(holding)]
    sentences += dict.fromkeys(_open_choice(each.choice, labels) for each in questions if not each.picked)
    return " ".join(filter(None, sentences))


def described(entry: EffectSource, who: Character, labels: Labels | None = None) -> str:
    """Its description, its details, and what it changes for this character."""
    details = entry.details.items() if isinstance(entry, GearEntry) else ()
    facts = (f"{shown(label)}: {shown(value).rstrip('.')}." for label, value in details)
    return " ".join(filter(None, (entry.shown_description, *facts, changes_text(entry, who, labels))))
