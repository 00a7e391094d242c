"""Controls that show a stored value and change it."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtWidgets import QCheckBox, QLineEdit

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Document
from gritdesk_rules.text.language import shown
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, check_box, line_edit
from gritdesk_ui.widgets.trackers.pool_bar import PoolBar

D = TypeVar("D", bound=Document)
T = TypeVar("T")
Setter = Callable[[D, Scene, T], D]


def assign(field: str) -> Setter[Any, Any]:
    """For a field that no rule guards beyond its type."""
    return lambda document, scene, value: document.but(**{field: value})


def _storing(bind: Binder[D], control: Any, name: str, store: Setter[D, T], merge: bool = False) -> Callable[[T], None]:
    def changed(value: T) -> None:
        bind.do(name, lambda document, scene: store(document, scene, value), control, name if merge else "")

    return changed


def number(
    bind: Binder[D],
    name: str,
    read: Callable[[D], int],
    store: Setter[D, int],
    low: int = 0,
    high: int = 99,
    **options: bool,
) -> Stepper:
    stepper = Stepper(name, read(bind.doc), low, high, **options)
    bind.watch(read, stepper.set_value)
    stepper.edited.connect(_storing(bind, stepper, name, store))
    return stepper


def pool(
    bind: Binder[D], name: str, read: Callable[[D], tuple[int, int]], store: Setter[D, int], tone: str = "accent"
) -> PoolBar:
    bar = PoolBar(name, tone)
    bind.painted(bar, read)
    bar.edited.connect(_storing(bind, bar, name, store))
    return bar


def choice(
    bind: Binder[D],
    name: str,
    options: Callable[[D], Iterable[tuple[str, T]]] | Iterable[tuple[str, T]],
    read: Callable[[D], T],
    store: Setter[D, T],
    letters: int = 4,
) -> Select[T]:
    select: Select[T] = Select(name, () if callable(options) else options, letters)

    def offer(now: list[tuple[str, T]]) -> None:
        select.set_options(now)
        select.set_value(read(bind.doc))

    if callable(options):
        bind.watch(lambda document: list(options(document)), offer)
    bind.watch(read, select.set_value)
    changed = _storing(bind, select, name, store)

    def chosen(value: T) -> None:
        changed(value)
        select.set_value(read(bind.doc))  # what is stored may be neither the old value nor the one that was picked

    select.on_choice(chosen)
    return select


def switch(
    bind: Binder[D], text: str, read: Callable[[D], bool], store: Setter[D, bool], *, name: str = "", tip: str = ""
) -> QCheckBox:
    box = check_box(text, name=name, tip=tip)
    bind.watch(read, box.setChecked)
    changed = _storing(bind, box, name or text, store)
    box.clicked.connect(lambda: changed(box.isChecked()))
    return box


def _show_from_start(field: QLineEdit, value: str) -> None:
    field.setText(value)
    field.setCursorPosition(0)


def text(
    bind: Binder[D], name: str, read: Callable[[D], str], store: Setter[D, str], placeholder: str = ""
) -> QLineEdit:
    """Stored with every key, for text that cannot be wrong."""
    field = line_edit(name, placeholder=placeholder)

    def show(value: str) -> None:
        typed = field.text().strip()
        # "Red" on the way to "Red Knight" must not turn into its translation under the cursor.
        if value != typed and not (field.hasFocus() and value == shown(typed)):
            _show_from_start(field, value)

    bind.watch(read, show)
    field.textEdited.connect(_storing(bind, field, name, store, merge=True))
    field.setProperty("undoes_library", True)
    return field


def checked_text(
    bind: Binder[D], name: str, read: Callable[[D], str], store: Setter[D, str], placeholder: str = "", limit: int = 200
) -> QLineEdit:
    """Stored when the field is left. If that is refused, the reason is shown and the old value stays."""
    field = line_edit(name, placeholder=placeholder, limit=limit)
    bind.watch(read, lambda value: _show_from_start(field, value))
    changed = _storing(bind, field, name, store)

    def finished() -> None:
        if field.isModified():
            field.setModified(False)
            changed(field.text())
            field.setText(read(bind.doc))

    field.editingFinished.connect(finished)
    return field
