"""Opponents and mobs. In a fight each is a character, so the sheet's own actions serve them."""

from typing import Any, NamedTuple

from pydantic import Field

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.display import OpponentTables
from gritdesk_rules.combat.roles import Role
from gritdesk_rules.content.entries import RULEBOOK, named
from gritdesk_rules.dice.expression import DiceText
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores import pools, sources, stats
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import FixedPool, PowerRow, ScoresCharacter, ScoresItem
from gritdesk_rules.games.scores.combat import arms, harm
from gritdesk_rules.games.scores.content import Armor, Power, PowerNames, Range, ScoresEntry, Tag, Weapon
from gritdesk_rules.games.scores.notation import SCORES, Die, RollText
from gritdesk_rules.games.scores.tables import MAX_LEVEL
from gritdesk_rules.games.scores.targets import DAMAGE, DR, GRT, HEA
from gritdesk_rules.model.base import Many
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.rows import entries_in, row_named, with_ids
from gritdesk_rules.model.ruleset import Ruleset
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
    role: Role = Field("standard", title=tr("Role"))
    range: Range = Field("close", title=tr("Range"))
    damage: RollText = Field("1d4", min_length=1, title=tr("Damage"))
    automatic: DiceText = Field(
        "", title=tr("Automatic damage"), description=tr("A mob's: to each of the party, every round.")
    )
    tags: Many[Tag] = Field((), title=tr("Condition tags"))
    powers: PowerNames = Field((), title=tr("Powers"))


def _straight(name: str, size: int, role: str, description: str) -> Opponent:
    dice = dict.fromkeys((key.lower() for key in SCORES), size)
    data = {"name": name, "description": description, "hea": 2 * size, "grt": 2 * size, "damage": f"d{size - 2}"}
    return Opponent.model_validate({**data, **dice, "role": role, "pack": RULEBOOK})


BOOK_OPPONENTS = (
    _straight(term("Unskilled"), 6, "minion", term("All d6s, with a character's pool. The d4 weapon is assumed.")),
    _straight(term("Skilled"), 8, "standard", term("All d8s, with a character's pool. The d6 weapon is assumed.")),
)


def mob(size: str, training: str) -> Opponent:
    headcount, com, mov, hea, automatic = MOB_SIZES[size]
    return Opponent(
        name=shown(size),  # which players see, so it does not give the training away
        description=tr("A mob of {headcount}. Training: {training}.", headcount=headcount, training=shown(training)),
        com=com,
        mov=mov,
        hea=hea,
        damage=f"{TRAININGS.index(training) + 1}d{com}",
        automatic=f"d{automatic}",
        pack=RULEBOOK,
    )


MOBS = OpponentTables(
    tr("Mobs"),
    tr(
        "A mob fights as one opponent, and each round it also hurts everyone in close range. To give it missiles, edit"
        " its range."
    ),
    (
        (tr("Mob size"), [(f"{shown(name)} ({size.headcount})", name) for name, size in MOB_SIZES.items()]),
        (tr("Mob training"), [(shown(each), each) for each in TRAININGS]),
    ),
    mob,
)


def _numbers_of(opponent: Opponent) -> dict[str, Any]:
    """Its effects ride on its armor, which bears its name for the working."""
    weapon = Weapon(name=arms.PLAIN_WEAPON, damage=opponent.damage, range=opponent.range, tags=opponent.tags)
    armor = Armor(name=opponent.shown_name, dr=opponent.dr, effects=opponent.effects)
    return {
        "level": opponent.level,
        "array": (opponent.com, opponent.mov, opponent.rea, opponent.wil, opponent.cha),
        "assigned": {key: place for place, key in enumerate(SCORES)},
        "fixed_pool": FixedPool(hea=opponent.hea, grt=opponent.grt),
        "inventory": with_ids(tuple(ScoresItem.of(each, equipped=True) for each in (weapon, armor))),
    }


def as_character(opponent: Opponent, identity: str, name: str) -> ScoresCharacter:
    """Without its powers, which are in a pack: see `with_powers`."""
    return ScoresCharacter(id=identity, game="scores", name=name, **_numbers_of(opponent))


def stats_of_opponent(opponent: Opponent, rules: Ruleset) -> stats.Stats:
    """As the bestiary shows it."""
    return stats.stats_of(as_character(opponent, sample_id("opponent"), opponent.name), rules)


def at_the_table_of(who: ScoresCharacter, party: Party, scene: Scene) -> ScoresCharacter:
    """An opponent is in no party, so it is lent all the rules that are in force for this one."""
    lent = scene.rules(party).overrides
    return (
        scene.remembered(("lent", id(who), party.id), lambda: (who, who.but(house_rules=dict(lent))))[1]
        if lent
        else who
    )


def with_powers(who: ScoresCharacter, scene: Scene, opponent: Opponent) -> ScoresCharacter:
    """An opponent has its powers whatever its level. One that no pack offers any longer is left out."""
    known = (*entries_in(who.abilities, Power), *scene.catalog(Power))
    found = (named(known, name) for name in dict.fromkeys(opponent.powers))
    rows = (row_named(who.abilities, each.name) or PowerRow.of(each.but(level=0)) for each in found if each)
    return building.carry_named(who.but(abilities=with_ids(tuple(rows))), scene)


def with_numbers(who: ScoresCharacter, scene: Scene, opponent: Opponent) -> ScoresCharacter:
    """What it has lost of its pools stays lost."""
    return pools.with_losses_kept(with_powers(who.but(**_numbers_of(opponent)), scene, opponent), who, scene)


def from_character(who: ScoresCharacter, scene: Scene) -> Opponent:
    """With the weapon that hits hardest, all that is always on, and those of their other powers that a pack has."""
    who = harm.fresh(who)
    rules = scene.rules(who)
    now = stats.stats_of(who, rules)
    weapon = arms.best_weapon(who, scene)
    held = (*now.effects.effects, *(sources.wielded(who, weapon) if weapon else ()))
    effects = [each for _, each in held if each.to not in (HEA, GRT, DR)]
    usable = (each for each in sources.powers(who) if not each.always_on)
    return Opponent(
        name=who.title,
        level=who.level,
        hea=pools.max_hea(who, rules).value,
        grt=pools.max_grt(who, rules).value,
        dr=min(now.dr.value, 99),
        damage=weapon.damage if weapon else str(arms.damage_dice(who, scene, None)),
        range=weapon.range if weapon else "close",
        tags=weapon.tags if weapon else (),
        effects=tuple(each for each in effects if weapon or each.to != DAMAGE),
        powers=tuple(each.name for each in usable if named(scene.catalog(Power), each.name)),
    ).but(**{key.lower(): stats.base_die(who, key) or 6 for key in SCORES})
