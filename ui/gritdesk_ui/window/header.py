"""Portrait, name, level, tabs, and whose dice are used."""

from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from gritdesk_rules.actions import common
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.sheet.assembly import summary
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.pages.builder.problems import standing
from gritdesk_ui.pages.play.ornaments import game_font
from gritdesk_ui.widgets.inputs.controls import Segmented, button
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.text import Label, set_tip
from gritdesk_ui.window.game_banner import GameBanner
from gritdesk_ui.window.portrait_button import PortraitButton


class _Badges(NamedTuple):
    binned: bool
    retired: bool
    verdict: str
    tone: str
    party: str  # its name


def _return_to_play(character: Character, _: object) -> Character:
    return character.but(retired=False)


class Header(QWidget):
    def __init__(self, bind: Binder[Any], tabs: QWidget, game: str) -> None:
        super().__init__()
        self._bind = bind
        self._standing = bind.per_build(lambda character: standing(bind.scene.problems(character)))
        self.name_field = fields.text(
            bind, tr("Name"), lambda each: each.name, fields.assign("name"), tr("Type a name")
        )
        self.name_field.setProperty("look", "title")
        self.name_field.setFont(game_font(game, theme.px(23)))
        self.name_field.setFixedHeight(theme.px(35))
        banner = GameBanner(game)
        bind.watch(lambda document: summary(document, bind.scene), banner.setText)
        self._dice = Segmented([(tr("App dice"), False), (tr("My dice"), True)], look="small")
        self._dice.on_choice(bind.desk.library.use_typed_dice)
        set_tip(self._dice, tr("With My dice, each roll asks what your real dice show."))
        bind.desk.library.dice_changed.connect(self._show_dice)
        self._show_dice()
        first = row((self.name_field, 1), bind.part(self._badges, self._show_badges), banner, gap=8)
        # The tabs keep to the left, since the log beside the header is wider on some pages than on others.
        second = row(tabs, STRETCH, self._dice, gap=6)
        self.setLayout(row(PortraitButton(bind), (column(first, second, gap=0), 1), gap=8))

    def _show_dice(self) -> None:
        self._dice.set_value(self._bind.desk.typed_dice)

    def _badges(self, document: Document) -> _Badges:
        scene = self._bind.scene
        verdict, tone = self._standing(document) if isinstance(document, Character) else ("", "good")
        party = scene.party_of(document)
        return _Badges(
            document.binned,
            isinstance(document, Character) and document.retired,
            verdict,
            tone,
            party.title if party else "",
        )

    def _show_badges(self, bind: Binder[Any], badges: _Badges) -> Built:
        if badges.binned:
            return row(Label(tr("In the bin"), "bold", "bad"), bind.button(tr("Restore"), common.restore_from_bin))
        if badges.retired:
            return row(Label(tr("Retired"), "bold", "muted"), bind.button(tr("Return to play"), _return_to_play))
        verdict = Label(badges.verdict, "tag", badges.tone) if badges.tone != "good" else None
        if not badges.party:
            return verdict
        link = button(tr("Party"), self._open_party, look="quiet", name=tr("Open the party"), tip=badges.party)
        return row(verdict, link)

    def _open_party(self) -> None:
        self._bind.desk.open_wanted.emit(self._bind.scene.group_of(self._bind.doc).id)
