"""Banners that nobody at the table should miss: who is dying, the lock, and Smoke 'em if you got 'em."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.combat import death
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.horror.pool import grit_of
from gritdesk_ui.widgets.layout import Surface, column, grid, row
from gritdesk_ui.widgets.text import Label, Paragraph

_SAVES_ACROSS = 3


@dataclass(frozen=True)
class _Alerts:
    triage: tuple[str, ...]
    dying: tuple[str, ...]  # the ids of those who get a button
    locked: bool
    smoking: bool


def alerts(bind: Binder[Any], with_saves: bool = False) -> QWidget:
    """`with_saves` adds a Prevent death for each of the dying, for a page that has none of its own."""
    return bind.part(partial(_read, bind, with_saves), _banners)


def _read(bind: Binder[Any], with_saves: bool, document: Any) -> _Alerts:
    group = bind.scene.group_of(document)
    grit = grit_of(bind)
    dying = tuple(each.id for each in death.dying(group, bind.scene)) if with_saves else ()
    return _Alerts(tuple(death.triage(group, bind.scene)), dying, grit.locked, grit.smoking)


def _banners(bind: Binder[Any], now: _Alerts) -> Built:
    banners: list[QWidget] = []
    if now.triage:
        texts = (Paragraph(text, "bold", "bad") for text in now.triage)
        saves = [_save_button(bind, each) for each in now.dying]
        buttons = grid(saves, min(len(saves), _SAVES_ACROSS), gap=4) if saves else None
        banners.append(Surface(column(*texts, buttons, gap=4), edge="bad"))
    if now.locked:
        locked = Paragraph(tr("Grit is locked until the damage is rolled."), "bold", "warn")
        banners.append(Surface(column(locked), edge="warn"))
    if now.smoking:
        call = Label(tr("Smoke 'em if you got 'em"), "heading", "accent")
        note = Label(tr("The pool fills when the scene ends."), "small", fill=True)
        ending = bind.button(tr("End the scene"), pool.end_scene)
        banners.append(Surface(row(call, note, ending, gap=10), "accent_soft", "accent"))
    return column(*banners, gap=4) if banners else None


def _save_button(bind: Binder[Any], identity: str) -> QWidget:
    own = bind.about(bind.scene.get(identity, Character))
    name = tr("Prevent death: {name}", name=own.doc.title)
    control = own.button(f"{name} · {own.rules[tables.PREVENT]}", death.prevent_death, look="primary", name=name)
    control.setMinimumWidth(1)  # a long name must not widen the page
    return control
