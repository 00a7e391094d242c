"""A character's numbers are computed once for each build, however often a page or a fight asks for them."""

from collections.abc import Callable
from functools import cache, wraps
from operator import attrgetter
from typing import Any, TypeVar

from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.ruleset import Ruleset

C = TypeVar("C", bound=Character)
S = TypeVar("S")
_BUILDS_KEPT = 64  # a full encounter, or the cards of one step of the builder
_forgetters: list[Callable[[], None]] = []


def forget_stats() -> None:
    """Frees their memory. They are computed again when they are next asked for."""
    for forget in _forgetters:
        forget()


@cache
def _build_reader(model: type[Character]) -> Callable[[Character], tuple[Any, ...]]:
    return attrgetter(*(name for name in model.model_fields if name not in model.state_fields))


def once_per_build(compute: Callable[[C, Ruleset], S]) -> Callable[[C, Ruleset], S]:
    """Decorates a game's function from a character and the rules to their stats.

    It must read none of the character's `state_fields`, since a change to those alone gives the earlier answer.
    """
    # Frozen models that hold dicts cannot be hashed, so `functools.lru_cache` does not take them.
    recent: list[tuple[tuple[Any, ...], S]] = []
    last: dict[str, tuple[C, Ruleset, S]] = {}  # by id, since a page asks for the same few again and again

    @wraps(compute)
    def cached(character: C, rules: Ruleset) -> S:
        nonlocal recent
        before = last.get(character.id)
        if before and before[0] is character and before[1].overrides == rules.overrides:
            return before[2]
        key = (*_build_reader(type(character))(character), rules.overrides)
        found = next((each for each in recent if each[0] == key), None)
        stats = found[1] if found else compute(character, rules)
        # The newest key is kept, since the same objects compare faster than equal ones.
        others = [each for each in recent[: _BUILDS_KEPT - 1] if each is not found]
        recent = [(key, stats), *others]
        if len(last) > _BUILDS_KEPT:
            last.clear()
        last[character.id] = character, rules, stats
        return stats

    def forget() -> None:
        nonlocal recent
        recent = []
        last.clear()

    _forgetters.append(forget)
    return cached
