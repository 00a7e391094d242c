"""What a build still lacks, what it breaks, and what a level brings."""

from collections.abc import Iterator
from dataclasses import replace

from gritdesk_rules.content.choices import open_choices
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.character import NUMBERS, StorygameCharacter
from gritdesk_rules.games.storygame.combat import upkeep
from gritdesk_rules.games.storygame.content import Weapon
from gritdesk_rules.model.problems import Problem, Step
from gritdesk_rules.model.rows import entries_in
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import folded, listed, match

HIGHEST_SAVE = 20


def problems(who: StorygameCharacter, rules: Ruleset) -> Iterator[Problem]:
    if not who.calling:
        yield Problem("class", tr("Choose a class."), "unfinished")
    yield from _numbers(who, rules)
    yield from _talents(who, rules)
    yield from (replace(each, step=Step.ABILITIES) for each in open_choices(who, who.entries))
    if not entries_in(who.inventory, Weapon):
        yield Problem("unarmed", tr("Unarmed: take a starting kit, or pick a weapon."), "optional", step=Step.GEAR)


def _numbers(who: StorygameCharacter, rules: Ruleset) -> Iterator[Problem]:
    missing = [shown(name) for name in NUMBERS if not stats.base_number(who, name).value]
    if not stats.plot_die(who):
        missing.append(tr("Plot Die"))
    if missing:
        text = tr("Choose a class with a table, or type these: {numbers}.", numbers=listed(missing))
        yield Problem("numbers", text, "unfinished", step=Step.NUMBERS)
    if not who.ability_scores:
        yield Problem("unrolled", tr("Every ability is still 10. Roll them."), "optional", step=Step.NUMBERS)
    low = rules[tables.LOWEST]
    high = rules[tables.HIGHEST]
    if outside := [shown(name) for name in tables.ABILITIES if not low <= stats.rolled(who, name) <= high]:
        tag = rules.tag(tables.LOWEST, tables.HIGHEST)
        text = tr("{names} must be from {low} to {high}{tag}.", names=listed(outside), low=low, high=high, tag=tag)
        yield Problem("abilities", text, "illegal", step=Step.NUMBERS)
    if over := [shown(name) for name in tables.SAVES if stats.base_number(who, name).value > HIGHEST_SAVE]:
        yield Problem("saves", tr("{names} cannot be above 20.", names=listed(over)), "illegal", step=Step.NUMBERS)


def _talents(who: StorygameCharacter, rules: Ruleset) -> Iterator[Problem]:
    left = building.picks_left(who, rules)
    free = building.granted(who)
    if left > 0:
        text = trn("{count} talent or spell is free to pick.", "{count} talents or spells are free to pick.", left)
        yield Problem("talents free", text, "optional", step=Step.ABILITIES)
    if left < 0:
        text = trn(
            "That is {count} talent or spell too many for this level{tag}.",
            "That is {count} talents or spells too many for this level{tag}.",
            -left,
            tag=rules.tag(tables.FIRST_TALENTS, tables.TALENT_EVERY),
        )
        yield Problem("talents", text, "illegal", step=Step.ABILITIES)
    picked = [each for each in who.talents if not match(each.name, free)]
    if foreign := [each for each in picked if building.is_for_another_class(who, each)]:
        text = tr("Only another class can have {talents}.", talents=listed(each.shown_name for each in foreign))
        yield Problem("talents of another class", text, "illegal", step=Step.ABILITIES)
    for each in picked:
        if each not in foreign and (reason := building.barred(who, each)):
            yield Problem(f"talent {folded(each.name)}", reason, "illegal", step=Step.ABILITIES)


def gains(who: StorygameCharacter, rules: Ruleset) -> Iterator[str]:
    row = who.calling.row_at(who.level) if who.calling else None
    if row and row.level == who.level:
        yield tr("The class table gives new numbers for this level.")
    if who.typed or not row:
        yield tr("Numbers that you typed do not rise by themselves: ask your GM for the new ones.")
    if stats.plot_die(who):
        yield tr("Dealings now bring back {dice} Plot Armor.", dice=upkeep.recovery_dice(who, class_trigger=False))
    if building.picks_at(who.level, rules) > building.picks_at(who.level - 1, rules):
        yield tr("You learn one more talent or spell.")
    for entry in who.entries:
        yield from (
            f"{entry.shown_name}: {each.but(level=0).text()}." for each in entry.effects if each.level == who.level
        )
