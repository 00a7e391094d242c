"""Opponents and mobs. In a fight each is a character, so the sheet's own actions serve them."""

import re
from typing import Any, NamedTuple

from pydantic import Field, model_validator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.effects import as_list
from gritdesk_rules.content.entries import RULEBOOK, Catalog
from gritdesk_rules.dice.expression import DiceText
from gritdesk_rules.games.scores import sources, stats
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import FixedPool, ScoresCharacter
from gritdesk_rules.games.scores.combat import attacks, harm
from gritdesk_rules.games.scores.content import Armor, Range, ScoresEntry, Tag, Weapon, require_conditions
from gritdesk_rules.games.scores.notation import SCORES, Die, RollText
from gritdesk_rules.games.scores.tables import MAX_LEVEL
from gritdesk_rules.games.scores.targets import DAMAGE, DR, GRT, HEA
from gritdesk_rules.model.base import Many
from gritdesk_rules.text.language import shown, term, tr


class MobSize(NamedTuple):
    headcount: str
    com: int
    mov: int
    hea: int
    automatic: int  # the die of damage that each member of the party takes every round


MOB_SIZES = {
    term("Fire team"): MobSize("2–5", 6, 8, 24, 4),
    term("Squad"): MobSize("6–11", 8, 8, 48, 6),
    term("Patrol"): MobSize("12–23", 10, 6, 72, 8),
    term("Platoon"): MobSize("24–47", 12, 6, 96, 10),
    term("Echelon"): MobSize("48–99", 20, 4, 120, 12),
    term("Company"): MobSize("100+", 30, 4, 144, 20),
}
TRAININGS = (term("Nonprofessional"), term("Grunt"), term("Elite"), term("Assassin"))
_DIE_WITH_BONUS = re.compile(r"(\w{1,4}) ?([+-]) ?(\d{1,2})")


class Opponent(ScoresEntry):
    kind = "scores.opponents"
    noun = term("opponent")
    asks_choices = False

    com: Die = Field(6, title="COM")
    mov: Die = Field(6, title="MOV")
    rea: Die = Field(6, title="REA")
    wil: Die = Field(6, title="WIL")
    cha: Die = Field(6, title="CHA")
    dr: int = Field(0, ge=0, le=99, title=tr("DR"))
    hea: int = Field(12, ge=1, le=9999, title=tr("HEA"))
    grt: int = Field(0, ge=0, le=9999, title=tr("GRT"))
    level: int = Field(1, ge=1, le=MAX_LEVEL, title=tr("Level"))
    range: Range = Field("close", title=tr("Range"))
    damage: RollText = Field("1d4", min_length=1, title=tr("Damage"))
    automatic: DiceText = Field(
        "", title=tr("Automatic damage"), description=tr("A mob's: to each of the party, every round.")
    )
    tags: Many[Tag] = Field((), title=tr("Condition tags"))

    @model_validator(mode="before")
    @classmethod
    def _bonuses_beside_dice(cls, data: Any) -> Any:
        """Reads a score of "d8+1" as a d8 and an effect."""
        for key in SCORES if isinstance(data, dict) else ():
            written = data.get(key.lower())
            if isinstance(written, str) and (found := _DIE_WITH_BONUS.fullmatch(written.strip().replace("−", "-"))):
                bonus = {"to": key, "bonus": int(found[2] + found[3])}
                data = {**data, key.lower(): found[1], "effects": [*as_list(data.get("effects")), bonus]}
        return data

    def check_names(self, catalog: Catalog) -> None:
        super().check_names(catalog)
        require_conditions(self.tags, catalog)


def _straight(name: str, size: int, description: str) -> Opponent:
    dice = dict.fromkeys((key.lower() for key in SCORES), size)
    data = {"name": name, "description": description, "hea": 2 * size, "grt": 2 * size, "damage": f"d{size - 2}"}
    return Opponent.model_validate({**data, **dice, "pack": RULEBOOK})


BOOK_OPPONENTS = (
    _straight(term("Unskilled"), 6, term("All d6s, with a character's pool. The d4 weapon is assumed.")),
    _straight(term("Skilled"), 8, term("All d8s, with a character's pool. The d6 weapon is assumed.")),
)


def mob(size: str, training: str) -> Opponent:
    headcount, com, mov, hea, automatic = MOB_SIZES[size]
    return Opponent(
        name=f"{shown(size)} ({shown(training)})",
        description=tr("A mob of {headcount}.", headcount=headcount),
        com=com,
        mov=mov,
        hea=hea,
        damage=f"{TRAININGS.index(training) + 1}d{com}",
        automatic=f"d{automatic}",
        pack=RULEBOOK,
    )


def _numbers_of(opponent: Opponent) -> dict[str, Any]:
    """Its effects ride on its armor, which bears its name for the working."""
    weapon = Weapon(name=attacks.PLAIN_WEAPON, damage=opponent.damage, range=opponent.range, tags=opponent.tags)
    return {
        "level": opponent.level,
        "array": (opponent.com, opponent.mov, opponent.rea, opponent.wil, opponent.cha),
        "assigned": {key: place for place, key in enumerate(SCORES)},
        "armor": Armor(name=opponent.shown_name, dr=opponent.dr, effects=opponent.effects),
        "fixed_pool": FixedPool(hea=opponent.hea, grt=opponent.grt),
        "weapons": (weapon,),
    }


def as_character(opponent: Opponent, identity: str, name: str) -> ScoresCharacter:
    return ScoresCharacter(id=identity, game="scores", name=name, **_numbers_of(opponent))


def with_numbers(who: ScoresCharacter, scene: Scene, opponent: Opponent) -> ScoresCharacter:
    """What it has lost of its pools stays lost."""
    after = stats.with_losses_kept(who.but(**_numbers_of(opponent)), who, scene)
    return building.add_weapon(after, scene, after.weapons[0])


def from_character(who: ScoresCharacter, scene: Scene) -> Opponent:
    """With the weapon that hits hardest, and all that is always on."""
    who = harm.fresh(who)
    rules = scene.rules(who)
    weapon = attacks.best_weapon(who, scene)
    effects = [each for _, each in sources.effects(who, weapon).effects if each.to not in (HEA, GRT, DR)]
    unarmed = str(attacks.damage_dice(who, scene, None))
    return Opponent(
        name=who.title,
        level=who.level,
        hea=stats.max_hea(who, rules).value,
        grt=stats.max_grt(who, rules).value,
        dr=min(stats.dr(who).value, 99),
        damage=weapon.damage if weapon else unarmed,
        range=weapon.range if weapon else "close",
        tags=weapon.tags if weapon else (),
        effects=tuple(each for each in effects if weapon or each.to != DAMAGE),
    ).but(**{key.lower(): stats.base_die(who, key) or 6 for key in SCORES})
