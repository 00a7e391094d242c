"""Editors for an entry's effects and choices. They read the options "to" and "checks"."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from gritdesk_rules.content.effects import Targets
from gritdesk_rules.content.typed_effects import amount_text, read_amount
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.inputs.controls import Stepper, button, line_edit
from gritdesk_ui.widgets.inputs.editors import Editor, ListEditor, Options, select_keeping
from gritdesk_ui.widgets.layout import Surface, captioned, column, row
from gritdesk_ui.widgets.text import no_mnemonic, set_tip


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
        self._bonus = line_edit(tr("Bonus"), amount_text(self._data), placeholder="+1", limit=40)
        self._bonus.setFixedWidth(theme.px(84))
        set_tip(self._bonus, tr("Type a bonus such as +2, +d4 or +level, or =6 to set the number."))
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
            **read_amount(self._bonus.text()),
            "edge": self._edge.value(),
            "only_on": self._only.read(),
            "except_on": self._except.read(),
            "level": self._level.value(),
        }


class ChoiceEditor:
    """`grants` makes the list of the entries to choose from, where the game has any."""

    def __init__(
        self,
        targets: Targets,
        options: Options,
        grants: Callable[[Sequence[Any]], Editor] | None,
        data: Mapping[str, Any] | None,
    ) -> None:
        self._data = data or {}
        self._name = line_edit(tr("Name of the choice"), self._data.get("name", ""))
        self._level = Stepper(tr("Asked at level"), self._data.get("level", 0))
        self._pick = Stepper(tr("How many to pick"), self._data.get("pick", 1), 1, 9)
        effect = partial(EffectEditor, targets, options)
        self._options = ListEditor(tr("Options"), effect, self._data.get("options", ()), tr("+ An effect to choose"))
        self._grants = grants(self._data.get("grants", ())) if grants else None
        heading = row(
            (captioned(tr("Name of the choice"), self._name), 1),
            captioned(tr("Asked at level"), self._level),
            captioned(tr("How many to pick"), self._pick),
        )
        self.view = Surface(column(heading, self._grants.view if self._grants else None, self._options.view, gap=3))

    def read(self) -> dict[str, Any]:
        grants = {"grants": self._grants.read()} if self._grants else {}
        return {
            **self._data,
            **grants,
            "name": self._name.text(),
            "level": self._level.value(),
            "pick": self._pick.value(),
            "options": self._options.read(),
        }
