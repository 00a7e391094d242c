"""A task's progress, with a way to cancel it and to start it again."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtWidgets import QProgressBar, QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.tasks import Report, Task
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, row

T = TypeVar("T")


class Background(QWidget):
    """The work reports the share of it that is done, from 0 to 1."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._bar = QProgressBar(maximum=100, textVisible=False)
        self._bar.setAccessibleName(tr("Progress: {work}", work=name))
        self._cancel = button(tr("Cancel"), self.cancel, look="quiet", name=tr("Cancel: {work}", work=name))
        self._again = button(tr("Work it out"), self._run, look="quiet")
        self.setLayout(row(STRETCH, (self._bar, 1), self._cancel, self._again))
        self.setMinimumHeight(theme.px(27))
        self._task = Task(self)
        self._task.progressed.connect(self._show_share)

    def start(self, work: Callable[[Report], T], show: Callable[[T], None]) -> None:
        """Takes the place of any work that is running."""
        self._work = work
        self._show: Callable[[Any], None] = show
        self._run()

    def cancel(self) -> None:
        self._task.cancel()
        self._show_state(cancelled=True)

    def _run(self) -> None:
        self._task.start(self._work, self._finish)
        self._show_share(0)
        self._show_state()

    def _finish(self, result: object) -> None:
        self._show_state()
        self._show(result)

    def _show_share(self, share: float) -> None:
        self._bar.setValue(round(100 * share))

    def _show_state(self, cancelled: bool = False) -> None:
        self._bar.setVisible(self._task.running)
        self._cancel.setVisible(self._task.running)
        self._again.setVisible(cancelled)
