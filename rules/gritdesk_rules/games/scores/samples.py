"""Two characters to look at before making one."""

from gritdesk_rules.content.effects import Effect
from gritdesk_rules.content.entries import SAMPLE
from gritdesk_rules.content.gear import GearEntry
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores.character import PowerRow, ScoresCharacter, ScoresItem
from gritdesk_rules.games.scores.content import Armor, Calling, Power, Species, Tag, Weapon
from gritdesk_rules.text.language import term, tr


def _plus(target: str, bonus: int) -> tuple[Effect, ...]:
    return (Effect(to=target, bonus=bonus),)


def _advantage(check: str) -> tuple[Effect, ...]:
    return (Effect(to=check, edge="advantage"),)


def _knowing(*powers: Power) -> tuple[PowerRow, ...]:
    return tuple(map(PowerRow.of, powers))


def _equipped(entry: GearEntry) -> ScoresItem:
    return ScoresItem.of(entry, equipped=True)


def samples() -> list[ScoresCharacter]:
    salvager = ScoresCharacter(
        id=sample_id("The Salvager"),
        game="scores",
        name="The Salvager",
        notes=tr("Has been inside every dead ship in the belt, and owes rent on three of them."),
        assigned={"REA": 0, "MOV": 1, "COM": 2, "WIL": 3, "CHA": 4},
        calling=Calling(
            name=term("Wreck diver"),
            pack=SAMPLE,
            description=term("Goes in first, with a cutter."),
            formula="MOV + REA",
        ),
        species=Species(
            name=term("Beltborn"),
            pack=SAMPLE,
            description=term("Raised on recycled air and manuals."),
            effects=_plus("REA", 1),
        ),
        abilities=_knowing(
            Power(
                name=term("Knows the model"),
                pack=SAMPLE,
                description=term("Has taken one of these apart."),
                type="passive",
                effects=_advantage("use tech"),
            ),
            Power(
                name=term("Foam patch"), pack=SAMPLE, description=term("Seals hulls and people."), cost=3, heals="d6"
            ),
        ),
        money=40,
        details={"Hustle": term("Sells maps of wrecks, most of them true."), "Place of origin": term("The Ninth Belt")},
        inventory=(
            ScoresItem(name=term("Tether"), note=term("Thirty metres")),
            _equipped(Weapon(name=term("Cutting torch"), pack=SAMPLE, damage="d4", tags=(Tag(condition="Burn"),))),
            _equipped(Armor(name=term("Patched vacsuit"), pack=SAMPLE, dr=1)),
        ),
    )
    marshal = ScoresCharacter(
        id=sample_id("The Marshal"),
        game="scores",
        name="The Marshal",
        level=4,
        notes=tr("Serves warrants for a court that may no longer exist."),
        array=(12, 10, 8, 8, 4),
        assigned={"COM": 0, "WIL": 1, "MOV": 2, "CHA": 3, "REA": 4},
        calling=Calling(
            name=term("Circuit marshal"),
            pack=SAMPLE,
            description=term("The law, as far as it can walk."),
            effects=_plus("HEA", 2),
            formula="COM + WIL",
        ),
        species=Species(
            name=term("Highgrav"),
            pack=SAMPLE,
            description=term("Short, wide and hard to tip over."),
            effects=_plus("HEA", 2),
        ),
        hea_shares={2: 4, 3: 2},
        abilities=_knowing(
            Power(
                name=term("Steady hand"),
                pack=SAMPLE,
                description=term("One slow breath."),
                type="free",
                cost=2,
                effects=_advantage("attack"),
            ),
            Power(
                name=term("The stare"),
                pack=SAMPLE,
                description=term("Most people sit back down."),
                type="passive",
                effects=_advantage("intimidate"),
            ),
        ),
        trained=True,
        money=120,
        details={"Rank": term("Marshal of the outer circuit"), "Teloi": term("One warrant served in full.")},
        inventory=(
            ScoresItem(name=term("Warrants"), quantity=6),
            _equipped(Weapon(name=term("Slug carbine"), pack=SAMPLE, damage="d10", range="far")),
            _equipped(Weapon(name=term("Shock baton"), pack=SAMPLE, damage="d4", tags=(Tag(condition="Stun", x=2),))),
            _equipped(Armor(name=term("Plated duster"), pack=SAMPLE, dr=2)),
        ),
    )
    return [salvager, marshal]
