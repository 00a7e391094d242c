"""Opponents and mobs. In a fight each is a character, so the sheet's own actions serve them."""

from pydantic import Field

from gritdesk_rules.core.content import RULEBOOK, Catalog, Content
from gritdesk_rules.core.expression import DiceText
from gritdesk_rules.core.game import sample_id
from gritdesk_rules.core.model import Many
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.scores import building
from gritdesk_rules.scores.attacks import PLAIN_WEAPON
from gritdesk_rules.scores.character import Adventurer, FixedPool
from gritdesk_rules.scores.content import Armor, Range, Tag, Weapon, require_conditions
from gritdesk_rules.scores.notation import SCORES, Die

# COM, MOV, HEA, and the die of damage that each member of the party takes every round.
MOB_SIZES = {
    "Fire team": (6, 8, 24, 4),
    "Squad": (8, 8, 48, 6),
    "Patrol": (10, 6, 72, 8),
    "Platoon": (12, 6, 96, 10),
    "Echelon": (20, 4, 120, 12),
    "Company": (30, 4, 144, 20),
}
_HEADCOUNTS = ("2 to 5", "6 to 11", "12 to 23", "24 to 47", "48 to 99", "100 or more")
TRAININGS = ("Nonprofessional", "Grunt", "Elite", "Assassin")


class Opponent(Content):
    kind = "scores.opponents"
    noun = "opponent"

    com: Die = Field(6, title="COM")
    mov: Die = Field(6, title="MOV")
    rea: Die = Field(6, title="REA")
    wil: Die = Field(6, title="WIL")
    cha: Die = Field(6, title="CHA")
    dr: int = Field(0, ge=0, le=99, title="DR")
    hea: int = Field(12, ge=1, le=9999, title="HEA")
    grt: int = Field(0, ge=0, le=9999, title="GRT")
    range: Range = "close"
    damage: DiceText = Field("1d4", min_length=1)
    automatic: DiceText = Field("", title="Automatic damage", description="A mob's: to each of the party, every round.")
    tags: Many[Tag] = Field((), title="Condition tags")

    def check_names(self, catalog: Catalog) -> None:
        require_conditions(self.tags, catalog)


def _straight(name: str, size: int, description: str) -> Opponent:
    dice = dict.fromkeys((key.lower() for key in SCORES), size)
    data = {"name": name, "description": description, "hea": 2 * size, "grt": 2 * size, "damage": f"d{size - 2}"}
    return Opponent.model_validate({**data, **dice, "pack": RULEBOOK})


BOOK_OPPONENTS = (
    _straight("Unskilled", 6, "All d6s, with a character's pool. The d4 weapon is assumed."),
    _straight("Skilled", 8, "All d8s, with a character's pool. The d6 weapon is assumed."),
)


def mob(size: str, training: str) -> Opponent:
    com, mov, hea, automatic = MOB_SIZES[size]
    return Opponent(
        name=f"{training} {size.lower()}",
        description=f"A mob of {_HEADCOUNTS[list(MOB_SIZES).index(size)]}.",
        com=com,
        mov=mov,
        hea=hea,
        range="far",
        damage=f"{TRAININGS.index(training) + 1}d{com}",
        automatic=f"d{automatic}",
        pack=RULEBOOK,
    )


def as_character(opponent: Opponent, name: str, scene: Scene) -> Adventurer:
    who = Adventurer(
        id=sample_id(f"opponent {name}"),
        game="scores",
        name=name,
        array=(opponent.com, opponent.mov, opponent.rea, opponent.wil, opponent.cha),
        assigned={key: place for place, key in enumerate(SCORES)},
        armor=Armor(name="Armor", dr=opponent.dr),
        fixed_pool=FixedPool(hea=opponent.hea, grt=opponent.grt),
    )
    return building.put_weapon(
        who, scene, Weapon(name=PLAIN_WEAPON, damage=opponent.damage, range=opponent.range, tags=opponent.tags)
    )
