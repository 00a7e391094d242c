"""Two characters of one game side by side, each at any level of their plan."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk.library import listing
from gritdesk_rules.advice.aims import Aim, measure, snapshot
from gritdesk_rules.advice.results import Result
from gritdesk_rules.build.level_plan import at_level
from gritdesk_rules.build.levels import NOTHING, numbers_of
from gritdesk_rules.games.definition import definition_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.builder.advice.table import AdviceTable
from gritdesk_ui.tasks import Report
from gritdesk_ui.widgets.inputs.controls import Select, Stepper
from gritdesk_ui.widgets.layout import captioned, column, row
from gritdesk_ui.widgets.task_progress import Background
from gritdesk_ui.widgets.text import Paragraph

_FIGHTS = 2000


class _Side:
    """Which character, and at which level."""

    def __init__(self, bind: Binder[Character], names: tuple[str, str], changed: Callable[[], None]) -> None:
        self._bind = bind
        self._changed = changed
        levels = bind.scene.game(bind.doc).levels
        rows = listing.find_rows(bind.desk.session.database, kind=Character.kind)
        others = [(each.name, each.id) for each in rows if each.game == bind.doc.game and each.id != bind.doc.id]
        self.who = Select(names[0], [(bind.doc.title, bind.doc.id), *others], 14)
        self.level = Stepper(names[1], bind.doc.level, levels[0], levels[-1])
        self.who.on_choice(self._picked)
        self.level.edited.connect(lambda _: changed())
        self.view: QLayout = row((captioned(names[0], self.who), 1), captioned(tr("At level"), self.level))

    def _picked(self, identity: str) -> None:
        self.level.set_value(self._bind.scene.get(identity, Character).level)
        self._changed()

    def build(self) -> Character:
        scene = self._bind.scene
        return at_level(scene.get(self.who.value(), Character), scene, self.level.value())


class Comparison(QWidget):
    def __init__(self, bind: Binder[Character], aim: Callable[[], Aim]) -> None:
        super().__init__()
        self._bind = bind
        self._aim = aim
        self._first = _Side(bind, (tr("First character"), tr("Level of the first")), self.work_out)
        self._second = _Side(bind, (tr("Second character"), tr("Level of the second")), self.work_out)
        self._second.level.set_value(min(bind.doc.level + 1, bind.scene.game(bind.doc).levels[-1]))
        self._table = AdviceTable(tr("Comparison"), ("", "", ""), (1, 2))
        self._table.setWordWrap(True)
        self._verdict = Paragraph(style="body", tone="text")
        self._progress = Background(tr("Comparison"))
        sides = row((self._first.view, 1), (self._second.view, 1), gap=16)
        self.setLayout(column(sides, (self._table, 1), row((self._verdict, 2), (self._progress, 1))))

    def stop(self) -> None:
        self._progress.cancel()

    def work_out(self) -> None:
        builds = (self._first.build(), self._second.build())
        titles = [tr("{name} at level {level}", name=each.title, level=each.level) for each in builds]
        self._table.clear()
        self._table.setHeaderLabels(["", *titles])
        first, second = ({tile.label: tile.value for tile in numbers_of(each, self._bind.scene)} for each in builds)
        for label in {**first, **second}:
            self._table.add_line(label, first.get(label, NOTHING), second.get(label, NOTHING))
        self._table.add_line(tr("Abilities"), *(", ".join(x.shown_name for x in each.abilities) for each in builds))
        self._table.add_line(tr("Gear"), *(", ".join(shown(x.name) for x in each.equipped_items) for each in builds))
        self._verdict.setText(" ")
        aim = self._aim()
        scene = snapshot(self._bind.scene, *builds)

        def work(report: Report) -> list[Result] | Refusal:
            try:
                playable = [definition_of(scene.game(each)).advisor.playable(each, scene) for each in builds]
                return measure(playable, scene, aim, _FIGHTS, report)
            except Refusal as refusal:
                return refusal

        self._progress.start(work, partial(self._show, aim, titles))

    def _show(self, aim: Aim, titles: list[str], results: list[Result] | Refusal) -> None:
        if isinstance(results, Refusal):
            self._verdict.setText(str(results))
            return
        first, second = results
        self._table.add_line(tr("For this aim"), *map(aim.figure, results), on_top=True)
        if not first.differs_from(second):
            self._verdict.setText(tr("Neither is clearly better for this aim."))
        else:
            self._verdict.setText(tr("{name} is better for this aim.", name=titles[second.chance > first.chance]))
