"""Which tabs each kind of document has."""

from typing import Any

from PySide6.QtWidgets import QLayout

from gritdesk_rules.core.documents import Character, Document
from gritdesk_rules.core.scene import Scene
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games import Page, pages_of
from gritdesk_ui.pages.notes import notes_page
from gritdesk_ui.pages.printing import print_page
from gritdesk_ui.pages.rules import rules_page
from gritdesk_ui.widgets.layout import GAP, STRETCH, column


def tabs_of(document: Document) -> dict[str, Page]:
    shared: dict[str, Page] = {"Notes": notes_page, "Rules": rules_page, "Print": print_page}
    if isinstance(document, Character):
        return {"Build": pages_of(document.game).build, "Play": _play_page, **shared}
    return shared


def first_tab(document: Document, scene: Scene) -> str:
    if isinstance(document, Character):
        return "Build" if any(each.counts for each in scene.problems(document)) else "Play"
    return next(iter(tabs_of(document)))


def _play_page(bind: Binder[Any]) -> QLayout:
    return column(pages_of(bind.doc.game).play(bind), STRETCH, gap=GAP)
