"""The pool of Grit on a sheet, a party or an encounter, with what fills it and what locks it."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import pool, split, tables
from gritdesk_rules.games.horror.character import Grit
from gritdesk_rules.model.amounts import typed_amount
from gritdesk_rules.model.documents import Document, Party
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.text import CENTRE, Label
from gritdesk_ui.widgets.usual import Usual, usual

Groups = tuple[tuple[str, ...], ...]


def grit_of(bind: Binder[Any]) -> Grit:
    return bind.scene.group_of(bind.doc).addon(Grit)


class PoolRow:
    """The bar and its Heal menu: for one of a split party's pools, or else for the document's own."""

    def __init__(self, bind: Binder[Any], index: int | None = None, is_usual: bool = False) -> None:
        self._bind = bind
        self._index = index
        name = tr("Grit")
        healing = tr("Heal")
        if index is not None:
            name = tr("Grit of group {number}", number=index + 1)
            healing = tr("Heal group {number}", number=index + 1)
        bar = fields.pool(bind, name, self._points, partial(pool.set_points, index=index))
        bind.tip(bar, lambda _: f"{tr('Clicking corrects the pool.')}\n{maximum_text(bind)}")
        heal = with_menu(button(tr("Heal…"), look="tight", name=healing), self._fill_menu)
        self.layout = row((bar, 1), usual(Usual.REST, heal) if is_usual else heal)

    def _points(self, document: Document) -> tuple[int, int]:
        scene = self._bind.scene
        index = pool.share_index(document, scene) if self._index is None else self._index
        share = pool.shares(scene.group_of(document), scene)[index]
        return share.points, share.ceiling

    def _fill_menu(self, menu: QMenu) -> None:
        for name, rule in tables.HEALING.items():
            text = f"{shown(name)}: +{self._bind.rules[rule]}"
            self._bind.menu_items(menu, [(text, partial(pool.heal, tier=name, index=self._index))])
        menu.addSeparator()
        story_beat = (tr("Story beat…"), partial(pool.story_beat, index=self._index))
        self._bind.menu_items(menu, [story_beat, (tr("Smoke 'em if you got 'em"), pool.call_smoke)])


def party_pools(bind: Binder[Party]) -> QWidget:
    """The party's one pool, or one for each group of a forced split."""
    return bind.part(lambda party: tuple(share.members for share in party.addon(Grit).shares), _pool_rows)


def _pool_rows(bind: Binder[Party], groups: Groups) -> QLayout:
    if groups:
        return column(*(_group_row(bind, index, members) for index, members in enumerate(groups)), gap=0)
    return row(Label(tr("Grit"), "heading"), (PoolRow(bind, is_usual=True).layout, 1))


def _group_row(bind: Binder[Party], index: int, members: tuple[str, ...]) -> QLayout:
    who = bind.label(lambda _: split.names(members, bind.scene), "small", "muted")
    return row(Label(tr("Group {number}", number=index + 1), "bold"), (who, 2), (PoolRow(bind, index).layout, 4))


def maximum_text(bind: Binder[Any]) -> str:
    if grit_of(bind).shares:
        return tr("The party was forced apart: each group has its own pool.")
    return pool.maximum(bind.scene.group_of(bind.doc), bind.scene).working


def maximum_field(bind: Binder[Any]) -> QLayout:
    """To type over, at a table whose party is not all in the library."""
    name = tr("The pool's maximum")
    field = fields.checked_text(bind, name, lambda each: str(pool.share_of(each, bind.scene).ceiling), _type_maximum)
    field.setAlignment(CENTRE)
    field.setFixedWidth(theme.px(44))
    how = tr("If your table's pool is larger, type its maximum. Empty the field to go back.")
    bind.tip(field, lambda _: f"{maximum_text(bind)}\n{how}")
    return row(STRETCH, Label(tr("Maximum"), "small", "muted"), field, gap=4)


def _type_maximum(document: Document, scene: Scene, text: str) -> Document:
    most = typed_amount(text, pool.share_of(document, scene).ceiling) if text.strip() else None
    return pool.set_maximum(document, scene, most)


def lock_switch(bind: Binder[Any]) -> QWidget:
    tip = tr("Tick after the attack roll: no Grit can be spent until the damage is rolled. Untick on a miss.")
    return fields.switch(bind, tr("Lock Grit"), lambda _: grit_of(bind).locked, pool.set_locked, tip=tip)
