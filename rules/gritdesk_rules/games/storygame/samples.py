"""The sample characters. Their classes have no table, to show numbers that are typed."""

from collections.abc import Iterable

from gritdesk_rules.content.entries import SAMPLE
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.character import NUMBERS, StorygameAbility, StorygameCharacter, StorygameItem
from gritdesk_rules.games.storygame.content import BOOK_ARMOR, Calling, Talent, Weapon
from gritdesk_rules.model.documents import Tracker
from gritdesk_rules.model.rows import with_ids
from gritdesk_rules.text.language import term


def _sample(name: str, calling: Calling, abilities: tuple[int, ...], numbers: tuple[int, ...]) -> StorygameCharacter:
    return StorygameCharacter(
        id=sample_id(name),
        game="storygame",
        name=name,
        calling=calling,
        ability_scores=dict(zip(tables.ABILITIES, abilities, strict=True)),
        typed=dict(zip(NUMBERS, numbers, strict=True)),
        grit=1,
    )


def _carrying(items: Iterable[StorygameItem], weapons: Iterable[Weapon], *armor: str) -> tuple[StorygameItem, ...]:
    entries = (*weapons, *(each for each in BOOK_ARMOR if each.name in armor))
    return with_ids((*items, *(StorygameItem.of(each, equipped=True) for each in entries)))


def _knowing(*talents: Talent) -> tuple[StorygameAbility, ...]:
    return with_ids(tuple(map(StorygameAbility.of, talents)))


def _knight() -> StorygameCharacter:
    calling = Calling(name=term("Hedge knight"), pack=SAMPLE, plot_die=8, trigger=term("Keep a promise that cost you."))
    challenge = term("One foe who can hear you must attack you on its next turn.")
    blow = term("Both hands, and all your weight.")
    weapons = (
        Weapon(name=term("Longsword"), pack=SAMPLE, damage="1d8"),
        Weapon(name=term("Dagger"), pack=SAMPLE, damage="1d4", bonus=1),
    )
    items = (StorygameItem(name=term("Bedroll")), StorygameItem(name=term("Whetstone")))
    return _sample("The Hedge Knight", calling, (15, 10, 14, 9, 11, 12), (11, 8, 7, 17)).but(
        level=3,
        attack_bonus=3,
        abilities=_knowing(
            Talent(name=term("Challenge"), pack=SAMPLE, uses=2, does="provoke", description=challenge),
            Talent(name=term("Mighty blow"), pack=SAMPLE, uses=1, damage="2d8", description=blow),
        ),
        background=term("Owns the mail, the horse's name, and not the horse."),
        goals=term("To be asked to stay somewhere."),
        inventory=_carrying(items, weapons, "Chain mail", tables.SHIELD_NAME),
        trackers=(Tracker(name=term("Torches"), value=4, maximum=6),),
        money=14,
    )


def _burglar() -> StorygameCharacter:
    calling = Calling(name=term("Burglar"), pack=SAMPLE, plot_die=6, trigger=term("Leave with what you came for."))
    pocket = term("Produce one small, ordinary thing that you turn out to have stolen earlier.")
    stolen = term("Something small and stolen")
    items = (StorygameItem(name=term("Picks")), StorygameItem(name=term("Chalk"), quantity=3))
    return _sample("The Burglar", calling, (9, 16, 10, 13, 10, 14), (7, 12, 8, 9)).but(
        level=2,
        attack_bonus=1,
        abilities=_knowing(
            Talent(name=term("Deep pockets"), pack=SAMPLE, uses=1, item=stolen, description=pocket),
            Talent.model_validate({"name": term("Light fingers"), "pack": SAMPLE, "effects": ["+2 Dexterity checks"]}),
        ),
        background=term("Has never met a lock that was not asking for it."),
        goals=term("To put one thing back."),
        inventory=_carrying(items, [Weapon(name=term("Short sword"), pack=SAMPLE, damage="1d6")], "Leather armor"),
        money=31,
    )


def samples() -> list[StorygameCharacter]:
    return [_knight(), _burglar()]
