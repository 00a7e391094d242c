"""Choosing an array and giving its dice to the scores: by drag, by click or by keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores import pools, stats, tables, wording
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import rolling, throws
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.notation import SCORES, array_text, read_array
from gritdesk_rules.games.scores.targets import GRT, HEA
from gritdesk_rules.model.ruleset import Rule, Ruleset
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import percent
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.levels import levels_page
from gritdesk_ui.pages.builder.choosing import sections
from gritdesk_ui.pages.rules import rule_control
from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.layout import STRETCH, Surface, captioned, column, holder, row
from gritdesk_ui.widgets.reason_bubble import show_reason
from gritdesk_ui.widgets.text import CENTRE, Label, Paragraph
from gritdesk_ui.widgets.trackers.buttons import DieButton, DieLook, Look, RowButton, TileButton

_USES = {
    "COM": tr("Attack and grapple."),
    "MOV": tr("Dodge, act first, climb, pilot and sneak."),
    "REA": tr("Know, repair, heal, and use tech or the Weird."),
    "WIL": tr("Notice things, and resist poison or control."),
    "CHA": tr("Negotiate, intimidate and command."),
}
DIE_TYPE = "application/x-gritdesk-die"


def die_data(place: int) -> QMimeData:
    data = QMimeData()
    data.setData(DIE_TYPE, bytes([place]))
    return data


def _drag_once_outside(source: QAbstractButton, event: QMouseEvent, place: int) -> None:
    """A press that wanders within the button stays a click."""
    if event.buttons() & Qt.MouseButton.LeftButton and not source.rect().contains(event.position().toPoint()):
        source.setDown(False)
        drag = QDrag(source)
        drag.setMimeData(die_data(place))
        drag.setPixmap(source.grab())
        drag.setHotSpot(source.rect().center())
        drag.exec()


class _ArrayDie(DieButton):
    def __init__(self, place: int) -> None:
        super().__init__(tr("Array die {number}", number=place + 1), 6, 52)
        self._place = place

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        _drag_once_outside(self, event, self._place)


class _ScoreTile(TileButton):
    """`place` gives the place in the array of the die that it has."""

    def __init__(self, name: str, place: Callable[[], int | None], dropped: Callable[[int], None]) -> None:
        super().__init__(name, 72)
        self._place = place
        self._dropped = dropped
        self.setAcceptDrops(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (place := self._place()) is None:
            super().mouseMoveEvent(event)
        else:
            _drag_once_outside(self, event, place)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(DIE_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._dropped(event.mimeData().data(DIE_TYPE).data()[0])


def numbers_step(bind: Binder[ScoresCharacter]) -> QLayout:
    pages = [(tr("Scores"), _scores_page), (tr("Pool by level"), levels_page), (tr("Rename or drop"), _renaming_page)]
    return sections(bind, tr("Numbers"), pages)


def _scores_page(bind: Binder[ScoresCharacter]) -> QLayout:
    maxima = row(
        (_pool(bind, HEA, pools.max_hea, tr("Health: damage comes out of it, and at 0 they fall.")), 1),
        (_pool(bind, GRT, pools.max_grt, tr("Grit: they burn it to boost rolls and to use powers.")), 1),
    )
    return column(_arrays(bind), _Assigning(bind).layout, maxima, STRETCH, gap=8)


def _arrays(bind: Binder[ScoresCharacter]) -> QLayout:
    standard = [_standard_array(bind, number, rule) for number, rule in enumerate(tables.ARRAYS, start=1)]
    own = fields.checked_text(bind, tr("Custom array"), lambda who: array_text(who.array), building.set_array)
    return column(
        Label(tr("Pick an array of dice"), "heading"),
        row(*((each, 3) for each in standard), Label(tr("or type one"), "small", "muted"), (own, 2)),
        gap=3,
    )


def _standard_array(bind: Binder[ScoresCharacter], number: int, rule: Rule[str]) -> QWidget:
    def look(who: ScoresCharacter) -> Look:
        dice = read_array(bind.rules[rule])
        note = tr("no weak score") if min(dice) >= bind.rules[tables.DIFFICULTIES["Standard"]] else tr("one weak score")
        return Look(array_text(dice), note, chosen=dice == who.array)

    control = bind.painted(RowButton(tr("Array {number}", number=number), 32), look)
    return bind.on_click(
        control, tr("Choose an array"), lambda who, scene: building.set_array(who, scene, bind.rules[rule])
    )


class _Assigning:
    """The array's dice above the scores. A die that is clicked is held until a score takes it."""

    def __init__(self, bind: Binder[ScoresCharacter]) -> None:
        self._bind = bind
        self._held: int | None = None
        dice = as_group(holder(row(*map(self._die, range(len(SCORES))), gap=8)))
        scores = bind.part(lambda _: tuple(stats.names(bind.rules)), self._scores)
        heading = column(Label(tr("Give each score a die"), "heading"), bind.paragraph(self._hint), STRETCH, gap=1)
        self.layout = column(row((heading, 1), dice, gap=16), scores, gap=4)

    def _hint(self, who: ScoresCharacter) -> str:
        if self._held is not None:
            return tr("Now click the score that gets the d{sides}.", sides=who.array[self._held])
        return tr("Drag a die onto a score, or click one and then the other. A larger die succeeds more often.")

    def _hold(self, place: int | None, _checked: bool = False) -> None:
        self._held = None if place == self._held else place
        self._bind.refresh()

    def _give(self, key: str, place: int) -> None:
        self._held = None
        self._bind.do(tr("Assign a die"), partial(building.assign, key=key, place=place))
        self._bind.refresh()

    def _die(self, place: int) -> QLayout:
        control = self._bind.painted(_ArrayDie(place), partial(self._die_look, place))
        control.clicked.connect(partial(self._hold, place))
        return column(control, self._bind.label(partial(self._owner, place), "small", "muted", align=CENTRE), gap=0)

    def _die_look(self, place: int, who: ScoresCharacter) -> DieLook:
        return DieLook(who.array[place], "current" if self._held == place else "plain")

    def _owner(self, place: int, who: ScoresCharacter) -> str:
        owners = (name for key, name in stats.names(self._bind.rules).items() if who.assigned.get(key) == place)
        return next(owners, tr("unused"))

    def _scores(self, bind: Binder[ScoresCharacter], keys: tuple[str, ...]) -> QWidget:
        return as_group(holder(row(*((self._score(bind, key), 1) for key in keys))))

    def _score(self, bind: Binder[ScoresCharacter], key: str) -> QLayout:
        tile = _ScoreTile(tr("Score {score}", score=key), lambda: bind.doc.assigned.get(key), partial(self._give, key))
        tile.clicked.connect(partial(self._score_clicked, key, tile))
        bind.tip(
            bind.painted(tile, partial(self._score_look, key)),
            lambda who: stats.stats_of(who, bind.rules).die_working(key),
        )
        return column(tile, Paragraph(_USES[key]), STRETCH, gap=2)

    def _score_look(self, key: str, who: ScoresCharacter) -> Look:
        name = self._bind.rules[tables.NAMES[key]]
        lifted = self._held is not None and who.assigned.get(key) == self._held
        title = f"{name} · {shown(SCORES[key])}" if name == key else name
        die = stats.stats_of(who, self._bind.rules).die_text(key)
        return Look(title, _standard_chance(who, self._bind.scene, key), die, lifted)

    def _score_clicked(self, key: str, tile: QWidget, _checked: bool = False) -> None:
        if self._held is not None:
            self._give(key, self._held)
        elif key in self._bind.doc.assigned:
            self._hold(self._bind.doc.assigned[key])
        else:
            show_reason(tile, tr("Click a die of the array first, then the score."))


