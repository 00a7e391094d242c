"""One member on the Party tab: portrait, trackers, conditions, and what they carry."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QMenu

from gritdesk_rules.actions.party import remove_member
from gritdesk_rules.combat import seating
from gritdesk_rules.model.cropping import FROM_THE_TOP, Frame
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.party.health import condition_names
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.pages.game_parts import PartyPanel
from gritdesk_ui.pages.party import gm_tools
from gritdesk_ui.pages.party.carried import CarriedList, DropCard
from gritdesk_ui.pages.party.recruiting import ReplaceDialog
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.portrait import draw_portrait
from gritdesk_ui.widgets.text import draw_text
from gritdesk_ui.widgets.trackers.buttons import State, Target


class _Heading(NamedTuple):
    title: str = ""
    note: str = ""
    portrait: str = ""
    frame: Frame = FROM_THE_TOP


class _MemberButton(Target[_Heading]):
    def __init__(self, bind: Binder[Character], height: int) -> None:
        super().__init__(tr("Member"), _Heading(), 60, height, wide=True)
        self._bind = bind
        self._picture = QPixmap()
        bind.painted(self, bind.per_build(self._read, lambda member: member.gm_notes))

    def _read(self, member: Character) -> _Heading:
        is_open = any(each.counts for each in self._bind.scene.problems(member))
        level = (
            tr("Level {level}, choices open", level=member.level)
            if is_open
            else tr("Level {level}", level=member.level)
        )
        note = f"✎ {level} ▾" if member.gm_notes else f"{level} ▾"
        return _Heading(member.title, note, member.portrait, member.framing.frame)

    def set_look(self, look: _Heading) -> None:
        if look.portrait != self.look.portrait:
            self._picture = QPixmap()
            if picture := self._bind.desk.session.store.picture(look.portrait):
                self._picture.loadFromData(picture.data)
        super().set_look(look)

    def state(self) -> State:
        return State(f"{self.look.title}, {self.look.note.strip('✎▾ ')}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        side = area.height() - 2
        draw_portrait(painter, QRectF(1, 1, side, side), self._picture, look.title, self._bind.doc.id, look.frame)
        text = area.adjusted(side + 6, 0, 0, 0)
        draw_text(painter, text.adjusted(0, 0, 0, -text.height() * 0.42), look.title, "bold")
        draw_text(painter, text.adjusted(0, text.height() * 0.52, 0, 0), look.note, "small", "muted")


class MemberCard(DropCard):
    def __init__(
        self, party: Binder[Party], identity: str, panels: list[PartyPanel], shows_gear: Callable[[Party], bool]
    ) -> None:
        self.identity = identity
        bind = party.about(party.scene.get(identity, Character))
        self._bind = bind
        name = with_menu(_MemberButton(bind, 31), self._fill_menu)
        bind.tip(name, lambda each: tr("GM only: {notes}", notes=each.gm_notes) if each.gm_notes else each.title)
        heading = row((name, 1), *(panel.before_name(bind) for panel in panels), gap=0)
        # A drop-in's panel shows its own conditions.
        conditions = bind.paragraph(
            lambda each: " · ".join(condition_names(each, bind.scene, lent=False)), "small", "warn"
        )
        gear = party.part(shows_gear, self._gear)
        layout = column(heading, *(panel.member(bind) for panel in panels), conditions, (gear, 100), STRETCH, gap=2)
        super().__init__(party, identity, layout)
        bind.watch(lambda each: tr("Card of {name}", name=each.title), self.setAccessibleName)

    def _gear(self, party: Binder[Party], is_shown: bool) -> Built:
        if not is_shown:
            return None
        own = party.about(party.scene.get(self.identity, Character))
        carried = CarriedList(party, self.identity, "")
        own.watch(lambda each: tr("Carried by {name}", name=each.title), carried.setAccessibleName)
        return column(own.paragraph(_trackers_text), (carried, 1), gap=2)

    def _fill_menu(self, menu: QMenu) -> None:
        party = self._party
        identity = self.identity
        menu.addAction(tr("Open the sheet"), partial(party.desk.open_wanted.emit, identity))
        menu.addAction(tr("GM notes…"), self._ask_for_notes)
        gm_tools.add_dice_choices(party, menu, identity)
        menu.addAction(tr("Replace with another character…"), lambda: ReplaceDialog(party, self, identity).open())
        party.menu_items(menu, [(tr("Take out of the party"), partial(remove_member, identity=identity))])

    def _ask_for_notes(self) -> None:
        member = self._bind.doc
        gm_tools.ask_for_gm_notes(
            self._party, self, member.title, member.gm_notes, lambda p, s, text: seating.annotate(p, s, member.id, text)
        )


def _trackers_text(member: Character) -> str:
    texts = (
        f"{shown(each.name)} {each.value}" + (f"/{each.maximum}" if each.maximum else "") for each in member.trackers
    )
    return " · ".join(texts)
