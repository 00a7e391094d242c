"""A character or party with all that it needs away from the library."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from gritdesk.files.pack_file import bundled_packs
from gritdesk.files.pictures import Picture
from gritdesk_rules.core.documents import Document, Pack, Party
from gritdesk_rules.core.scene import Scene, Shelf
from gritdesk_rules.registry import games


@dataclass(frozen=True)
class Bundle:
    documents: tuple[Document, ...]  # the character or party, then a party's members
    pictures: Mapping[str, Picture] = field(default_factory=dict)

    @property
    def main(self) -> Document:
        return self.documents[0]

    def scene(self, now: float = 0) -> Scene:
        return Scene(Shelf([*bundled_packs().values(), *self.documents]), games(), now=now)


def as_exported(document: Document, scene: Scene) -> Document:
    """Out of the bin, and carrying the values that packs give it."""
    carried = dict(document.carried_rules)
    if not isinstance(document, Pack):
        keys = {rule.key for game in scene.games_of(document) for rule in game.rules}
        for pack in scene.packs():
            carried |= {key: value for key, value in pack.house_rules.items() if key in keys}
    return document.but(binned=False, carried_rules=carried)


def bundle_of(document: Document, scene: Scene, find_picture: Callable[[str], Picture | None]) -> Bundle:
    members = scene.members(document) if isinstance(document, Party) else ()
    documents = tuple(as_exported(each, scene) for each in (document, *members))
    pictures = (find_picture(each.portrait) for each in documents if each.portrait)
    return Bundle(documents, {picture.hash: picture for picture in pictures if picture})
