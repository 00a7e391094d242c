"""A character or party with all that it needs away from the library."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from gritdesk.files.origin import Origin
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
    omitted: Mapping[str, Omitted] = field(default_factory=dict)  # by id, of those that were trimmed or freshened
    origins: Mapping[str, Origin] = field(default_factory=dict)  # by id
    packs: tuple[Pack, ...] = ()  # that travel with it
    damage: tuple[str, ...] = ()  # what else could not be read

    @property
    def main(self) -> Document:
        return self.documents[0]

    @property
    def warnings(self) -> list[str]:
        """To show whenever it is saved or printed."""
        lost = (tr("{name} is damaged in the library, and is left out", name=each) for each in self.left_out)
        return [*lost, *self.damage]

    def scene(self, now: float = 0) -> Scene:
        return Scene(MemoryWorld([*bundled_packs().values(), *self.packs, *self.documents]), games(), now=now)

    def origin_of(self, document: Document) -> Origin:
        return self.origins.get(document.id) or Origin(None, document)

    def edited_since(self, earlier: "Bundle | None") -> "Bundle":
        """So that a file written from it records what differs from `earlier` as a change."""
        if not earlier:
            return self
        pairs = zip(earlier.documents, self.documents, strict=True)
        return replace(self, origins={now.id: earlier.origin_of(then).with_edit(then, now) for then, now in pairs})


def with_rules_in_force(document: Document, scene: Scene, with_party: bool = False) -> Document:
    """Carrying the rules of the packs, and of the party unless that goes with it."""
    if isinstance(document, Pack):
        return document
    carried = dict(document.carried_rules)
    own = dict(document.house_rules)
    keys = {rule.key for game in scene.games_of(document) for rule in game.rules}
    for pack in scene.packs(document):
        carried |= {key: value for key, value in pack.house_rules.items() if key in keys}
    if not with_party and (party := scene.party_of(document)):
        own |= {key: value for key, value in party.house_rules.items() if key in keys}
    return document.but(carried_rules=carried, house_rules=own)


def as_exported(document: Document, scene: Scene, with_party: bool = False) -> Document:
    """Out of the bin, without what is private, and carrying the rules that stay behind."""
    return for_players(with_rules_in_force(document, scene, with_party)).but(binned=False)


def bundle_of(
    document: Document, scene: Scene, find_picture: Callable[[str], Picture | None], left_out: tuple[str, ...] = ()
) -> Bundle:
    members = scene.members(document) if isinstance(document, Party) else ()
    documents = (as_exported(document, scene), *(as_exported(each, scene, with_party=True) for each in members))
    pictures = (find_picture(each.portrait) for each in documents if each.portrait)
    return Bundle(documents, {picture.hash: picture for picture in pictures if picture}, left_out)
