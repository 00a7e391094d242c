"""Ties controls to one document. A page says what each control shows and does; the binder keeps it true."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLayout, QMenu, QPushButton, QWidget

from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import Change, on, why_not
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.theme import Style
from gritdesk_ui.widgets.charts.odds_bar import OddsBar
from gritdesk_ui.widgets.inputs.controls import Segmented, Select, Stepper, button
from gritdesk_ui.widgets.layout import column, discard, holder
from gritdesk_ui.widgets.text import Label, Paragraph, as_tip, no_mnemonic, set_shown, set_tip
from gritdesk_ui.widgets.trackers.buttons import Target

D = TypeVar("D", bound=Document)
E = TypeVar("E", bound=Document)
T = TypeVar("T")
W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QAbstractButton)
Built = QWidget | QLayout | None
_NEVER = object()
_BUILD = object()


class Binder(Generic[D]):
    def __init__(self, desk: ActionRunner, document: D, parent: "Binder[Any] | None" = None) -> None:
        self.desk = desk
        self.doc = document
        self.root: Binder[Any] = parent.root if parent else self
        self._parent = parent
        if not parent:
            self._scene = desk.session.scene()
            self._scene.subject = document
        self._updates: list[Callable[[], None]] = []
        self._rules: Ruleset | None = None
        self._memory: dict[object, Any] = {}
        self._version = 0
        self._inputs_changed = 0
        self._tries_actions = False
        self._build: object = None
        self._own_build: tuple[Character, object] | None = None
        self._builds = 0
        self._find: Callable[[Scene], Document | None] = lambda scene: scene.find(document.id)
        self._aim: Callable[[Action[Any]], Change] = partial(on, document.id)
        self._subject = document.id

    @property
    def scene(self) -> Scene:
        return self.root._scene

    @property
    def rules(self) -> Ruleset:
        self._rules = self._rules or self.scene.rules(self.doc)
        return self._rules

    def refresh(self, *_: object) -> None:
        """Also the slot for any input that is not stored, but that other controls depend on."""
        self.desk.withdraw_offers()
        self.root._inputs_changed += 1
        self.root.update(self.desk.session.scene())

    def update(self, scene: Scene) -> None:
        """For the binder of a whole page, after the library has changed."""
        self._scene = scene
        scene.subject = self.doc
        self.read_again()

    def read_again(self) -> None:
        self._rules = None
        self._memory.clear()
        if isinstance(document := self._find(self.scene), type(self.doc)):
            self.doc = document
            for update in self._updates:
                update()

    def follow_changes(self, dialog: QDialog) -> None:
        """For a binder of a dialog's own, which no window refreshes."""

        def catch_up() -> None:
            self.update(self.desk.session.scene())

        connection = self.desk.changed.connect(catch_up)
        dialog.finished.connect(lambda: QObject.disconnect(connection))

    def once(self, read: Callable[[D], T]) -> Callable[[D], T]:
        """For a value that several controls read: it is worked out once for each refresh."""

        def remembered(document: D) -> T:
            if read not in self._memory:
                self._memory[read] = read(document)
            result: T = self._memory[read]
            return result

        return remembered

    def per_build(self, read: Callable[[D], T], state: Callable[[D], object] | None = None) -> Callable[[D], T]:
        """For a value that follows from a character's build, the rules, the packs, and whatever `state` gives."""
        last: tuple[object, T] | None = None

        def remembered(document: D) -> T:
            nonlocal last
            if not isinstance(document, Character):
                return read(document)
            key = (self._build_number(document), state(document) if state else None)
            value = last[1] if last and last[0] == key else read(document)
            last = key, value
            return value

        return remembered

    def _build_number(self, character: Character) -> int:
        """It grows whenever the build, the rules or the packs change. They are compared once for each refresh."""
        if _BUILD not in self._memory:
            if not self._own_build or self._own_build[0] is not character:
                self._own_build = character, _build_of(character, self.scene)
            build = (self._own_build[1], self.rules.overrides, self.scene.content_packs())
            self._builds += build != self._build
            self._build = self._memory[_BUILD] = build
        return self._builds

    # Showing

    def watch(self, read: Callable[[D], T], show: Callable[[T], object]) -> None:
        """Calls `show` now, and whenever what `read` gives has changed, or an edit was refused."""
        last: object = _NEVER

        def update() -> None:
            nonlocal last
            now = (read(self.doc), self.root._version)
            if now != last:
                last = now
                show(now[0])

        self._updates.append(update)
        update()

    def label(self, read: Callable[[D], str], style: Style = "body", tone: str = "text", **options: Any) -> Label:
        label = Label("", style, tone, **{"fill": True, **options})
        self.watch(read, label.setText)
        return label

    def paragraph(self, read: Callable[[D], str], style: Style = "small", tone: str = "muted") -> Paragraph:
        paragraph = Paragraph("", style, tone)
        self.watch(read, paragraph.setText)
        return paragraph

    def working(self, read: Callable[[D], str], lines: int = 2) -> Paragraph:
        """Keeps its height, so that the button beneath never moves. A refusal is left to the odds bar."""

        def text(document: D) -> str:
            try:
                return read(document) or " "
            except Refusal:
                return " "

        paragraph = self.paragraph(text)
        paragraph.reserve(lines)
        return paragraph

    def tip(self, widget: W, read: Callable[[D], str]) -> W:
        self.watch(read, lambda text: set_tip(widget, text))
        return widget

    def shown(self, widget: W, read: Callable[[D], object]) -> W:
        self.watch(lambda document: bool(read(document)), lambda shown: set_shown(widget, shown))
        return widget

    def painted(self, target: Target[T], read: Callable[[D], T]) -> Target[T]:
        self.watch(read, target.set_look)
        return target

    def odds(self, read: Callable[[D], Sequence[Chance] | str], name: str = "", **size: int) -> OddsBar:
        """If `read` refuses, the bar shows the reason."""
        bar = OddsBar(name, **size)
        self.watch(or_reason(read), bar.show_chances)
        return bar

    def part(self, key: Callable[[D], T], build: "Callable[[Binder[D], T], Built]") -> QWidget:
        """A stretch of the page that is built anew whenever its key changes."""
        frame = holder(column())
        child = self

        def rebuild(value: T) -> None:
            nonlocal child
            child = Binder(self.desk, self.doc, self)
            child._find = self._find
            child._aim = self._aim
            child._subject = self._subject
            _replace_content(frame, build(child, value))

        built: object = _NEVER

        def update() -> None:
            nonlocal built
            if (value := key(self.doc)) != built:
                built = value
                rebuild(value)
            else:
                child.read_again()

        self._updates.append(update)
        update()
        return frame

    def about(self, document: E) -> "Binder[E]":
        """A binder for another document on the same page, such as a member of the party.

        A change to a third document passes it by, so its values must follow from these two, the packs and the page's
        inputs. Only the reason for a disabled button may depend on more.
        """
        child = Binder(self.desk, document, self)

        def sources() -> object:
            return child._find(self.scene), self.doc, self.scene.installed_packs(), self.root._inputs_changed

        last = sources()

        def update() -> None:
            nonlocal last
            before = last
            last = sources()
            if last != before or child._tries_actions:
                child.read_again()

        self._updates.append(update)
        return child

    def within(self, read: Callable[[D, Scene], E | None], apply: Callable[[D, Scene, Action[E]], D]) -> "Binder[E]":
        """A binder for a character who is reached through this document, such as an opponent in an encounter."""
        inner = read(self.doc, self.scene)
        assert inner is not None
        child = self.about(inner)
        child._find = lambda scene: read(self.doc, scene)
        child._subject = self._subject
        child._aim = lambda action: self._aim(lambda document, scene: apply(document, scene, action))
        return child

    # Doing

    def request(self, label: str, action: Action[D], merge: str = "") -> Request:
        return Request(label, self._aim(action), self._subject, merge)

    def do(self, label: str, action: Action[D], control: QWidget | None = None, merge: str = "") -> bool:
        if not (done := self.desk.run(self.request(label, action, merge), control)):
            self.revert()
        return done

    def do_or_refuse(self, label: str, action: Action[D]) -> None:
        """For a dialog, which shows the reason itself."""
        self.desk.run_or_refuse(self.request(label, action))

    def revert(self) -> None:
        """Put the stored values back into every control."""
        self.root._version += 1
        self.refresh()

    def reason(self, action: Action[D]) -> str:
        return why_not(self._aim(action), self.scene.fork())

    def on_click(self, control: B, label: str, action: Action[D]) -> B:
        """Stays enabled, and gives any reason when clicked. For trackers, whose many targets are rarely refused."""
        control.clicked.connect(lambda: self.do(label, action, control))
        return control

    def wire(self, control: B, label: str, action: Action[D], tip: str | Callable[[D], str] = "") -> B:
        """Disabled while the action would be refused, with the reason as its tooltip."""

        def show(state: tuple[bool, str]) -> None:
            control.setEnabled(state[0])
            set_tip(control, state[1])

        def state(document: D) -> tuple[bool, str]:
            reason = self.reason(action)
            return not reason, reason or (tip if isinstance(tip, str) else tip(document))

        self._note_trying()
        self.watch(state, show)
        return self.on_click(control, label, action)

    def _note_trying(self) -> None:
        self._tries_actions = True
        if self._parent:
            self._parent._note_trying()

    def button(
        self, text: str, action: Action[D], *, look: str = "", name: str = "", tip: str | Callable[[D], str] = ""
    ) -> QPushButton:
        """Its name, or else its text, also names the undo step."""
        return self.wire(button(text, look=look, name=name), name or text, action, tip)

    def menu_items(self, menu: QMenu, actions: Iterable[tuple[str, Action[D]]]) -> None:
        for text, action in actions:
            item = menu.addAction(no_mnemonic(text), partial(self.do, text.rstrip("…"), action))
            item.setEnabled(not (reason := self.reason(action)))
            item.setToolTip(as_tip(reason))

    def follow(self, *inputs: Stepper | Select[Any] | Segmented[Any] | QAbstractButton) -> None:
        """Refresh the page when any of these unstored inputs changes."""
        for each in inputs:
            if isinstance(each, Stepper):
                each.edited.connect(self.refresh)
            elif isinstance(each, QAbstractButton):
                each.clicked.connect(self.refresh)
            else:
                each.on_choice(self.refresh)


