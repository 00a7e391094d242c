"""What a game's steps are made of: cards to pick from, and sub-tabs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk import preferences
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.build.levels import foresee
from gritdesk_rules.content.entries import RULEBOOK, STARTER, K, merged, named, own_first
from gritdesk_rules.games.interface import C
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.fields import Setter
from gritdesk_ui.binding.pickers import OptionsFor, write_own
from gritdesk_ui.pages.builder.deck import Sections
from gritdesk_ui.pages.builder.deck import StepPage as StepPage
from gritdesk_ui.widgets.cards.grid import CardGrid
from gritdesk_ui.widgets.cards.painting import Card as Card
from gritdesk_ui.widgets.cards.painting import Remark
from gritdesk_ui.widgets.entries.editor import entry_card
from gritdesk_ui.widgets.inputs.controls import button, check_box, line_edit
from gritdesk_ui.widgets.layout import STRETCH, Part, column, row
from gritdesk_ui.widgets.text import Paragraph, set_shown

_HIDE_STARTER = "builder/hide_starter"


@dataclass(frozen=True)
class Offer:
    card: Card
    label: str  # names the undo step
    action: Action[Any]  # for a click on the card, chosen or not


class Offers(QWidget, Generic[C]):
    """Each card's action is tried out, so the card says what it would change, break or be refused for."""

    def __init__(self, bind: Binder[C], name: str, read: Callable[[C], Iterable[Offer]], *tools: Part) -> None:
        super().__init__()
        self._bind = bind
        self._read = read
        self._offers: dict[str, Offer] = {}
        self.grid = CardGrid(name, bind.doc.game, self._remark)
        self.grid.picked.connect(self._pick)
        self._search = line_edit(tr("Search: {list}", list=name), placeholder=tr("Search"))
        self._search.setClearButtonEnabled(True)
        self._search.setMaximumWidth(theme.px(260))
        self._search.textChanged.connect(self._searched)
        self._worth_searching = 4 if tools else 10  # with tools, the line is there anyway
        self._empty = Paragraph(style="body")
        top = row((self._search, 3), STRETCH, *tools, gap=4)
        top.setContentsMargins(3, 0, 3, 0)
        self.setLayout(column(top, self._empty, (self.grid, 1), gap=3))
        bind.watch(self._cards, self._show)
        bind.watch(lambda _: bind.scene, lambda _: self.grid.outdate_remarks())

    def _cards(self, character: C) -> list[Card]:
        self._offers = {each.card.key: each for each in self._read(character)}
        return [each.card for each in self._offers.values()]

    def _show(self, cards: list[Card]) -> None:
        self.grid.set_cards(cards)
        set_shown(self._search, len(cards) >= self._worth_searching or bool(self._search.text()))
        self._say_if_empty()

    def _searched(self, text: str) -> None:
        self.grid.search(text)
        self._say_if_empty()

    def _say_if_empty(self) -> None:
        if self.grid.card_model.cards:
            self._empty.setText("")
        else:
            self._empty.setText(tr("Nothing matches.") if self._offers else tr("There is nothing to pick yet."))

    def _remark(self, card: Card) -> Remark:
        if card.locked:
            return Remark(card.locked, "warn", refused=True)
        if card.chosen:
            return Remark()
        ahead = foresee(self._bind.doc, self._bind.scene, self._offers[card.key].action)
        if ahead.refusal:
            return Remark(ahead.refusal, "warn", refused=True)
        if ahead.warning:
            return Remark(tr("Would break a rule: {problem}", problem=ahead.warning), "bad")
        return Remark(" · ".join(each.text.replace(" ", "\N{NO-BREAK SPACE}") for each in ahead.changes), "accent")

    def _pick(self, key: str) -> None:
        self._bind.do(self._offers[key].label, self._offers[key].action, self.grid)


def offers(bind: Binder[C], name: str, read: Callable[[C], Iterable[Offer]], *tools: Part) -> Offers[C]:
    return Offers(bind, name, read, *tools)


