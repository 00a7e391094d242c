"""Picking content from the catalog, and writing one's own."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from gritdesk_rules.actions.common import keep_own_content
from gritdesk_rules.content.entries import K, merged, named
from gritdesk_rules.model.documents import Document
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import B, Binder
from gritdesk_ui.binding.fields import Setter
from gritdesk_ui.widgets.form_dialog import Options, edit_model
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import row
from gritdesk_ui.widgets.text import as_tip, no_mnemonic

D = TypeVar("D", bound=Document)
OptionsFor = Callable[[D], Options]


def write_own(
    bind: Binder[D],
    parent: QWidget,
    model: type[K],
    old: K | None,
    use: Setter[D, K],
    options: OptionsFor[D] | None = None,
) -> None:
    """What is written goes to the character, and into the library's own content for everyone else."""
    kind = shown(model.noun)
    title = tr("Edit: {kind}", kind=kind) if old else tr("Write your own: {kind}", kind=kind)

    def save(entry: K) -> None:
        replacing = old.name if old else ""
        bind.do_or_refuse(
            title, lambda document, scene: use(document, scene, keep_own_content(scene, entry, replacing))
        )

    book = bind.scene.games[model.kind.partition(".")[0]].book
    offered = options(bind.doc) if options else None
    edit_model(parent, title, model, old, save, offered, lambda data: book.respell(data, bind.rules))


def one_of(
    bind: Binder[D],
    model: type[K],
    read: Callable[[D], K | None],
    use: Setter[D, K | None],
    options: OptionsFor[D] | None = None,
    describe: Callable[[K], str] = lambda entry: "",
) -> QLayout:
    """A list to pick one entry from, with buttons to edit it or to write another."""
    kind = shown(model.noun)

    def offered(document: D) -> tuple[K, ...]:
        return merged(bind.scene.catalog(model), filter(None, [read(document)]))

    select = fields.choice(
        bind,
        kind[:1].upper() + kind[1:],
        lambda document: [
            (tr("None picked"), ""),
            *(
                (" · ".join(filter(None, (each.shown_name, describe(each), shown(each.pack)))), each.name)
                for each in offered(document)
            ),
        ],
        lambda document: entry.name if (entry := read(document)) else "",
        lambda document, scene, name: use(document, scene, named(offered(document), name)),
    )
    edit = button(tr("Edit"), look="quiet", name=tr("Edit: {kind}", kind=kind))
    edit.clicked.connect(lambda: write_own(bind, edit, model, read(bind.doc), use, options))
    new = button(tr("New"), look="quiet", name=tr("Write your own: {kind}", kind=kind))
    new.clicked.connect(lambda: write_own(bind, new, model, None, use, options))
    return row((select, 1), bind.shown(edit, read), new, gap=2)


def add_from_catalog(
    bind: Binder[D],
    model: type[K],
    use: Setter[D, K],
    options: OptionsFor[D] | None = None,
    describe: Callable[[K], str] = lambda entry: "",
    text: str = "",
) -> QPushButton:
    """A button whose menu lists the catalog and offers to write a new entry."""
    label = tr("Add {kind}", kind=shown(model.noun))
    control = button(text or tr("+ Add"), look="quiet", name=label)

    def add(entry: K) -> None:
        bind.do(label, lambda document, scene: use(document, scene, entry), control)

    def fill(menu: QMenu) -> None:
        menu.addAction(tr("Write your own…"), partial(write_own, bind, control, model, None, use, options))
        menu.addSeparator()
        for entry in bind.scene.catalog(model):
            action = menu.addAction(
                f"{no_mnemonic(entry.shown_name)}\t{no_mnemonic(describe(entry))}", partial(add, entry)
            )
            source = tr("From: {pack}", pack=shown(entry.pack))
            action.setToolTip(as_tip(f"{entry.shown_description}\n{source}".strip()))

    return with_menu(control, fill)


def with_menu(control: B, fill: Callable[[QMenu], object]) -> B:
    """The menu is filled each time it opens."""

    def pop_up() -> None:
        menu = QMenu(control.window())
        menu.setToolTipsVisible(True)
        menu.aboutToHide.connect(menu.deleteLater)
        fill(menu)
        menu.popup(control.mapToGlobal(control.rect().bottomLeft()))

    control.clicked.connect(pop_up)
    return control
