"""The list of what is still to choose or breaks a rule, with the GM's waivers folded away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.common import set_waived
from gritdesk_rules.content.pack_updates import updated
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.problems import Problem
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.widgets.changes_dialog import changes_dialog
from gritdesk_ui.widgets.inputs.controls import button, check_box
from gritdesk_ui.widgets.layout import card, column, row
from gritdesk_ui.widgets.text import Paragraph


def standing(problems: tuple[Problem, ...]) -> tuple[str, str]:
    """A word on the whole character, and its tone."""
    kinds = {each.kind for each in problems if each.counts}
    if kinds:
        return (tr("Breaks a rule"), "bad") if "illegal" in kinds else (tr("Unfinished"), "warn")
    return (tr("Legal by GM waiver"), "warn") if any(each.waived for each in problems) else (tr("Legal"), "good")


def _worded(problem: Problem) -> tuple[str, str]:
    if problem.waived:
        return tr("Waived by the GM: {problem}", problem=problem.text), "muted"
    if problem.kind == "illegal":
        return tr("Breaks a rule: {problem}", problem=problem.text), "bad"
    if problem.kind == "unfinished":
        return tr("To do: {problem}", problem=problem.text), "warn"
    return tr("Hint: {problem}", problem=problem.text), "muted"


class Checklist(QWidget):
    def __init__(self, bind: Binder[Character], go_to: Callable[[str], None]) -> None:
        super().__init__()
        self._bind = bind
        self._go_to = go_to
        self._for_gm = check_box(tr("Show the GM's waivers and house rules"))
        bind.follow(self._for_gm)
        self._update = button(tr("A pack has changed: review…"), self._review_update, name=tr("Review the update"))
        bind.shown(self._update, lambda character: updated(character, bind.scene)[1])
        listing = bind.part(lambda character: (bind.scene.problems(character), self._for_gm.isChecked()), self._lines)
        parts = (bind.paragraph(self._verdict, "body", "good"), listing, self._update, self._for_gm)
        self.setLayout(column(card(tr("Checklist"), *parts, bind.paragraph(self._house_rules), gap=8)))

    def _verdict(self, character: Character) -> str:
        if any(each.counts for each in self._bind.scene.problems(character)):
            return ""
        return tr("{name} is ready for the table.", name=character.title)

    def _house_rules(self, character: Character) -> str:
        if not self._for_gm.isChecked():
            return ""
        rules = self._bind.scene.game(character).rules
        count = sum(self._bind.rules.source(rule) == "house" for rule in rules)
        return trn(
            "{count} house rule is in force; House rules, under More…, changes any number of the game.",
            "{count} house rules are in force; House rules, under More…, changes any number of the game.",
            count,
        )

    def _lines(self, bind: Binder[Character], state: tuple[tuple[Problem, ...], bool]) -> Built:
        problems, for_gm = state
        return column(*(self._line(bind, each, for_gm) for each in problems), gap=4) if problems else None

    def _line(self, bind: Binder[Character], problem: Problem, for_gm: bool) -> QLayout:
        text, tone = _worded(problem)
        line = row((Paragraph(text, "body", tone), 1), gap=2)
        if for_gm and problem.kind != "optional":
            line.addWidget(_waiver(bind, problem))
        elif not problem.waived:
            name = tr("Go to: {problem}", problem=problem.text)
            line.addWidget(button(tr("Go there"), partial(self._go_to, problem.step), look="quiet", name=name))
        return line

    def _review_update(self) -> None:
        note = tr("A pack has changed since this character took these from it.")
        changes = updated(self._bind.doc, self._bind.scene)[1]
        changes_dialog(self.window(), tr("Update from packs?"), note, changes, self._take_update).open()

    def _take_update(self) -> None:
        self._bind.do_or_refuse(tr("Update from packs"), lambda character, scene: updated(character, scene)[0])


def _waiver(bind: Binder[Character], problem: Problem) -> QWidget:
    if problem.waived:
        text = tr("Enforce")
        name = tr("Enforce {rule}", rule=problem.key)
        label = tr("Enforce a rule")
    else:
        text = tr("Waive")
        name = tr("Waive {rule}", rule=problem.key)
        label = tr("Waive a rule")
    control = button(text, look="quiet", name=name, tip=tr("The GM's decision. It shows on the sheet."))
    return bind.on_click(control, label, partial(set_waived, key=problem.key, waived=not problem.waived))
