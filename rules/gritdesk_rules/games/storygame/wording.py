"""What an entry does, in words for the sheet on the screen and on paper."""

from collections.abc import Iterator

from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat.rules import MOST_LULLED
from gritdesk_rules.games.storygame.content import Armor, Calling, Talent, Weapon
from gritdesk_rules.games.storygame.roll_stats import Attack
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.effect_sentences import changes_text, described
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed, signed

_LASTS = {
    "until ended": tr("It lasts until it is ended."),
    "next roll": tr("It lasts for the next roll."),
    "this round": tr("It lasts until the round ends."),
    "this fight": tr("It lasts until the fight ends."),
    "this night": tr("It lasts until the game night ends."),
}
_DOES = {
    "mend": tr("It halves the duration of a wound, or wakes someone who is unconscious."),
    "provoke": tr("One foe must attack you on its next turn."),
    "lull": tr(
        "Up to {count} minions of your level or lower, or standard foes below it, sleep until they are hurt.",
        count=MOST_LULLED,
    ),
}


def talent_rules(talent: Talent, who: StorygameCharacter) -> Iterator[str]:
    """The sentences that follow from its fields, apart from its damage and the effects that always hold."""
    if talent.cost:
        yield tr("It costs {cost} Grit.", cost=talent.cost)
    if talent.check in tables.SAVES:
        yield tr("It works on a {save} save.", save=shown(talent.check))
    elif talent.check:
        yield tr("It works on a check of {ability}.", ability=shown(talent.check))
    if talent.gives:
        yield changes_text(talent.condition, who)
    if talent.party:
        yield tr("It reaches the whole party.")
    if talent.lasts:
        yield _LASTS[talent.lasts]
    if talent.does and not talent.description:
        yield _DOES[talent.does]
    if talent.item and not talent.description:
        yield tr("You gain this item: {item}.", item=shown(talent.item))
    if talent.tags:
        yield tr("Tags: {tags}.", tags=listed(map(shown, talent.tags)))


def talent_text(talent: Talent, who: StorygameCharacter, attack: Attack | None = None) -> str:
    sentences = [described(talent, who), *talent_rules(talent, who)]
    if attack and attack.check:
        sentences.append(tr("It deals {damage} damage.", damage=attack.damage.whole_text))
    elif attack:
        text = tr(
            "It attacks at {bonus}, for {damage} damage.",
            bonus=attack.bonus.bonus_text,
            damage=attack.damage.whole_text,
        )
        sentences.append(text)
    return " ".join(filter(None, sentences))


def class_text(calling: Calling, who: StorygameCharacter) -> str:
    trigger = tr("Regains a Plot Die by this: {trigger}", trigger=shown(calling.trigger)) if calling.trigger else ""
    return " ".join(filter(None, (changes_text(calling, who), trigger)))


def attack_working(attack: Attack) -> str:
    damage = attack.damage
    added = "".join(f" {signed(amount)} ({source})" for source, amount in damage.terms)
    return tr("Attack: {attack}\nDamage: {damage}", attack=attack.bonus.working, damage=damage.text + added)


def gear_facts(entry: GearEntry, rules: Ruleset) -> str:
    facts = []
    if isinstance(entry, Weapon):
        facts = [
            entry.damage,
            shown(entry.reach),
            tr("{bonus} to hit", bonus=signed(entry.bonus)) if entry.bonus else "",
        ]
    elif isinstance(entry, Armor):
        facts = [f"{tr('DEF')} {signed(rules[tables.PROTECTION[entry.counts_as]])}"]
    return ", ".join(filter(None, (*facts, entry.effects_text())))
