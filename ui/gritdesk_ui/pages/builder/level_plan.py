"""Every level of a character: what is planned for it, and the sheet as it would be then."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gritdesk.files.bundle import bundle_of
from gritdesk.render.job import PrintJob, print_job
from gritdesk_rules.build import level_plan
from gritdesk_rules.build.level_plan import FutureLevel
from gritdesk_rules.build.levels import numbers_of, shifts
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.builder.choosing import StepPage
from gritdesk_ui.pages.builder.level_up import PlanLevel
from gritdesk_ui.printing.choices import PrintChoices
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.printing.preview import Preview
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import GAP, column, grid, holder, row
from gritdesk_ui.widgets.text import Paragraph

_LIST_WIDTH = 400


class LevelPlanDialog(Dialog):
    def __init__(self, bind: Binder[Character], parent: QWidget, choices: StepPage | None) -> None:
        self._bind = Binder(bind.desk, bind.doc)
        self._choices = choices
        self._levels = bind.scene.game(bind.doc).levels
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Levels"))
        self._list.setWordWrap(True)
        self._list.setSpacing(2)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._plan_button = button(tr("Plan this level…"), self._plan, look="primary")
        self._clear_button = button(tr("Clear its plan"), self._clear)
        self.preview = Preview()
        buttons = [
            self._plan_button,
            self._clear_button,
            button(tr("Save PDF…"), self._save),
            button(tr("Print…"), self._print),
        ]
        hint = Paragraph(tr("A plan changes none of today's numbers. Level up offers what you planned."))
        side = holder(column(hint, (self._list, 1), grid(buttons, 2)))
        side.setFixedWidth(theme.px(_LIST_WIDTH))
        title = tr("{name}, level by level", name=bind.doc.title)
        super().__init__(parent.window(), title, (row(side, (self.preview, 1), gap=GAP), 1), width=1080, height=680)
        self._exporter = Exporter(bind.desk, self)
        self._options = PrintChoices().options()  # as last chosen on the Print tab
        self._fill()
        self._list.currentRowChanged.connect(self._show_level)
        self._list.itemActivated.connect(self._plan)
        self._list.setCurrentRow(self._levels.index(min(bind.doc.level + 1, self._levels[-1])))
        self._list.setFocus()
        bind.desk.changed.connect(self._follow_change)

    @property
    def _level(self) -> int:
        return self._levels[self._list.currentRow()]

    def _follow_change(self) -> None:
        self._bind.refresh()
        self._fill()
        self._show_level()

    def _fill(self) -> None:
        character = self._bind.doc
        texts = [tr("Level {level}", level=each) for each in self._levels if each < character.level]
        if character.level in self._levels:
            texts.append(tr("Level {level}: now", level=character.level))
        before = character
        for future in level_plan.future_levels(character, self._bind.scene, self._levels[-1]):
            texts.append(self._text(before, future))
            before = future.character
        for place, text in enumerate(texts):
            (self._list.item(place) or QListWidgetItem(self._list)).setText(text)

    def _text(self, before: Character, future: FutureLevel[Character]) -> str:
        after = future.character
        if future.fault:
            return tr("Level {level}: the plan is broken. {fault}", level=after.level, fault=future.fault)
        if not future.is_planned:
            return tr("Level {level}: not planned", level=after.level)
        known = {each.id for each in before.abilities}
        learned = [each.shown_name for each in after.abilities if each.id not in known]
        numbers = shifts(numbers_of(before, self._bind.scene), numbers_of(after, self._bind.scene))
        gains = " · ".join((*learned, *(each.text for each in numbers if each.changed)))
        return f"{tr('Level {level}: planned', level=after.level)}\n{gains}".strip()

    def _job(self) -> PrintJob:
        scene = self._bind.scene
        copy = level_plan.copy_at_level(self._bind.doc, scene, self._level)
        bundle = bundle_of(copy, scene, self._bind.desk.session.store.picture)
        return print_job([(bundle, scene.about(copy))])

    def _show_level(self) -> None:
        is_ahead = self._level > self._bind.doc.level
        self._plan_button.setEnabled(is_ahead)
        self._clear_button.setEnabled(is_ahead and level_plan.planned_level(self._bind.doc, self._level) is not None)
        self.preview.show_job(self._job(), self._options)

    def _plan(self) -> None:
        if self._plan_button.isEnabled():
            PlanLevel(self._bind, self, self._choices, self._level).open()

    def _clear(self) -> None:
        level = self._level
        self._bind.do(
            tr("Clear a level's plan"), lambda character, scene: level_plan.clear_level(character, scene, level)
        )

    def _save(self) -> None:
        self._exporter.save_pages(self._job(), self._options, ".pdf")

    def _print(self) -> None:
        self._exporter.print_pages(self._job(), self._options)
