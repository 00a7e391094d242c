"""The samples, and random characters."""

from random import Random

from gritdesk_rules.core.content import named
from gritdesk_rules.core.documents import Document, Item, Party
from gritdesk_rules.core.game import sample_id
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.horror.character import BOOK_CLASSES, Calling, Survivor, Track
from gritdesk_rules.horror.play import set_calling


def randomize(survivor: Survivor, scene: Scene, random: Random) -> Survivor:
    return set_calling(survivor, scene, random.choice(scene.catalog(Calling)))


def _survivor(name: str, calling: str, level: int, notes: str, item: str) -> Survivor:
    survivor = Survivor(
        id=sample_id(name), game="horror", name=name, level=level, notes=notes, inventory=(Item(name=item),)
    )
    return survivor.with_addon(Track(calling=named(BOOK_CLASSES, calling)))


def samples() -> list[Document]:
    members = [
        _survivor("The Gravedigger", "Barbarian", 3, "Knows who is buried here, and who no longer is.", "Spade"),
        _survivor(
            "The Constable", "Fighter", 3, "Came about a missing lantern. Wishes it had stayed missing.", "Whistle"
        ),
        _survivor("The Poacher", "Ranger", 2, "Has seen the tracks, and will not say whose they are.", "Snare wire"),
        _survivor("The Archivist", "Wizard", 2, "Read the last page first.", "Antivenom"),
    ]
    notes = "Four villagers, one lantern, and a crypt that was sealed from the inside."
    party = Party(
        id=sample_id("The Night Watch"), name="The Night Watch", notes=notes, members=tuple(m.id for m in members)
    )
    return [*members, party]
