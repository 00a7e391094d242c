"""The builder's first step: a class and a species, each explained in full before it is chosen."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QLayout

from gritdesk_rules.content.entries import named
from gritdesk_rules.games.scores import sources, wording
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.content import Calling, Origin, Power, Species
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.fields import Setter
from gritdesk_ui.games.scores.options import options_for
from gritdesk_ui.pages.builder.choosing import pick_one, sections
from gritdesk_ui.widgets.layout import Surface, column
from gritdesk_ui.widgets.text import Label, Paragraph

Chosen = TypeVar("Chosen", bound=Origin)
_LINES = 6  # kept free, so that the cards stay still under the mouse


def who_step(bind: Binder[ScoresCharacter]) -> QLayout:
    return sections(bind, tr("Who"), [(tr("Class"), _classes), (tr("Species"), _species)])


def _classes(bind: Binder[ScoresCharacter]) -> QLayout:
    meaning = tr(
        "A class is what they do, and gives their powers. Powers are paid for with grit (GRT), and damage takes health"
        " (HEA). Both follow from five scores, which get their dice in the next step."
    )
    return _OriginPicker(bind, Calling, lambda who: who.calling, building.set_calling, meaning).layout


def _species(bind: Binder[ScoresCharacter]) -> QLayout:
    meaning = tr("A species is what they are. It shifts a score or a pool, and brings a power of its own.")
    return _OriginPicker(bind, Species, lambda who: who.species, building.set_species, meaning).layout


def _later(origin: Origin) -> str:
    levels = sorted({each.level for each in origin.choices if each.level > 1})
    return tr("It offers a choice at these levels: {levels}.", levels=", ".join(map(str, levels))) if levels else ""


class _OriginPicker(Generic[Chosen]):
    """Cards, over all that the one under the mouse or the keyboard gives."""

    def __init__(
        self,
        bind: Binder[ScoresCharacter],
        model: type[Chosen],
        read: Callable[[ScoresCharacter], Chosen | None],
        use: Setter[ScoresCharacter, Chosen | None],
        meaning: str,
    ) -> None:
        self._bind = bind
        self._model = model
        self._read = read
        cards = pick_one(bind, model, read, use, self._facts, options_for(bind))
        self._grid = cards.grid
        self._grid.setMouseTracking(True)
        self._grid.entered.connect(self._point_at)
        self._grid.selectionModel().currentChanged.connect(self._point_at)
        self._heading = Label("", "heading", fill=True)
        self._text = Paragraph(tone="text")
        self._text.reserve(_LINES)
        bind.watch(read, self._explain)
        details = Surface(column(self._heading, self._text, gap=2))
        self.layout = column(Paragraph(meaning, "body"), (cards, 1), details, gap=4)

    def _facts(self, origin: Origin) -> list[str]:
        """In words that need no scores yet, and without what comes at later levels, which the text beneath has."""
        return wording.for_beginners(origin, self._bind.rules) or list(map(shown, origin.powers))

    def _point_at(self, index: QModelIndex, _before: object = None) -> None:
        if index.isValid():
            known = (*filter(None, [self._read(self._bind.doc)]), *self._bind.scene.catalog(self._model))
            self._explain(named(known, self._grid.card_model.cards[index.row()].key))

    def _explain(self, origin: Origin | None) -> None:
        if not origin:
            self._heading.setText(tr("Point at a card"))
            self._text.setText(tr("Its powers, and all that it changes, show here. A click picks it."))
            return
        known = (*sources.own_powers(self._bind.doc), *self._bind.scene.catalog(Power))
        powers = filter(None, map(partial(named, known), origin.powers))
        lines = [wording.power_line(each, self._bind.rules) for each in powers]
        self._heading.setText(origin.shown_name)
        self._text.setText("\n".join(filter(None, (*lines, _later(origin)))) or " ")