def _standard_chance(who: ScoresCharacter, scene: Scene, key: str) -> str:
    if key not in who.assigned:
        return tr("needs a die")
    need = scene.rules(who)[tables.DIFFICULTIES["Standard"]]
    chance = throws.chance_to_meet(rolling.throw_of(view_of(who, scene), key), need)
    return tr("{chance} to roll {need}+", chance=percent(chance), need=need)


def _pool(
    bind: Binder[ScoresCharacter], name: str, read: Callable[[ScoresCharacter, Ruleset], Derived], meaning: str
) -> QWidget:
    most = bind.once(lambda who: read(who, bind.rules))
    value = bind.label(lambda who: f"{shown(name)} {most(who).value}", "title", "accent")
    return Surface(
        column(value, bind.paragraph(lambda who: most(who).working, tone="text"), Paragraph(meaning), STRETCH, gap=1)
    )


def _renaming_page(bind: Binder[ScoresCharacter]) -> QLayout:
    def formula(who: ScoresCharacter) -> str:
        return wording.formula_text(stats.grt_formula(who, bind.rules), bind.rules)

    text = tr("Some games of this system give the scores other names, or do without one. These are house rules.")
    lines = (_renaming_line(bind, key) for key in SCORES)
    own = fields.checked_text(bind, tr("GRT formula"), formula, building.set_formula)
    return column(Paragraph(text, "body"), *lines, captioned(tr("The GRT formula of their class"), own), STRETCH)


def _renaming_line(bind: Binder[ScoresCharacter], key: str) -> QLayout:
    meaning = Label(f"{shown(SCORES[key])}: {_USES[key]}", "small", "muted", fill=True)
    return row(rule_control(bind, tables.IN_USE[key]), rule_control(bind, tables.NAMES[key]), (meaning, 1))
