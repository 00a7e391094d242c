"""Bringing a character's copies of content up to date with their packs."""

from collections.abc import Iterable
from typing import Any, TypeVar

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import Content, K
from gritdesk_rules.content.packs import differences
from gritdesk_rules.content.renames import present_version
from gritdesk_rules.model.base import Frozen
from gritdesk_rules.model.documents import Character, Document, Pack
from gritdesk_rules.model.rows import Row
from gritdesk_rules.text.words import folded

D = TypeVar("D", bound=Document)
_OWN_WORDS = Character.model_fields.keys() - {"kit", "details"}  # never a reference to an entry


class _Update:
    def __init__(self, packs: Iterable[Pack]) -> None:
        self._packs = {pack.name: pack for pack in packs}
        self.changes: list[str] = []
        self.renamed: dict[str, str] = {}

    def refreshed(self, value: Any) -> Any:
        if isinstance(value, Content):
            return self._newer(value)
        if isinstance(value, Row) and value.entry:
            newer = self._newer(value.entry)
            return value if newer is value.entry else value.with_entry(newer)
        if isinstance(value, Frozen):
            inner = {name: each for name, each in vars(value).items() if isinstance(each, Frozen | tuple)}
            return value.but(**{name: self.refreshed(each) for name, each in inner.items()}) if inner else value
        return tuple(map(self.refreshed, value)) if isinstance(value, tuple) else value

    def _newer(self, copy: K) -> K:
        newer = present_version(self._packs[copy.pack], copy) if copy.pack in self._packs else None
        if not newer or newer == copy or not (found := differences(copy, newer)):
            return copy
        self.changes += found
        if newer.name != copy.name:
            self.renamed[copy.name] = newer.name
        return newer

    def relinked(self, value: Any) -> Any:
        """A game also points at an entry by its name: the level at which it was learned, the option picked."""
        if isinstance(value, str):
            return self._with_new_names(value)
        if isinstance(value, dict):
            return {self.relinked(key): self.relinked(each) for key, each in value.items()}
        if isinstance(value, Frozen) and not isinstance(value, Content):
            skipped = _OWN_WORDS if isinstance(value, Document) else ()
            return value.but(**{key: self.relinked(each) for key, each in vars(value).items() if key not in skipped})
        return tuple(map(self.relinked, value)) if isinstance(value, tuple) else value

    def _with_new_names(self, text: str) -> str:
        for old, new in self.renamed.items():
            text = (
                new if text == old else text.replace(f"/{folded(old)}/", f"/{folded(new)}/")
            )  # see `ChoicePrompt.key`
        return text


def updated(character: D, scene: Scene, only: Pack | None = None) -> tuple[D, list[str]]:
    """The character with the packs' present versions of what it carries, and what that changes."""
    update = _Update([only] if only else scene.packs())
    character = update.refreshed(character)
    for model in (each for game in scene.games.values() for each in game.addon_types if each.key in character.addons):
        character = character.with_addon(update.refreshed(character.addon(model)))
    if update.renamed:
        character = update.relinked(character)
    return character, list(dict.fromkeys(update.changes))
