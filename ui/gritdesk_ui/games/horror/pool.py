"""The pool of Grit on a sheet or a party, with what fills it and what locks it."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.core.documents import Document
from gritdesk_rules.horror import play, pool, tables
from gritdesk_rules.horror.character import Grit, Share
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.widgets.inputs import button
from gritdesk_ui.widgets.layout import Surface, column, row
from gritdesk_ui.widgets.text import Label, Paragraph


def grit_of(bind: Binder[Any]) -> Grit:
    return bind.scene.group_of(bind.doc).addon(Grit)


def pool_row(bind: Binder[Any], index: int | None = None, suffix: str = "") -> QLayout:
    """The bar and its Heal menu: for one of a split party's pools, or else for the document's own."""

    def share(document: Document) -> Share:
        at = pool.share_index(document, bind.scene) if index is None else index
        return pool.shares(bind.scene.group_of(document), bind.scene)[at]

    def fill(menu: QMenu) -> None:
        for name, rule in tables.HEALING.items():
            bind.menu_items(menu, [(f"{name}: +{bind.rules[rule]}", partial(pool.heal, tier=name, index=index))])
        menu.addSeparator()
        bind.menu_items(menu, [("Story beat…", partial(pool.story_beat, index=index))])
        bind.menu_items(menu, [("Smoke 'em if you got 'em", pool.call_smoke)])

    bar = fields.pool(
        bind, f"Grit{suffix}", lambda d: (share(d).points, share(d).ceiling), partial(pool.set_points, index=index)
    )
    bind.tip(bar, lambda d: f"Clicking corrects the pool.\n{maximum_text(bind)}")
    return row((bar, 1), with_menu(button("Heal…", name=f"Heal{suffix}"), fill))


def maximum_text(bind: Binder[Any]) -> str:
    if grit_of(bind).shares:
        return "The party was forced apart: each group has its own pool."
    return f"Maximum: {pool.maximum(bind.scene.group_of(bind.doc), bind.scene).working}"


def lock_switch(bind: Binder[Any]) -> QWidget:
    tip = "Tick after the attack roll: no Grit can be spent until the damage is rolled. Untick on a miss."
    return fields.switch(bind, "Lock Grit", lambda _: grit_of(bind).locked, pool.set_locked, tip=tip)


def alerts(bind: Binder[Any]) -> QWidget:
    """Who is dying, the lock, and the banner of Smoke 'em if you got 'em."""

    def state(document: Document) -> tuple[tuple[str, ...], bool, bool]:
        grit = grit_of(bind)
        return tuple(play.triage(bind.scene.group_of(document), bind.scene)), grit.locked, grit.smoking

    def build(part: Binder[Any], now: tuple[tuple[str, ...], bool, bool]) -> Built:
        dying, locked, smoking = now
        lines: list[QWidget] = [Surface(column(Paragraph(text, "bold", "bad")), edge="bad") for text in dying]
        if locked:
            lines.append(
                Surface(column(Paragraph("Grit is locked until the damage is rolled.", "bold", "warn")), edge="warn")
            )
        if smoking:
            call, note = Label("Smoke 'em if you got 'em", "heading", "accent"), "The pool fills when the scene ends."
            words = (call, Label(note, "small", fill=True), part.button("End the scene", pool.end_scene))
            lines.append(Surface(row(*words, gap=10), "accent_soft", "accent"))
        return column(*lines, gap=4) if lines else None

    return bind.part(state, build)
