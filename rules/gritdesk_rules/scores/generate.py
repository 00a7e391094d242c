"""The samples, and random characters."""

from random import Random

from gritdesk_rules.core.documents import Item
from gritdesk_rules.core.game import sample_id
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.scores import building, tables
from gritdesk_rules.scores.character import Adventurer
from gritdesk_rules.scores.content import Armor, Calling, Power, Species, Tag, Weapon
from gritdesk_rules.scores.notation import SCORES


def randomize(who: Adventurer, scene: Scene, random: Random) -> Adventurer:
    rules = scene.rules(who)
    who = building.set_array(who, scene, rules[random.choice(tables.ARRAYS)])
    who = building.set_calling(who, scene, random.choice(scene.catalog(Calling) or [Calling(name="Drifter")]))
    who = building.set_species(who, scene, random.choice(scene.catalog(Species) or [Species(name="Human")]))
    who = building.put_weapon(who, scene, random.choice(scene.catalog(Weapon) or [Weapon(name="Knife", damage="d4")]))
    return who.but(
        assigned=dict(zip(SCORES, random.sample(range(len(SCORES)), len(SCORES)), strict=True)),
        hea_shares={level: random.randint(0, rules[tables.LEVEL_POOL]) for level in range(2, who.level + 1)},
        armor=random.choice([None, *scene.catalog(Armor)]),
        trained=random.random() < 0.5,
        money=10 * random.randint(1, 12),
    )


def samples() -> list[Adventurer]:
    salvager = Adventurer(
        id=sample_id("The Salvager"),
        game="scores",
        name="The Salvager",
        notes="Has been inside every dead ship in the belt, and owes rent on three of them.",
        assigned={"REA": 0, "MOV": 1, "COM": 2, "WIL": 3, "CHA": 4},
        calling=Calling(name="Wreck diver", description="Goes in first, with a cutter.", formula="MOV + REA"),
        species=Species(name="Beltborn", description="Raised on recycled air and manuals.", bonuses={"REA": 1}),
        powers=(
            Power(
                name="Knows the model",
                description="Has taken one of these apart.",
                type="passive",
                advantage="use tech",
            ),
            Power(name="Foam patch", description="Seals hulls and people.", cost=3, heals="d6"),
        ),
        weapons=(Weapon(name="Cutting torch", damage="d4", tags=(Tag(condition="Burn"),)),),
        armor=Armor(name="Patched vacsuit", dr=1),
        money=40,
        inventory=(Item(name="Tether", note="Thirty metres"),),
    )
    marshal = Adventurer(
        id=sample_id("The Marshal"),
        game="scores",
        name="The Marshal",
        level=4,
        notes="Serves warrants for a court that may no longer exist.",
        array=(12, 10, 8, 8, 4),
        assigned={"COM": 0, "WIL": 1, "MOV": 2, "CHA": 3, "REA": 4},
        calling=Calling(
            name="Circuit marshal", description="The law, as far as it can walk.", hea=2, formula="COM + WIL"
        ),
        species=Species(name="Highgrav", description="Short, wide and hard to tip over.", hea=2),
        hea_shares={2: 4, 3: 2},
        powers=(
            Power(name="Steady hand", description="One slow breath.", type="free", cost=2, advantage="attack"),
            Power(name="The stare", description="Most people sit back down.", type="passive", advantage="intimidate"),
        ),
        weapons=(
            Weapon(name="Slug carbine", damage="d10", range="far"),
            Weapon(name="Shock baton", damage="d4", tags=(Tag(condition="Stun", x=2),)),
        ),
        armor=Armor(name="Plated duster", dr=2),
        trained=True,
        money=120,
        inventory=(Item(name="Warrants", quantity=6),),
    )
    return [salvager, marshal]
