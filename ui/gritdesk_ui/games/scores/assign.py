"""Choosing an array and giving its dice to the scores: by drag, by click or by keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from gritdesk_rules.scores import building, derived, tables
from gritdesk_rules.scores.character import Adventurer
from gritdesk_rules.scores.notation import SCORES, array_text
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.pages.rules import rule_control
from gritdesk_ui.widgets.bubble import show_reason
from gritdesk_ui.widgets.inputs import button, check_box
from gritdesk_ui.widgets.layout import card, column, row
from gritdesk_ui.widgets.text import CENTRE, Label
from gritdesk_ui.widgets.trackers import DieButton, DieLook, Look, TileButton

DIE_TYPE = "application/x-gritdesk-die"


class _ArrayDie(DieButton):
    def __init__(self, place: int) -> None:
        super().__init__(f"Array die {place + 1}", 6, 46)
        self._place = place

    def dragged(self) -> QMimeData:
        data = QMimeData()
        data.setData(DIE_TYPE, bytes([self._place]))
        return data

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position().toPoint() - self.rect().center()).manhattanLength()
        if event.buttons() & Qt.MouseButton.LeftButton and moved > self.width() / 2 + QApplication.startDragDistance():
            self.setDown(False)
            drag = QDrag(self)
            drag.setMimeData(self.dragged())
            drag.setPixmap(self.grab())
            drag.setHotSpot(self.rect().center())
            drag.exec()


class _ScoreTile(TileButton):
    def __init__(self, name: str, dropped: Callable[[int], None]) -> None:
        super().__init__(name, 70)
        self._dropped = dropped
        self.setAcceptDrops(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(DIE_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._dropped(event.mimeData().data(DIE_TYPE).data()[0])


def scores_card(bind: Binder[Adventurer]) -> QWidget:
    held: int | None = None

    def hold(place: int | None) -> None:
        nonlocal held
        held = place
        bind.refresh()

    def give(key: str, place: int) -> None:
        hold(None)
        bind.do("Assign a die", lambda who, scene: building.assign(who, scene, key, place))

    def die(place: int) -> QLayout:
        def holder_of(who: Adventurer) -> str:
            return next(
                (name for key, name in derived.names(bind.rules).items() if who.assigned.get(key) == place), "free"
            )

        control = bind.painted(
            _ArrayDie(place), lambda who: DieLook(who.array[place], "current" if held == place else "plain")
        )
        control.clicked.connect(lambda: hold(None if held == place else place))
        return column(control, bind.label(holder_of, "small", "muted", align=CENTRE), gap=0)

    def tile(part: Binder[Adventurer], key: str) -> QWidget:
        control = _ScoreTile(f"Score {key}", lambda place: give(key, place))

        def clicked() -> None:
            place = part.doc.assigned.get(key)
            if held is not None:
                give(key, held)
            elif place is None:
                show_reason(control, "Click a die of the array first, then the score.")
            else:
                hold(place)

        def look(who: Adventurer) -> Look:
            lifted = held is not None and who.assigned.get(key) == held
            return Look(part.rules[tables.NAMES[key]], SCORES[key], derived.die_text(who, key), lifted)

        control.clicked.connect(clicked)
        return part.tip(part.painted(control, look), lambda who: derived.die_working(who, key))

    rename = check_box("Rename or drop scores")
    bind.follow(rename)
    hint = bind.label(
        lambda _: (
            "Drag a die onto a score, or click one and then the other." if held is None else "Now click its score."
        ),
        "small",
        "muted",
    )
    return card(
        "Scores",
        row(*map(die, range(len(SCORES))), (column(_arrays(bind), hint, gap=2), 1), gap=8),
        bind.part(
            lambda _: tuple(derived.names(bind.rules)),
            lambda part, keys: row(*(tile(part, key) for key in keys), gap=4),
        ),
        bind.part(lambda _: rename.isChecked(), _renaming),
        beside=[bind.label(_power_level, "bold", "accent"), rename],
    )


def _power_level(who: Adventurer) -> str:
    return f"Total {sum(who.array)}: {derived.power_level(who.array) or 'neither high nor low power'}"


def _arrays(bind: Binder[Adventurer]) -> QLayout:
    def standard(index: int) -> QWidget:
        rule = tables.ARRAYS[index]
        control = bind.tip(button(f"Array {index + 1}"), lambda _: bind.rules[rule])
        return bind.on_click(
            control, "Choose an array", lambda who, scene: building.set_array(who, scene, scene.rules(who)[rule])
        )

    custom = fields.checked_text(bind, "Custom array", lambda who: array_text(who.array), building.set_array)
    return row(*map(standard, range(len(tables.ARRAYS))), Label("or type", "small", "muted"), (custom, 1))


def _renaming(bind: Binder[Adventurer], shown: bool) -> Built:
    cells = (
        row(rule_control(bind, tables.IN_USE[key]), rule_control(bind, tables.NAMES[key]), gap=0) for key in SCORES
    )
    return row(*((cell, 1) for cell in cells)) if shown else None
