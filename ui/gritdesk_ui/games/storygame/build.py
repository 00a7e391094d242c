"""The builder's steps that are cards: class, talents and spells, weapons, armor and gear."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.abilities import revoke
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.content import Armor, Calling, Gear, StorygameEntry, Talent, Weapon
from gritdesk_rules.model.rows import entries_in
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import match, signed
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.fields import Setter
from gritdesk_ui.games.storygame.numbers import class_numbers
from gritdesk_ui.pages.builder.choosing import pick_many, pick_one, sections
from gritdesk_ui.pages.builder.entry_choices import entry_choices, open_choice_cards
from gritdesk_ui.widgets.form_dialog import Options
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, row
from gritdesk_ui.widgets.text import Paragraph

G = TypeVar("G", Weapon, Armor, Gear)


def editor_options(scene: Scene) -> Options:
    return {
        "plot_die": [(f"d{size}", size) for size in tables.PLOT_DICE],
        "abilities": [(shown(name), name) for name in tables.ABILITIES],
        "check": [(tr("None"), ""), *((shown(name), name) for name in (*tables.ABILITIES, *tables.SAVES))],
        "counts_as": [(shown(name), name) for name in tables.PROTECTION],
        "classes": [(each.shown_name, each.name) for each in scene.catalog(Calling)],
        "grants": [(each.shown_name, each.name) for each in scene.catalog(Talent)],
    }


def _options(bind: Binder[StorygameCharacter], who: StorygameCharacter) -> Options:
    return editor_options(bind.scene)


def _effect_facts(entry: StorygameEntry) -> list[str]:
    return [each.text() for each in entry.effects if each.level <= 1]


def _class_facts(calling: Calling) -> list[str]:
    return [tr("Plot Die d{sides}", sides=calling.plot_die), *_effect_facts(calling)]


def _trigger(who: StorygameCharacter) -> str:
    if not who.calling or not who.calling.trigger:
        return ""
    return tr("Regains a Plot Die by this: {trigger}", trigger=shown(who.calling.trigger))


def class_step(bind: Binder[StorygameCharacter]) -> QLayout:
    cards = pick_one(
        bind, Calling, lambda who: who.calling, fields.assign("calling"), _class_facts, partial(_options, bind)
    )
    ours = tr("The starter classes are GritDesk's own, not STORYGAME's. If your GM has others, write them in.")
    return column(Paragraph(ours), (cards, 1), bind.paragraph(_trigger, "body", "text"))


def _talent_facts(talent: Talent) -> list[str]:
    facts = [tr("Spell") if talent.type == "spell" else tr("Talent"), talent.damage]
    if talent.uses:
        facts.append(trn("{count} use a night", "{count} uses a night", talent.uses))
    if talent.cost:
        facts.append(tr("{grit} Grit", grit=talent.cost))
    if talent.level > 1:
        facts.append(tr("Level {level}", level=talent.level))
    return facts + _effect_facts(talent)


def _is_for(bind: Binder[StorygameCharacter], talent: Talent) -> bool:
    """Those of other classes are left out, unless the character has them."""
    who = bind.doc
    if not talent.classes or named(who.talents, talent.name):
        return True
    return bool(who.calling and match(who.calling.name, talent.classes))


def _picks(bind: Binder[StorygameCharacter], who: StorygameCharacter) -> str:
    allowed = building.picks_at(who.level, bind.rules)
    taken = allowed - building.picks_left(who, bind.rules)
    return tr("Talents and spells: {taken} of {allowed}", taken=taken, allowed=allowed)


def _pick_hint(bind: Binder[StorygameCharacter], who: StorygameCharacter) -> str:
    if building.picks_left(who, bind.rules) > 0:
        return tr("Any with damage is an attack.")
    return tr("Click one of yours to give it up.")


def _talents(bind: Binder[StorygameCharacter]) -> QLayout:
    cards = pick_many(
        bind,
        Talent,
        lambda who: who.talents,
        building.learn,
        revoke,
        _talent_facts,
        partial(_options, bind),
        only=partial(_is_for, bind),
        name=tr("Talents and spells"),
    )
    count = bind.label(partial(_picks, bind), "heading", fill=False)
    hint = bind.label(partial(_pick_hint, bind), "small", "muted")
    return column(row(count, hint, gap=10), (cards, 1), gap=2)


def talents_step(bind: Binder[StorygameCharacter]) -> QLayout:
    return column(entry_choices(bind, lambda who: who.entries, building.choose), (_talents(bind), 1))


def level_up_page(bind: Binder[StorygameCharacter]) -> QLayout:
    who = bind.doc
    choices = open_choice_cards(bind, lambda who: who.entries, building.choose)
    typed = class_numbers(bind) if who.typed or not (who.calling and who.calling.levels) else None
    talents = (_talents(bind), 2) if building.picks_left(who, bind.rules) > 0 else None
    return column(typed, choices, talents, None if choices or talents else STRETCH)


def _weapon_facts(weapon: Weapon) -> list[str]:
    bonus = tr("{bonus} to hit", bonus=signed(weapon.bonus)) if weapon.bonus else ""
    return [weapon.damage, shown(weapon.reach), bonus, *_effect_facts(weapon)]


def _gear_cards(
    bind: Binder[StorygameCharacter],
    model: type[G],
    name: str,
    facts: Callable[[G], Iterable[str]],
    take: Setter[StorygameCharacter, G] = gear.take_up,
) -> QWidget:
    def held(who: StorygameCharacter) -> tuple[G, ...]:
        return entries_in(who.inventory, model)

    return pick_many(bind, model, held, take, gear.give_up, facts, partial(_options, bind), name=name)


def _weapons(bind: Binder[StorygameCharacter]) -> QLayout:
    cards = _gear_cards(bind, Weapon, tr("Weapons"), _weapon_facts)
    name = tr("Own attack bonus")
    bonus = fields.number(bind, name, lambda who: who.attack_bonus, fields.assign("attack_bonus"), -20, 30, signed=True)
    plain = fields.checked_text(bind, tr("Damage without a weapon"), lambda who: who.damage, fields.assign("damage"))
    own = row(captioned(name, row(bonus, STRETCH)), captioned(tr("Damage without a weapon"), plain), STRETCH, gap=12)
    return column((cards, 1), own)


def _armor_facts(bind: Binder[StorygameCharacter], armor: Armor) -> list[str]:
    bonus = f"{tr('DEF')} {signed(bind.rules[tables.PROTECTION[armor.counts_as]])}"
    return [bonus, tr("With any armor") if armor.is_shield else "", *_effect_facts(armor)]


def _wear(who: StorygameCharacter, scene: Scene, armor: Armor) -> StorygameCharacter:
    """Picking in the builder replaces what was worn. Loot in play is added beside it."""
    old = who.shield if armor.is_shield else who.armor
    return gear.take_up(gear.give_up(who, scene, old) if old else who, scene, armor)


def _armor(bind: Binder[StorygameCharacter]) -> QLayout:
    about = tr("When you are attacked, d20 + DEF must reach the attacker's Attack Rating.")
    working = bind.paragraph(lambda who: f"{tr('DEF')}: {stats.defense(who, bind.rules).working}", "body", "text")
    cards = _gear_cards(bind, Armor, tr("Armor"), partial(_armor_facts, bind), _wear)
    return column(Paragraph(about), (cards, 1), working)


def _gear(bind: Binder[StorygameCharacter]) -> QWidget:
    return _gear_cards(bind, Gear, tr("Charms and tools"), _effect_facts)


def gear_step(bind: Binder[StorygameCharacter]) -> QLayout:
    return sections(
        bind, tr("Arms"), [(tr("Weapons"), _weapons), (tr("Armor"), _armor), (tr("Charms and tools"), _gear)]
    )
