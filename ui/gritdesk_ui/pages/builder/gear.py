"""The Gear step: starting kits, the game's own weapons and armor, and all else that is carried."""

from functools import partial

from PySide6.QtWidgets import QLayout

from gritdesk_rules.build.archetypes import Kit, take_kit
from gritdesk_rules.build.story import currency_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.builder.choosing import Card, Offer, Offers, StepPage, sections
from gritdesk_ui.pages.play.gear import GearList
from gritdesk_ui.pages.play.purse import own_trackers, purse
from gritdesk_ui.widgets.layout import GAP, STRETCH, card, column, row


def gear_step(bind: Binder[Character], own: StepPage | None) -> QLayout:
    pages: list[tuple[str, StepPage]] = []
    if bind.scene.game(bind.doc).offered(Kit, bind.scene):
        pages.append((tr("Starting kits"), _kits))
    if own:
        pages.append((tr("Weapons and armor"), own))
    return sections(bind, tr("Gear"), [*pages, (tr("Pack and purse"), _pack_and_purse)])


def _kits(bind: Binder[Character]) -> Offers[Character]:
    def offer(character: Character, kit: Kit) -> Offer:
        things = [shown(each.name) + (f" ×{each.quantity}" if each.quantity > 1 else "") for each in kit.items]
        things += (f"{shown(each.name)} ×{each.value}" for each in kit.trackers)
        if kit.money:
            things.append(f"{kit.money}\N{NO-BREAK SPACE}{currency_of(character, bind.scene)}")
        text = "\n".join(filter(None, (kit.shown_description, ", ".join(things))))
        chosen = character.kit == kit.name
        label = tr("Give up {name}", name=kit.shown_name) if chosen else tr("Pick {name}", name=kit.shown_name)
        action = partial(take_kit, kit=None if chosen else kit)
        return Offer(Card(kit.name, kit.shown_name, kit.arms, text, chosen), label, action)

    game = bind.scene.game(bind.doc)
    return Offers(bind, tr("Starting kits"), lambda c: [offer(c, kit) for kit in game.offered(Kit, bind.scene)])


def _pack_and_purse(bind: Binder[Character]) -> QLayout:
    side = column(
        card(tr("Money"), beside=[STRETCH, purse(bind)]), card(tr("Trackers"), own_trackers(bind)), STRETCH, gap=GAP
    )
    return row((card(tr("Inventory"), (GearList(bind), 1)), 5), (side, 4), gap=GAP)