def _build_of(character: Character, scene: Scene) -> dict[str, object]:
    """All but what changes in play."""
    addons: dict[str, object] = dict(character.addons)
    for model in scene.game(character).addon_types:
        addons[model.key] = _without(vars(character.addon(model)), model.state_fields)
    return _without(vars(character) | {"addons": addons}, character.state_fields)


def _without(fields: dict[str, object], names: frozenset[str]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if name not in names}


def or_reason(read: Callable[[D], T]) -> Callable[[D], T | str]:
    def safely(document: D) -> T | str:
        try:
            return read(document)
        except Refusal as refusal:
            return str(refusal)

    return safely


def _replace_content(frame: QWidget, built: Built) -> None:
    """Keyboard focus moves to the control of the same name, so that a rebuild is not felt."""
    layout = frame.layout()
    focused = QApplication.focusWidget()
    assert layout is not None
    name = focused.accessibleName() if focused and frame.isAncestorOf(focused) else None
    while (item := layout.takeAt(0)) is not None:
        if old := item.widget():
            discard(old)
    if built is not None:
        content = holder(built) if isinstance(built, QLayout) else built
        layout.addWidget(content)
        if frame.isVisible() and not content.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
            content.show()
        twins = (each for each in content.findChildren(QWidget) if each.accessibleName() == name) if name else ()
        for twin in twins:
            twin.setFocus()
    set_shown(frame, built is not None)
