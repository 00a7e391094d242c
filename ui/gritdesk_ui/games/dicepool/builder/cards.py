"""The steps that are picked from cards: where a character is from, and what they carry."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.abilities import grant, revoke
from gritdesk_rules.actions.gear import add_gear, give_up, take_up
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import pick
from gritdesk_rules.content.effects import EffectSource
from gritdesk_rules.games.dicepool import effects, gear, tables
from gritdesk_rules.games.dicepool.build import building, legality
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, Gift
from gritdesk_rules.games.dicepool.content import Accessory, Folk, Gear, Specialization
from gritdesk_rules.games.dicepool.settings import Setting
from gritdesk_rules.games.dicepool.wording import bonus_text, folk_facts
from gritdesk_rules.model.rows import entries_in
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import signed
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.dicepool.options import own_options, shown_options
from gritdesk_ui.pages.builder.choosing import pick_many, pick_one, sections
from gritdesk_ui.pages.builder.deck import Deck, StepPage
from gritdesk_ui.pages.builder.entry_choices import entry_choices
from gritdesk_ui.widgets.form_dialog import edit_model
from gritdesk_ui.widgets.inputs.controls import Segmented, button
from gritdesk_ui.widgets.layout import STRETCH, card, column, row
from gritdesk_ui.widgets.text import Label, Paragraph


def _hint(text: str) -> Paragraph:
    return Paragraph(text, "body")


def choices(bind: Binder[DicepoolCharacter], *kinds: type[EffectSource], level: int | None = None) -> QWidget:
    """What the character's entries of these kinds ask for."""
    return entry_choices(bind, lambda hero: [e for e in effects.entries(hero) if isinstance(e, kinds)], _pick, level)


def _pick(hero: DicepoolCharacter, scene: Scene, key: str, option: str) -> DicepoolCharacter:
    return building.pay_for_folk(hero, pick(hero, scene, key, option), scene)


def who_step(bind: Binder[DicepoolCharacter]) -> QLayout:
    pages = [(tr("Setting and gifts"), _setting), (tr("Folk"), _folk), (tr("Specializations"), _specializations)]
    return sections(bind, tr("Who"), pages)


def _folk(bind: Binder[DicepoolCharacter]) -> QLayout:
    hint = tr("The people you come from. A folk is optional, and its bonus is paid from your starting points.")
    cards = pick_one(bind, Folk, lambda hero: hero.folk, building.take_folk, folk_facts, own_options)
    moves = Paragraph(
        tr("Your points are all spent, so picking a folk moves one. Each card says where."), "body", "accent"
    )
    bind.shown(moves, lambda hero: not legality.folk_points(hero) and legality.points_left(hero, bind.rules).value <= 0)
    return column(_hint(hint), moves, choices(bind, Folk), (cards, 1), gap=4)


def _specializations(bind: Binder[DicepoolCharacter]) -> QLayout:
    hint = tr("A trade or upbringing that helps with checks where it fits. It is free: agree on one with your GM.")
    cards = pick_many(
        bind,
        Specialization,
        lambda hero: hero.specializations,
        grant,
        revoke,
        lambda each: [bonus_text(each)],
    )
    return column(_hint(hint), (cards, 1), gap=4)


def _setting(bind: Binder[DicepoolCharacter]) -> QLayout:
    hint = tr("A setting adds Essence attributes, such as Magic. Leave it out unless your GM uses one.")
    cards = pick_one(bind, Setting, lambda hero: hero.setting, building.set_setting, lambda s: map(shown, s.essences))
    add = button(tr("+ Origin or gift"), look="quiet", name=tr("Add an origin or gift"))
    add.clicked.connect(lambda: ask_for_gift(bind, add))
    gifts = card(
        tr("Origins and gifts"),
        Paragraph(tr("Something in your past or blood that lets you fight with an Essence. Some techniques need one.")),
        bind.part(lambda hero: hero.gifts, _gifts),
        beside=[STRETCH, add],
    )
    return column(_hint(hint), (cards, 1), gifts, gap=4)


def ask_for_gift(bind: Binder[DicepoolCharacter], parent: QWidget, essences: Iterable[str] = ()) -> None:
    def save(gift: Gift) -> None:
        bind.do_or_refuse(tr("Add a gift"), partial(building.add_gift, gift=gift))

    offered = list(essences) or bind.doc.essences
    start = Gift.model_construct(name="", attribute=offered[0])
    edit_model(parent, tr("Origin or gift"), Gift, start, save, {"attribute": shown_options(offered)})


def _gifts(bind: Binder[DicepoolCharacter], gifts: tuple[Gift, ...]) -> Built:
    lines = []
    for index, gift in enumerate(gifts):
        name = tr("Remove {name}", name=shown(gift.name))
        remove = bind.button(tr("Remove"), partial(building.remove_gift, index=index), look="quiet", name=name)
        lines.append(
            row(Label(shown(gift.name), "bold"), Label(shown(gift.attribute), tone="muted", fill=True), remove)
        )
    return column(*lines, gap=0) if lines else None


def gear_step(bind: Binder[DicepoolCharacter]) -> QLayout:
    kinds = [(tr("Weapons"), "weapon"), (tr("Armor"), "armor"), (tr("Accessories"), "accessory")]
    tabs = Segmented(kinds, name=tr("Show"))
    pages: dict[str, StepPage] = {
        "weapon": partial(_arms, kind="weapon"),
        "armor": partial(_arms, kind="armor"),
        "accessory": _accessories,
    }
    deck = Deck(bind, pages, "weapon")
    tabs.on_choice(deck.turn_to)
    hint = Paragraph(tr("A larger die is better, and wears down more slowly. Your GM says what you can afford."))
    return column(row(tabs, (hint, 1), gap=12), choices(bind, Gear, Accessory), (deck, 1), gap=4)


def _arms(bind: Binder[DicepoolCharacter], kind: str) -> QWidget:
    def facts(entry: Gear) -> list[str]:
        rules = bind.rules
        rating = gear.rating(entry.die, bind.rules)
        if kind == "weapon":
            gives = [tr("{bonus} to hits{source}", bonus=signed(rating), source=rules.tag(tables.RATING[entry.die]))]
        else:
            source = rules.tag(tables.BLOCK[entry.die], tables.RATING[entry.die])
            gives = [tr("stops {block}, DR {dr}{source}", block=gear.block(entry.die, rules), dr=rating, source=source)]
        return [gear.die_name(entry.die), *gives, entry.effects_text()]

    return pick_many(
        bind,
        Gear,
        lambda hero: entries_in(hero.inventory, Gear),
        take_up,
        give_up,
        facts,
        own_options,
        only=lambda entry: entry.type == kind,
        name=tr("Weapons") if kind == "weapon" else tr("Armor"),
    )


def _accessories(bind: Binder[DicepoolCharacter]) -> QWidget:
    return pick_many(
        bind,
        Accessory,
        lambda hero: entries_in(hero.inventory, Accessory),
        add_gear,
        give_up,
        lambda entry: [each.text() for each in entry.effects],
        own_options,
        name=tr("Accessories"),
    )
