"""The list of what is still to choose or breaks a rule, with the GM's waivers."""

from typing import Any

from PySide6.QtWidgets import QWidget

from gritdesk_rules.core.actions import set_waived
from gritdesk_rules.core.packs import updated
from gritdesk_rules.core.problems import Problem
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.widgets.changes_dialog import changes_dialog
from gritdesk_ui.widgets.inputs import button
from gritdesk_ui.widgets.layout import card, column, row
from gritdesk_ui.widgets.text import Paragraph

_KINDS = {"illegal": ("Breaks a rule", "bad"), "unfinished": ("To do", "warn")}


def standing(problems: tuple[Problem, ...]) -> tuple[str, str]:
    """A word on the whole character, and its tone."""
    kinds = {each.kind for each in problems if each.counts}
    if kinds:
        return ("Breaks a rule", "bad") if "illegal" in kinds else ("Unfinished", "warn")
    return ("Legal by GM waiver", "warn") if any(each.waived for each in problems) else ("Legal", "good")


def problems_card(bind: Binder[Any]) -> QWidget:
    problems = bind.once(lambda character: bind.scene.problems(character))
    to_settle = bind.once(lambda character: [each for each in problems(character) if each.kind != "optional"])
    verdict = bind.label(lambda character: standing(problems(character))[0], "bold")
    bind.watch(lambda character: standing(problems(character))[1], verdict.set_tone)

    def lines(part: Binder[Any], keys: tuple[tuple[str, str, bool], ...]) -> Built:
        def text_of(index: int) -> Paragraph:
            word, tone = ("Waived by the GM", "muted") if keys[index][2] else _KINDS[keys[index][1]]
            return part.paragraph(lambda character: f"{word}: {to_settle(character)[index].text}", "small", tone)

        rows = (row((text_of(index), 1), _waiver(part, key, waived)) for index, (key, _, waived) in enumerate(keys))
        return column(*rows, gap=2) if keys else None

    def notes(character: Any) -> str:
        if not problems(character):
            return "Nothing is left to choose. Go to the Play tab."
        return " ".join(each.text for each in problems(character) if each.kind == "optional")

    listing = bind.part(lambda character: tuple((p.key, p.kind, p.waived) for p in to_settle(character)), lines)
    return card("Checklist", listing, bind.paragraph(notes), _update_offer(bind), beside=[verdict])


def _update_offer(bind: Binder[Any]) -> QWidget:
    def review() -> None:
        def update() -> None:
            bind.do_or_refuse("Update from packs", lambda character, scene: updated(character, scene)[0])

        note = "A pack has changed since this character took these from it."
        changes_dialog(offer.window(), "Update from packs?", note, updated(bind.doc, bind.scene)[1], update).open()

    offer = button("A pack has changed: review the update…", review, name="Review the update")
    return bind.shown(offer, lambda character: updated(character, bind.scene)[1])


def _waiver(bind: Binder[Any], key: str, waived: bool) -> QWidget:
    verb = "Enforce" if waived else "Waive"
    control = button(verb, look="quiet", name=f"{verb} {key}", tip="The GM's decision. It shows on the sheet.")
    return bind.on_click(
        control, f"{verb} a rule", lambda character, scene: set_waived(character, scene, key, not waived)
    )
