"""The samples, and random characters."""

from random import Random

from gritdesk_rules.core.documents import Item
from gritdesk_rules.core.game import sample_id
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.storygame import derived, tables
from gritdesk_rules.storygame.character import Calling, Protagonist


def randomize(who: Protagonist, scene: Scene, random: Random) -> Protagonist:
    rules = scene.rules(who)
    rolls = (sum(random.randint(1, 6) for _ in range(3)) for _ in tables.ABILITIES)
    within = (min(max(each, rules[tables.LOWEST]), rules[tables.HIGHEST]) for each in rolls)
    who = who.but(
        abilities=dict(zip(tables.ABILITIES, within, strict=True)),
        calling=random.choice(scene.catalog(Calling) or [Calling(name="Adventurer")]),
        armor=random.choice(list(tables.ARMOR)[: 3 + who.level // 2]),
        shield=random.random() < 0.4,
        attack_bonus=1 + who.level // 3,
    )
    made_up = {name: min(18, random.randint(6, 9) + who.level // 2) for name in tables.SAVES}
    made_up["Plot Armor"] = sum(random.randint(1, derived.plot_die(who)) for _ in range(who.level + 1))
    return who.but(typed={name: value for name, value in made_up.items() if not derived.number(who, name).value})


def _sample(
    name: str, level: int, calling: Calling, abilities: tuple[int, ...], numbers: tuple[int, ...]
) -> Protagonist:
    return Protagonist(
        id=sample_id(name),
        game="storygame",
        name=name,
        level=level,
        calling=calling,
        abilities=dict(zip(tables.ABILITIES, abilities, strict=True)),
        typed=dict(zip((*tables.SAVES, "Plot Armor"), numbers, strict=True)),
        grit=1,
    )


def samples() -> list[Protagonist]:
    knight = Calling(name="Hedge knight", plot_die=8, trigger="Keep a promise that cost you.")
    burglar = Calling(name="Burglar", plot_die=6, trigger="Leave with what you came for.")
    return [
        _sample("The Hedge Knight", 3, knight, (15, 10, 14, 9, 11, 12), (11, 8, 7, 17)).but(
            armor="Chain mail",
            shield=True,
            attack_bonus=3,
            damage="1d8",
            notes="Owns the mail, the horse's name, and not the horse.",
            inventory=(Item(name="Longsword"), Item(name="Torches", quantity=4)),
        ),
        _sample("The Burglar", 2, burglar, (9, 16, 10, 13, 10, 14), (7, 12, 8, 9)).but(
            armor="Leather armor",
            attack_bonus=1,
            notes="Has never met a lock that was not asking for it.",
            inventory=(Item(name="Picks"), Item(name="Chalk", quantity=3)),
        ),
    ]
