"""Bringing characters into a party: as new members, or in the place of one who has died."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gritdesk.library import listing, managing
from gritdesk_rules.actions.party import add_member
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build import archetypes
from gritdesk_rules.combat import seating
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import line_edit
from gritdesk_ui.widgets.inputs.finder import Finder, Found
from gritdesk_ui.widgets.text import Paragraph

_MOST_LISTED = 300  # a search finds the others


def _outsiders(bind: Binder[Party], search: str) -> list[Found[str]]:
    store = bind.desk.session.store
    found = []
    for each in listing.find_rows(store.database, search, kind=Character.kind, limit=_MOST_LISTED):
        if each.id not in bind.doc.members:
            other = store.party_id_of(each.id)
            leaves = tr("leaves {party}", party=listing.name_of(store.database, other)) if other else ""
            found.append(Found(each.name, " · ".join(filter(None, (each.summary, leaves))), each.id))
    return found


class MembersDialog(Dialog):
    def __init__(self, bind: Binder[Party], parent: QWidget) -> None:
        self._bind = bind
        self._ticked: dict[str, bool] = {}
        self._search = line_edit(tr("Search characters"), placeholder=tr("Search"))
        self._choices = QListWidget()
        self._choices.setAccessibleName(tr("Characters"))
        parts = (self._search, (self._choices, 1))
        answers = ((tr("Add"), self._add),)
        super().__init__(parent.window(), tr("Add members"), *parts, answers=answers, width=520, height=480)
        self._search.textChanged.connect(self._list)
        self._choices.itemChanged.connect(self._note_tick)
        self._list()

    def _list(self) -> None:
        self._choices.clear()
        for each in _outsiders(self._bind, self._search.text()):
            item = QListWidgetItem(f"{each.title} · {each.note}")
            item.setData(Qt.ItemDataRole.UserRole, each.value)
            item.setCheckState(Qt.CheckState.Checked if self._ticked.get(each.value) else Qt.CheckState.Unchecked)
            self._choices.addItem(item)

    def _note_tick(self, item: QListWidgetItem) -> None:
        self._ticked[item.data(Qt.ItemDataRole.UserRole)] = item.checkState() == Qt.CheckState.Checked

    def _add(self) -> None:
        self._bind.do_or_refuse(tr("Add members"), self._with_ticked)

    def _with_ticked(self, party: Party, scene: Scene) -> Party:
        if not any(self._ticked.values()):
            raise Refusal(tr("Tick the characters to add."))
        for identity in (each for each, ticked in self._ticked.items() if ticked):
            party = add_member(party, scene, identity)
        return party


class ReplaceDialog(Dialog):
    """Offers a ready-made newcomer of each archetype first, and then the library's characters."""

    def __init__(self, bind: Binder[Party], parent: QWidget, identity: str) -> None:
        self._bind = bind
        self._old = bind.scene.get(identity, Character)
        self._finder: Finder[str | archetypes.Archetype] = Finder(
            tr("Newcomers"), tr("Search characters"), self._search
        )
        note = tr(
            "{name} retires, and the newcomer takes their place in the party and in any encounter.",
            name=self._old.title,
        )
        super().__init__(
            parent.window(),
            tr("Replace {name}", name=self._old.title),
            Paragraph(note, "body"),
            (self._finder, 1),
            answers=((tr("Replace"), self._replace),),
            width=520,
            height=520,
        )
        self._finder.confirmed.connect(partial(self._answer, self._replace))
        self._finder.search_again()
        self._finder.setFocus()

    def _search(self, text: str) -> list[Found[str | archetypes.Archetype]]:
        scene = self._bind.scene
        wanted = listing.searchable(text.strip())
        found: list[Found[str | archetypes.Archetype]] = []
        for each in scene.game(self._old).offered(archetypes.Archetype, scene):
            title = tr("New at level {level}: {archetype}", level=self._old.level, archetype=each.shown_name)
            if wanted in listing.searchable(title):
                found.append(Found(title, each.shown_description, each))
        return [*found, *(Found(each.title, each.note, each.value) for each in _outsiders(self._bind, text))]

    def _replace(self) -> None:
        self._bind.do_or_refuse(tr("Replace a member"), self._with_newcomer)

    def _with_newcomer(self, party: Party, scene: Scene) -> Party:
        if not (picked := self._finder.value()):
            raise Refusal(tr("Pick someone first."))
        if isinstance(picked, archetypes.Archetype):
            blank = scene.game(self._old).create(managing.new_id(), "", self._old.level).but(player=self._old.player)
            picked = scene.put(archetypes.generate(blank, scene, self._bind.desk.session.random, picked)).id
        return seating.replace_member(party, scene, self._old.id, picked)
