"""The techniques that a character's picks add up to."""

from collections import Counter

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import merged, named
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.text.words import folded


def picks(hero: DicepoolCharacter) -> list[tuple[int, Technique, int]]:
    """Each pick: its level, the technique, and the rank that it gave."""
    taken: Counter[str] = Counter()
    carried = hero.techniques
    found = []
    for at, choices in enumerate(hero.history[: hero.level + 1]):
        if choices.technique and (technique := named(carried, choices.technique)):
            taken[technique.name] += 1
            found.append((at, technique, taken[technique.name]))
    return found


def levels_taken(hero: DicepoolCharacter, name: str) -> list[int]:
    wanted = folded(name)
    history = enumerate(hero.history[: hero.level + 1])
    return [level for level, choices in history if choices.technique and folded(choices.technique) == wanted]


def open_picks(hero: DicepoolCharacter) -> list[int]:
    return [level for level in range(1, hero.level + 1) if not hero.choices_at(level).technique]


def known_techniques(hero: DicepoolCharacter) -> list[tuple[Technique, int]]:
    """With their ranks. A pick that breaks a rule is flagged elsewhere, and still counts."""
    latest = {each.name: (each, min(rank, tables.MAX_RANK)) for _, each, rank in picks(hero)}
    return list(latest.values())


def rank_of(hero: DicepoolCharacter, name: str) -> int:
    return min(len(levels_taken(hero, name)), tables.MAX_RANK)


def offered_techniques(hero: DicepoolCharacter, scene: Scene) -> tuple[Technique, ...]:
    """The character's own copies take the place of the catalog's."""
    return merged(scene.catalog(Technique), [hero.plan] if hero.plan else [], hero.techniques)
