"""The bestiary: a game's opponents and the library's characters, each with its card."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk.library import listing
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.combat.roles import ROLE_NAMES, Rank
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.fields import Setter
from gritdesk_ui.binding.pickers import write_own
from gritdesk_ui.pages.game_parts import Pages
from gritdesk_ui.pages.prepare.table_boxes import TableBoxes
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Segmented, Select, Stepper, button
from gritdesk_ui.widgets.inputs.finder import Finder, Found
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, discard, grid, holder, row, scrolling
from gritdesk_ui.widgets.text import CENTRE, Label, Paragraph

_MOST_VILLAINS = 200  # listed at once; a search finds the others


class Pick(NamedTuple):
    opponent: Content
    number: int
    gm_notes: str = ""


Source = Callable[[], Pick]


class _Listing(Enum):
    PACKS = auto()
    TABLES = auto()
    LIBRARY = auto()


class Bestiary(Dialog):
    def __init__(self, bind: Binder[Party], parent: QWidget, game: str, pages: Pages, use: Setter[Party, Pick]) -> None:
        self._bind = bind
        self._game = game
        self._pages = pages
        self._use = use
        self._referee = referee_of(bind.scene.games[game])
        tables = self._referee.opponent_tables
        self._tables = TableBoxes(tables, bind.desk.session.random, self._show_card) if tables else None
        made = [(tables.title, _Listing.TABLES)] if tables else []
        self._listing = Segmented(
            [(tr("Opponents"), _Listing.PACKS), *made, (tr("Library characters"), _Listing.LIBRARY)]
        )
        self._finder: Finder[Source] = Finder(tr("Opponents found"), tr("Search the bestiary"), self._search)
        levels = sorted({Rank.of(each).level for each in bind.scene.catalog(self._referee.opponent)})
        self._level = Select(
            tr("Level"), [(tr("Any level"), 0), *((tr("Level {level}", level=n), n) for n in levels)], 9
        )
        self._role = Select(tr("Role"), [(tr("Any role"), ""), *((name, key) for key, name in ROLE_NAMES.items())], 9)
        self._filters = holder(row(self._level, self._role))
        self._count = Stepper(tr("How many"), 1, 1, plans.MAX_OPPONENTS)
        self._card = QWidget()
        self._beside = column(self._card, STRETCH)
        body = row((holder(column((self._finder, 1), self._tables)), 1), (scrolling(holder(self._beside)), 1), gap=12)
        own = button(tr("New opponent…"), self._write_own, look="quiet", name=tr("New opponent"))
        super().__init__(
            parent.window(),
            tr("Bestiary"),
            row(self._listing, self._filters, STRETCH, own),
            (body, 1),
            row(STRETCH, Label(tr("How many")), self._count),
            answers=((tr("Add"), self._add),),
            width=820,
            height=580,
        )
        self._listing.chosen.connect(self._show_listing)
        self._level.activated.connect(self._finder.search_again)
        self._role.activated.connect(self._finder.search_again)
        self._finder.picked.connect(self._show_card)
        self._finder.confirmed.connect(partial(self._answer, self._add))
        self._show_listing()
        self._finder.setFocus()

    def _show_listing(self) -> None:
        listed = self._listing.value()
        self._filters.setVisible(listed is _Listing.PACKS)
        self._finder.setVisible(listed is not _Listing.TABLES)
        if self._tables:
            self._tables.setVisible(listed is _Listing.TABLES)
        self._finder.search_again()
        self._show_card()

    def _search(self, text: str) -> list[Found[Source]]:
        return self._characters(text) if self._listing.value() is _Listing.LIBRARY else self._opponents(text)

    def _opponents(self, text: str) -> list[Found[Source]]:
        words = listing.searchable(text).split()
        found = []
        for each in sorted(self._bind.scene.catalog(self._referee.opponent), key=lambda each: Rank.of(each).level):
            rank = Rank.of(each)
            if self._level.value() not in (0, rank.level) or self._role.value() not in ("", rank.role):
                continue
            numbers = f"{rank.text} · {self._referee.describe(each, self._bind.rules)}"
            known = listing.searchable(" ".join((each.shown_name, each.shown_description, numbers, shown(each.pack))))
            if all(word in known for word in words):
                found.append(Found[Source](each.shown_name, numbers, partial(Pick, each, 1)))
        return found

    def _characters(self, text: str) -> list[Found[Source]]:
        database = self._bind.desk.session.database
        rows = listing.find_rows(database, text, kind=Character.kind)
        outsiders = [each for each in rows if each.game == self._game and each.id not in self._bind.doc.members]
        return [Found(each.name, each.summary, partial(self._villain, each.id)) for each in outsiders[:_MOST_VILLAINS]]

    def _villain(self, identity: str) -> Pick:
        character = self._bind.scene.get(identity, Character)
        return Pick(plans.villain(character, self._bind.scene, self._game), 1, character.gm_notes)

    def _picked(self) -> Pick:
        if self._tables and self._listing.value() is _Listing.TABLES:
            return Pick(self._tables.opponent(), self._count.value())
        if not (source := self._finder.value()):
            raise Refusal(tr("Nothing is found. Search for something else, or write a new opponent."))
        return source()._replace(number=self._count.value())

    def _show_card(self) -> None:
        try:
            content = self._card_of(self._picked().opponent)
        except Refusal as refusal:
            content = column(Paragraph(str(refusal), "body"))
        old = self._card
        self._card = Surface(content, margins=(14, 10, 14, 12))
        self._beside.replaceWidget(old, self._card)
        discard(old)

    def _card_of(self, opponent: Content) -> QLayout:
        tiles = [
            Surface(
                column(
                    Label(each.label, "tag", "muted", fill=True, align=CENTRE),
                    Label(each.value, "number" if len(each.value) <= 6 else "bold", fill=True, align=CENTRE),
                    Label(each.note, "small", "muted", fill=True, align=CENTRE) if each.note else None,
                    STRETCH,
                    gap=0,
                ),
                "raised",
                margins=(2, 4, 2, 4),
            )
            for each in self._referee.numbers(opponent, self._bind.rules)
        ]
        rank = Rank.of(opponent)
        if self._listing.value() is _Listing.LIBRARY:
            source = tr("A copy of their numbers fights. Their own sheet stays as it is.")
        else:
            source = tr("From: {pack}", pack=shown(opponent.pack))
        return column(
            Paragraph(opponent.shown_name, "title", "text"),
            Paragraph(f"{rank.text}. {rank.meaning}", "body", "accent")
            if self._listing.value() is _Listing.PACKS
            else None,
            grid(tiles, 3, gap=4),
            Paragraph(self._referee.describe(opponent, self._bind.rules), "bold", "text"),
            Paragraph(opponent.shown_description, "body", "text"),
            Paragraph(source),
            gap=8,
        )

    def _add(self) -> None:
        pick = self._picked()
        self._bind.do_or_refuse(tr("Add opponents"), lambda party, scene: self._use(party, scene, pick))

    def _write_own(self) -> None:
        """The form takes the bestiary's place, and what is saved in it is added."""
        count = self._count.value()
        use = self._use
        bind = self._bind
        pages = self._pages
        parent = self.parentWidget()
        assert parent
        self.reject()

        def add(party: Party, scene: Scene, opponent: Content) -> Party:
            return use(party, scene, Pick(opponent, count))

        write_own(bind, parent, self._referee.opponent, None, add, lambda _: pages.options(bind.scene))
