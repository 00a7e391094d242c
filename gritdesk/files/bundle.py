"""A character or party with all that it needs away from the library."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from gritdesk.files.pack_file import bundled_packs
from gritdesk.files.pictures import Picture
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Document, Pack, Party
from gritdesk_rules.sharing.copies import for_players
from gritdesk_rules.sheet.omissions import Omitted
from gritdesk_rules.text.language import tr


@dataclass(frozen=True)
class Bundle:
    documents: tuple[Document, ...]  # the character or party, then a party's members
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    left_out: tuple[str, ...] = ()  # the names of those too damaged to read
    # By id, of the documents that were trimmed or freshened.
    omitted: Mapping[str, Omitted] = field(default_factory=dict, kw_only=True)

    @property
    def main(self) -> Document:
        return self.documents[0]

    @property
    def warnings(self) -> list[str]:
        """To show whenever it is saved or printed."""
        return [tr("{name} is damaged in the library, and is left out", name=each) for each in self.left_out]

    def scene(self, now: float = 0) -> Scene:
        return Scene(MemoryWorld([*bundled_packs().values(), *self.documents]), games(), now=now)


def as_exported(document: Document, scene: Scene, with_party: bool = False) -> Document:
    """Out of the bin, without what is private, and carrying the rules of the packs and the party that stay behind."""
    carried = dict(document.carried_rules)
    own = dict(document.house_rules)
    if not isinstance(document, Pack):
        keys = {rule.key for game in scene.games_of(document) for rule in game.rules}
        for pack in scene.packs():
            carried |= {key: value for key, value in pack.house_rules.items() if key in keys}
        if not with_party and (party := scene.party_of(document)):
            own |= {key: value for key, value in party.house_rules.items() if key in keys}
    return for_players(document).but(binned=False, carried_rules=carried, house_rules=own)


def bundle_of(
    document: Document, scene: Scene, find_picture: Callable[[str], Picture | None], left_out: tuple[str, ...] = ()
) -> Bundle:
    members = scene.members(document) if isinstance(document, Party) else ()
    documents = (as_exported(document, scene), *(as_exported(each, scene, with_party=True) for each in members))
    pictures = (find_picture(each.portrait) for each in documents if each.portrait)
    return Bundle(documents, {picture.hash: picture for picture in pictures if picture}, left_out)
