"""Picking content from the catalog, and writing one's own."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content import authoring
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.entries import Content, K, merged, named, own_first
from gritdesk_rules.content.pack_entries import OWN_PACK, pack_entries
from gritdesk_rules.model.documents import Character, Document, Pack
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import B, Binder
from gritdesk_ui.binding.fields import Setter
from gritdesk_ui.widgets.entries.dialog import EntryDialog
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.inputs.editors import Options
from gritdesk_ui.widgets.inputs.entry_editors import EntrySource
from gritdesk_ui.widgets.layout import row

D = TypeVar("D", bound=Document)
OptionsFor = Callable[[D], Options]


def entry_source(scene: Scene, pack: Pack, model: type[Content], options: Options, rules: Ruleset) -> EntrySource:
    """For writing entries of this kind into the pack."""
    game = scene.games[model.kind.partition(".")[0]]

    def catalog(model: type[K]) -> tuple[K, ...]:
        return merged(scene.catalog(model), pack_entries(pack, model))

    return EntrySource(catalog, game.content_types, pack.name, options, lambda data: game.book.respell(data, rules))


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
    session = bind.desk.session

    def source() -> EntrySource:
        pack = authoring.pack_to_write(bind.scene, OWN_PACK.id)
        return entry_source(bind.scene, pack, model, options(bind.doc) if options else {}, bind.rules)

    def keep_and_use(written: list[WrittenEntry], document: D, scene: Scene) -> D:
        others = [each for each in session.store.ids_of_kind(Character.kind) if each != document.id]
        copies = [
            each for each in authoring.keep_entries(scene, OWN_PACK.id, written, others) if isinstance(each, model)
        ]
        if len(copies) == 1:  # many that were pasted are there to pick from
            document = use(document, scene, copies[0])
        return authoring.with_new_names(document, scene, OWN_PACK.id, written)

    def save(written: list[WrittenEntry]) -> None:
        bind.do_or_refuse(title, partial(keep_and_use, written))

    EntryDialog(parent, title, model, old, source, save).open()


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
                for each in own_first(offered(document))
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
