"""The choices that a character's class, talents or gear ask for: as drop-down lists, or as cards."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import C, ChoicePrompt, asked, pick
from gritdesk_rules.content.effects import EffectSource
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.pages.builder.choosing import Card, Offer, offers
from gritdesk_ui.widgets.layout import Part, captioned, grid

Entries = Callable[[C], Iterable[EffectSource]]
Store = Callable[[C, Scene, str, str], C]  # as `choices.pick`
_Shape = list[tuple[str, str, dict[str, str]]]  # of each choice: its key, title and options
_ACROSS = 4


class _Choices(Generic[C]):
    def __init__(self, entries: Entries[C], store: Store[C], level: int | None = None) -> None:
        self._entries = entries
        self._store = store
        self._level = level

    def asked(self, who: C) -> dict[str, ChoicePrompt]:
        found = asked(who, self._entries(who))
        return {each.key: each for each in found if self._level in (None, each.choice.level) or not each.picked}

    def shape(self, who: C) -> _Shape:
        return [(key, each.title, each.options()) for key, each in self.asked(who).items()]

    def lists(self, bind: Binder[C], shape: _Shape) -> Built:
        return grid((self._list(bind, *each) for each in shape), _ACROSS) if shape else None

    def cards(self, keys: set[str], who: C) -> Iterator[Offer]:
        for key, each in self.asked(who).items():
            for option, text in each.options().items() if key in keys else ():
                card = Card(f"{key}/{option}", text, (each.title,), chosen=option == each.picked)
                yield Offer(card, tr("Pick {name}", name=text), partial(self._pick, key, option=option))

    def _list(self, bind: Binder[C], key: str, title: str, texts: dict[str, str]) -> QLayout:
        options = [(tr("Choose…"), ""), *((text, option) for option, text in texts.items())]
        select = fields.choice(bind, title, options, partial(self._picked, key), partial(self._pick, key), letters=10)
        return captioned(title, select)

    def _picked(self, key: str, who: C) -> str:
        return self.asked(who)[key].picked

    def _pick(self, key: str, who: C, scene: Scene, option: str) -> C:
        return self._store(who, scene, key, option)


def entry_choices(bind: Binder[C], entries: Entries[C], store: Store[C] = pick, level: int | None = None) -> QWidget:
    """With a `level`, the choices that were made at other levels are left out. It takes no room if there are none."""
    choices = _Choices(entries, store, level)
    return bind.part(choices.shape, choices.lists)


def open_choice_cards(bind: Binder[C], entries: Entries[C], store: Store[C] = pick) -> Part:
    """For a new level: the choices that are open now, which stay in view once they are made."""
    choices = _Choices(entries, store)
    keys = {key for key, each in choices.asked(bind.doc).items() if not each.picked}
    return (offers(bind, tr("Choices"), partial(choices.cards, keys)), 1) if keys else None
