"""Editors for an entry's effects and choices. They read the options "to", "checks" and "grants"."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from gritdesk_rules.content.effects import Targets
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.widgets.inputs.controls import Stepper, button, line_edit
from gritdesk_ui.widgets.inputs.editors import Control, Editor, ListEditor, Options, select_keeping
from gritdesk_ui.widgets.layout import Surface, captioned, column, row
from gritdesk_ui.widgets.text import no_mnemonic


class _CheckList:
    """A button whose menu ticks any number of named checks."""

    def __init__(self, title: str, checks: Sequence[str], ticked: Sequence[str], when_empty: str) -> None:
        self._checks = dict.fromkeys([*checks, *ticked])
        self._ticked = list(ticked)
        self._when_empty = when_empty
        self.view = button("", self._open, look="tight", name=title)
        self._show()

    def _open(self) -> None:
        menu = QMenu(self.view)
        menu.aboutToHide.connect(menu.deleteLater)
        for check in self._checks:
            item = menu.addAction(no_mnemonic(shown(check)))
            item.setCheckable(True)
            item.setChecked(check in self._ticked)
            item.toggled.connect(partial(self._tick, check))
        menu.popup(self.view.mapToGlobal(self.view.rect().bottomLeft()))

    def _tick(self, check: str, ticked: bool) -> None:
        self._ticked = [*self._ticked, check] if ticked else [each for each in self._ticked if each != check]
        self._show()

    def _show(self) -> None:
        text = ", ".join(map(shown, self._ticked)) or self._when_empty
        self.view.setText(no_mnemonic(text, 20))
        self.view.setAccessibleDescription(text)

    def read(self) -> list[str]:
        return self._ticked


class EffectEditor:
    def __init__(self, targets: Targets, options: Options, data: Mapping[str, Any] | None) -> None:
        self._data = data or {"bonus": 1}
        checks = [*targets.checks, *(name for _, name in options.get("checks", ()))]
        labels = {name: shown(name) for name in (*targets.numbers, *checks)}
        labels |= {name: label for label, name in options.get("to", ())}
        offered = [(label, name) for name, label in labels.items()]
        edges = [(tr("Neither"), ""), (tr("Advantage"), "advantage"), (tr("Disadvantage"), "disadvantage")]
        self._to = select_keeping(tr("Changes"), offered, self._data.get("to"), 10)
        self._bonus = Stepper(tr("Bonus"), self._data.get("bonus", 0), -99, 99, signed=True)
        self._edge = select_keeping(tr("Advantage or disadvantage"), edges, self._data.get("edge"))
        self._only = _CheckList(tr("Only on"), checks, self._data.get("only_on", ()), tr("Any check"))
        self._except = _CheckList(tr("Except on"), checks, self._data.get("except_on", ()), tr("No check"))
        self._level = Stepper(tr("From level"), self._data.get("level", 0))
        what = row((captioned(tr("Changes"), self._to), 1), captioned(tr("By"), self._bonus))
        when = row()
        if targets.has_advantage:
            what.addLayout(captioned(tr("Advantage or disadvantage"), self._edge), 1)
        if checks:
            when.addLayout(captioned(tr("Only on"), self._only.view), 1)
            when.addLayout(captioned(tr("Except on"), self._except.view), 1)
        (when if checks else what).addLayout(captioned(tr("From level"), self._level))
        self.view = Surface(column(what, when, gap=3))

    def read(self) -> dict[str, Any]:
        return {
            **self._data,
            "to": self._to.value(),
            "bonus": self._bonus.value(),
            "edge": self._edge.value(),
            "only_on": self._only.read(),
            "except_on": self._except.read(),
            "level": self._level.value(),
        }


class ChoiceEditor:
    def __init__(self, targets: Targets, options: Options, data: Mapping[str, Any] | None) -> None:
        self._data = data or {}
        self._grantable = options.get("grants", ())
        self._name = line_edit(tr("Name of the choice"), self._data.get("name", ""))
        self._level = Stepper(tr("Asked at level"), self._data.get("level", 0))
        effect = partial(EffectEditor, targets, options)
        self._options = ListEditor(tr("Options"), effect, self._data.get("options", ()), tr("+ An effect to choose"))
        self._grants = ListEditor(tr("Grants"), self._grant, self._data.get("grants", ()), tr("+ An ability to choose"))
        heading = row(
            (captioned(tr("Name of the choice"), self._name), 1), captioned(tr("Asked at level"), self._level)
        )
        grants = self._grants.view if self._grantable else None
        self.view = Surface(column(heading, self._options.view, grants, gap=3))

    def _grant(self, name: str | None) -> Editor:
        select = select_keeping(tr("Grants"), self._grantable, name)
        return Control(select, select.value)

    def read(self) -> dict[str, Any]:
        return {
            **self._data,
            "name": self._name.text(),
            "level": self._level.value(),
            "options": self._options.read(),
            "grants": self._grants.read(),
        }