@dataclass
class _Picker(Generic[C, K]):
    """The catalog of one kind of content, beside the character's own copies."""

    bind: Binder[C]
    model: type[K]
    read: Callable[[C], Sequence[K]]
    add: Setter[C, K]
    remove: Setter[C, K]
    facts: Callable[[K], Iterable[str]]
    options: OptionsFor[C] | None
    only: Callable[[K], bool]
    several: bool

    def build(self, heading: str) -> Offers[C]:
        noun = shown(self.model.noun)
        self._edit = button(tr("Edit"), self._edit_current, look="quiet", name=tr("Edit: {kind}", kind=noun))
        new = button(tr("+ Write your own"), self._write, look="quiet", name=tr("Write your own: {kind}", kind=noun))
        edit = self.bind.shown(self._edit, self._held)
        tip = tr("The cards marked Ours were written for GritDesk, and are not from the game's books.")
        self._hide_starter = check_box(tr("Hide ours"), bool(preferences.read(_HIDE_STARTER)), tip=tip)
        self._hide_starter.clicked.connect(self._remember_hiding)
        hide = self.bind.shown(self._hide_starter, self._has_both)
        self._cards = Offers(self.bind, heading or noun[:1].upper() + noun[1:], self._offers, hide, edit, new)
        return self._cards

    def _remember_hiding(self, hidden: bool) -> None:
        preferences.write(_HIDE_STARTER, "yes" if hidden else "")
        self.bind.refresh()

    def _has_both(self, _: C) -> bool:
        """The starter entries can be hidden only where the user has some of their own."""
        packs = {each.pack for each in self.bind.scene.catalog(self.model) if self.only(each)}
        return STARTER in packs and bool(packs - {STARTER, RULEBOOK})

    def _held(self, character: C) -> list[K]:
        return [each for each in self.read(character) if self.only(each)]

    def _offers(self, character: C) -> list[Offer]:
        held = self._held(character)
        mine = {id(each) for each in held}
        entries = merged(filter(self.only, self.bind.scene.catalog(self.model)), held)
        hidden = STARTER if self._hide_starter.isChecked() and self._has_both(character) else None
        offered = (each for each in own_first(entries) if each.pack != hidden or id(each) in mine)
        return [self._offer(each, id(each) in mine) for each in offered]

    def _offer(self, entry: K, chosen: bool) -> Offer:
        source = "" if entry.pack == RULEBOOK else tr("Ours") if entry.pack == STARTER else shown(entry.pack)
        card = entry_card(entry, list(self.facts(entry)), chosen, source)
        use = self.remove if chosen else self.add
        label = tr("Give up {name}", name=card.title) if chosen else tr("Pick {name}", name=card.title)
        return Offer(card, label, lambda character, scene: use(character, scene, entry))

    def _write(self) -> None:
        write_own(self.bind, self._cards, self.model, None, self.add, self.options)

    def _edit_current(self) -> None:
        held = self._held(self.bind.doc)
        card = self._cards.grid.current_card()
        old = (named(held, card.key) if card else None) or held[-1]

        def replace(character: C, scene: Scene, new: K) -> C:
            return self.add(self.remove(character, scene, old) if self.several else character, scene, new)

        write_own(self.bind, self._cards, self.model, old, replace, self.options)


def pick_many(
    bind: Binder[C],
    model: type[K],
    read: Callable[[C], Sequence[K]],
    add: Setter[C, K],
    remove: Setter[C, K],
    facts: Callable[[K], Iterable[str]] = lambda entry: (),
    options: OptionsFor[C] | None = None,
    *,
    only: Callable[[K], bool] = lambda entry: True,
    name: str = "",
) -> Offers[C]:
    """A click takes a card, and another gives it up. `add` and `remove` are both handed the entry."""
    return _Picker(bind, model, read, add, remove, facts, options, only, several=True).build(name)


def pick_one(
    bind: Binder[C],
    model: type[K],
    read: Callable[[C], K | None],
    use: Setter[C, K | None],
    facts: Callable[[K], Iterable[str]] = lambda entry: (),
    options: OptionsFor[C] | None = None,
    *,
    only: Callable[[K], bool] = lambda entry: True,
    name: str = "",
) -> Offers[C]:
    """A click on the chosen card hands `use` None."""

    def held(character: C) -> list[K]:
        return [entry] if (entry := read(character)) else []

    def clear(character: C, scene: Scene, entry: K) -> C:
        return use(character, scene, None)

    return _Picker(bind, model, held, use, clear, facts, options, only, several=False).build(name)


def sections(bind: Binder[Any], name: str, pages: Sequence[tuple[str, StepPage]]) -> QLayout:
    """Sub-tabs. In the Who step, Next leads through them while something is left to choose."""
    return column(Sections(bind, name, pages))
