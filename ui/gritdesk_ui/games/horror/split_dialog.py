"""Choosing the groups of a split, with the division of the pool in view."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.games.horror import pool, split
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Segmented, Select
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.text import Label, Paragraph


class SplitDialog(Dialog):
    def __init__(self, bind: Binder[Party], parent: QWidget, members: Sequence[str]) -> None:
        self._bind = bind
        self._members = members
        self._forced = Segmented([(tr("Forced by the story"), True), (tr("By choice"), False)])
        self._forced.on_choice(self._show_division)
        self._division = Paragraph(style="body", tone="text")
        self._selects: dict[str, Select[int]] = {}
        lines = column(*(self._line(bind.scene.get(each, Character)) for each in members))
        body = (row(self._forced, STRETCH), lines, Surface(column(self._division)))
        super().__init__(parent.window(), tr("Split the party"), *body, answers=((tr("Split"), self._split),))
        self._show_division()

    def _line(self, member: Character) -> QLayout:
        options = [(tr("Group {number}", number=index + 1), index) for index in range(len(self._members))]
        select = self._selects[member.id] = Select(tr("Group of {name}", name=member.title), options, letters=8)
        select.set_value(0 if self._members.index(member.id) < len(self._members) // 2 else 1)
        select.on_choice(self._show_division)
        gives = tr("Gives {points} Grit", points=pool.contribution(member, self._bind.doc, self._bind.scene))
        return row(Label(member.title, fill=True), Label(gives, "small", "muted"), select)

    def _groups(self) -> list[list[str]]:
        homes = {each: select.value() for each, select in self._selects.items()}
        return [[each for each, home in homes.items() if home == index] for index in range(len(homes))]

    def _show_division(self, choice: object = None) -> None:
        try:
            _, shares = split.division(self._bind.doc, self._bind.scene, self._groups())
        except Refusal as refusal:
            self._division.setText(str(refusal))
            return
        if self._forced.value():
            self._division.setText("\n".join(split.share_text(each, self._bind.scene) for each in shares))
        else:
            self._division.setText(tr("The pool stays whole, and all can spend it."))

    def _split(self) -> None:
        action = split.split_by_force if self._forced.value() else split.split_by_choice
        self._bind.do_or_refuse(tr("Split the party"), partial(action, groups=self._groups()))
