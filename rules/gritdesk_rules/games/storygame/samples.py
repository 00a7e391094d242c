"""The sample characters. Their classes have no table, to show numbers that are typed."""

from gritdesk_rules.content.entries import SAMPLE
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.character import NUMBERS, StorygameCharacter
from gritdesk_rules.games.storygame.content import Calling, Talent, Weapon
from gritdesk_rules.model.documents import Item, Tracker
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


def _knight() -> StorygameCharacter:
    calling = Calling(name=term("Hedge knight"), pack=SAMPLE, plot_die=8, trigger=term("Keep a promise that cost you."))
    challenge = term("One foe who can hear you must attack you on its next turn.")
    return _sample("The Hedge Knight", calling, (15, 10, 14, 9, 11, 12), (11, 8, 7, 17)).but(
        level=3,
        armor="Chain mail",
        shield=True,
        attack_bonus=3,
        weapons=(
            Weapon(name=term("Longsword"), pack=SAMPLE, damage="1d8"),
            Weapon(name=term("Dagger"), pack=SAMPLE, damage="1d4", bonus=1),
        ),
        talents=(
            Talent(name=term("Challenge"), pack=SAMPLE, uses=2, description=challenge),
            Talent(
                name=term("Mighty blow"),
                pack=SAMPLE,
                uses=1,
                damage="2d8",
                description=term("Both hands, and all your weight."),
            ),
        ),
        background=term("Owns the mail, the horse's name, and not the horse."),
        goals=term("To be asked to stay somewhere."),
        inventory=(Item(name=term("Bedroll")), Item(name=term("Whetstone"))),
        trackers=(Tracker(name=term("Torches"), value=4, maximum=6),),
        money=14,
    )


def _burglar() -> StorygameCharacter:
    calling = Calling(name=term("Burglar"), pack=SAMPLE, plot_die=6, trigger=term("Leave with what you came for."))
    pocket = term("Produce one small, ordinary thing that you turn out to have stolen earlier.")
    return _sample("The Burglar", calling, (9, 16, 10, 13, 10, 14), (7, 12, 8, 9)).but(
        level=2,
        armor="Leather armor",
        attack_bonus=1,
        weapons=(Weapon(name=term("Short sword"), pack=SAMPLE, damage="1d6"),),
        talents=(
            Talent(name=term("Deep pockets"), pack=SAMPLE, uses=1, description=pocket),
            Talent.model_validate({"name": term("Light fingers"), "pack": SAMPLE, "effects": ["+2 Dexterity checks"]}),
        ),
        background=term("Has never met a lock that was not asking for it."),
        goals=term("To put one thing back."),
        inventory=(Item(name=term("Picks")), Item(name=term("Chalk"), quantity=3)),
        money=31,
    )


def samples() -> list[StorygameCharacter]:
    return [_knight(), _burglar()]
