"""Choosing the groups of a split, with the division of the pool in view."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gritdesk_rules.core.documents import Character, Party
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.horror import pool, split
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs import Segmented, Select
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.text import Label, Paragraph


def ask_for_split(bind: Binder[Party], parent: QWidget, members: Sequence[str]) -> None:
    forced = Segmented([("Forced by the story", True), ("By choice", False)])
    preview = Paragraph(style="body", tone="text")
    characters = [bind.scene.get(each, Character) for each in members]
    options = [(f"Group {index + 1}", index) for index in range(len(members))]
    selects = {each.id: Select(f"Group of {each.title}", options, letters=8) for each in characters}
    for each in members[len(members) // 2 :]:
        selects[each].set_value(1)

    def groups() -> list[list[str]]:
        return [[each for each in members if selects[each].value() == index] for index in range(len(members))]

    def show(*_: object) -> None:
        try:
            parts = split.division(bind.doc, bind.scene, groups())[1]
            lines = [f"{split.names(part.members, bind.scene)}: {part.points} of {part.ceiling} Grit" for part in parts]
            preview.setText("\n".join(lines) if forced.value() else "The pool stays whole, and all can spend it.")
        except Refusal as refusal:
            preview.setText(str(refusal))

    def confirm() -> None:
        action = split.split_by_force if forced.value() else split.split_by_choice
        bind.do_or_refuse("Split the party", lambda party, scene: action(party, scene, groups()))

    forced.on_choice(show)
    for select in selects.values():
        select.on_choice(show)
    show()
    lines = (
        row(
            Label(each.title, fill=True),
            Label(f"gives {pool.contribution(each, bind.doc, bind.scene)}", "small", "muted"),
            selects[each.id],
        )
        for each in characters
    )
    body = (row(forced, STRETCH), column(*lines), Surface(column(preview)))
    Dialog(parent.window(), "Split the party", *body, answers=(("Split", confirm),)).open()
