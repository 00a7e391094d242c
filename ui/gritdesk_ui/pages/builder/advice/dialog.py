"""The window of the advice. Nothing is worked out until it is opened."""

from collections.abc import Mapping

from PySide6.QtWidgets import QStackedWidget, QWidget

from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.problems import Step
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.builder.advice.aim_picker import AimPicker
from gritdesk_ui.pages.builder.advice.comparison import Comparison
from gritdesk_ui.pages.builder.advice.options import RankedOptions
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Segmented
from gritdesk_ui.widgets.layout import STRETCH, row

_STEPS = (Step.WHO, Step.NUMBERS, Step.ABILITIES, Step.GEAR)


class AdviceDialog(Dialog):
    def __init__(self, bind: Binder[Character], parent: QWidget, titles: Mapping[Step, str], step: Step) -> None:
        self._bind = Binder(bind.desk, bind.doc)
        self._aim = AimPicker(bind.doc, bind.scene)
        parts: list[tuple[str, Step | None]] = [(titles[each], each) for each in _STEPS]
        self._part = Segmented([*parts, (tr("Compare"), None)], look="tab", name=tr("Advice"))
        self._part.set_value(step if step in _STEPS else Step.GEAR)
        self._options = RankedOptions(self._bind, self._aim.aim, lambda: self._part.value() or Step.WHO)
        self._comparison = Comparison(self._bind, self._aim.aim)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._options)
        self._pages.addWidget(self._comparison)
        title = tr("Advice for {name}", name=bind.doc.title)
        super().__init__(
            parent.window(), title, self._aim, row(self._part, STRETCH), (self._pages, 1), width=820, height=660
        )
        self._aim.changed.connect(self._work_out)
        self._part.chosen.connect(self._work_out)
        bind.desk.changed.connect(self._follow_change)
        self._work_out()

    def _follow_change(self) -> None:
        self._bind.refresh()
        self._work_out()

    def _work_out(self) -> None:
        self._options.stop()
        self._comparison.stop()
        page = self._options if self._part.value() else self._comparison
        self._pages.setCurrentWidget(page)
        page.work_out()
