"""The sample party."""

from gritdesk_rules.content.entries import SAMPLE, named
from gritdesk_rules.games.horror.character import HorrorCharacter, HorrorItem, Track
from gritdesk_rules.games.horror.content import BOOK_CLASSES, D20_NUMBERS, Gear, HostNumber
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Document, Party
from gritdesk_rules.text.language import term, tr


def _survivor(name: str, calling: str, level: int, numbers: str, weapon: Gear, item: str) -> HorrorCharacter:
    host = tuple(HostNumber(name=each, value=value) for each, value in zip(D20_NUMBERS, numbers.split(), strict=True))
    survivor = HorrorCharacter(
        id=sample_id(name),
        game="horror",
        name=name,
        level=level,
        numbers=host,
        inventory=(HorrorItem.of(weapon.but(pack=SAMPLE), equipped=True), HorrorItem(name=item)),
    )
    return survivor.with_addon(Track(calling=named(BOOK_CLASSES, calling)))


def samples() -> list[Document]:
    spade = Gear(name=term("Spade"), damage="1d8")
    truncheon = Gear(name=term("Truncheon"), damage="1d6")
    bow = Gear(name=term("Hunting bow"), damage="1d8")
    knife = Gear(name=term("Knife"), damage="1d4")
    members = [
        _survivor("The Gravedigger", "Barbarian", 3, "16 10 15 9 12 8 12 +5", spade, term("Rope")).but(
            background=term("Knows who is buried here, and who no longer is.")
        ),
        _survivor("The Constable", "Fighter", 3, "14 12 14 10 13 11 14 +4", truncheon, term("Whistle")).but(
            background=term("Came about a missing lantern. Wishes it had stayed missing.")
        ),
        _survivor("The Poacher", "Ranger", 2, "11 16 12 10 14 9 13 +5", bow, term("Snare wire")).but(
            background=term("Has seen the tracks, and will not say whose they are.")
        ),
        _survivor("The Archivist", "Wizard", 2, "8 11 10 17 14 12 10 +1", knife, term("Antivenom")).but(
            background=term("Read the last page first.")
        ),
    ]
    notes = tr("Four villagers, one lantern, and a crypt that was sealed from the inside.")
    name = "The Night Watch"
    return [*members, Party(id=sample_id(name), name=name, notes=notes, members=tuple(each.id for each in members))]
