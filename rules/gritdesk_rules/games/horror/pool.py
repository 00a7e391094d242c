"""The pool of Grit: its size, who can draw on it, and what fills it."""

from collections.abc import Sequence
from typing import TypeVar, cast

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import MAX_POOL, Grit, HorrorCharacter, Share, effects_on, has_track
from gritdesk_rules.games.horror.combat.rules import refill
from gritdesk_rules.games.horror.content import GIVEN
from gritdesk_rules.games.horror.state import PoolState
from gritdesk_rules.model.base import replaced
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.stats_cache import once_per_build
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed

D = TypeVar("D", bound=Document)


def tracked(group: Document, scene: Scene) -> list[Character]:
    return [each for each in scene.members(group) if has_track(each)]


def contribution(character: Character, group: Document, scene: Scene) -> int:
    return max(0, _given(character, group, scene).value)


def contribution_working(character: Character, group: Document, scene: Scene) -> str:
    return _given(character, group, scene).working


def _given(character: Character, group: Document, scene: Scene) -> Derived:
    # Another game may count the track's class and conditions as state, which `once_per_build` would overlook.
    given = _given_by_survivor if isinstance(character, HorrorCharacter) else _given_under
    return given(character, scene.rules(group))


def _given_under(character: Character, rules: Ruleset) -> Derived:
    base = (tr("base"), rules[tables.CONTRIBUTION])
    return effects_on(character).derived(GIVEN, (tr("Level"), character.level), base)


_given_by_survivor = once_per_build(_given_under)


def maximum(group: Document, scene: Scene) -> Derived:
    """Its working is whole sentences."""
    if scene.find(group.id) is not group:
        return _maximum(group, scene)
    return scene.remembered(("horror.maximum", group.id), lambda: _maximum(group, scene))


def _maximum(group: Document, scene: Scene) -> Derived:
    if (typed := group.addon(Grit).maximum) is not None:
        return Derived(typed, tr("The table's pool holds {most}, as typed in.", most=typed))
    rules = scene.rules(group)
    parts = [(each.title, contribution(each, group, scene)) for each in tracked(group, scene)]
    added = total(*parts or [("", 0)])
    least = rules[tables.MIN_POOL]
    if added.value >= least:
        return Derived(added.value, tr("The pool holds what its members give: {sum}.", sum=added.working))
    if len(parts) == 1:
        working = tr(
            "{name} gives {amount} Grit, but the smallest pool is {least}.",
            least=least,
            name=parts[0][0],
            amount=added.value,
        )
    else:
        working = tr(
            "The members give {amount} Grit, but the smallest pool is {least}.",
            least=least,
            amount=added.value,
        )
    return Derived(least, working)


def shares(group: Document, scene: Scene) -> tuple[Share, ...]:
    """One for the whole group, unless it was forced apart."""

    def work_out() -> tuple[Share, ...]:
        grit = group.addon(Grit)
        if grit.shares:
            return tuple(each.but(points=min(each.points, each.ceiling)) for each in grit.shares)
        most = maximum(group, scene).value
        points = most if grit.points is None else min(grit.points, most)
        return (
            Share.model_construct(
                members=tuple(each.id for each in tracked(group, scene)), points=points, ceiling=most
            ),
        )

    return scene.remembered(("horror.shares", group.id), work_out) if scene.find(group.id) is group else work_out()


def share_index(document: Document, scene: Scene) -> int:
    """Of the pool that a character draws on."""
    found = shares(scene.group_of(document), scene)
    return next((index for index, share in enumerate(found) if document.id in share.members), 0)


def share_of(document: Document, scene: Scene) -> Share:
    return shares(scene.group_of(document), scene)[share_index(document, scene)]


def change_grit(document: D, scene: Scene, **changes: object) -> D:
    """Changes the pool of the document's group, which may be the document itself."""
    group = scene.group_of(document)
    changed = group.with_addon(group.addon(Grit).but(**changes))
    if changed.id == document.id:
        return cast(D, changed)
    scene.put(changed)
    return document


def set_points(document: D, scene: Scene, points: int, index: int | None = None) -> D:
    """Within 0 and the ceiling. As an action, this is a correction."""
    index = share_index(document, scene) if index is None else index
    group = scene.group_of(document)
    found = shares(group, scene)
    points = min(max(0, points), found[index].ceiling)
    if group.addon(Grit).shares:
        return change_grit(document, scene, shares=replaced(found, index, found[index].but(points=points)))
    return change_grit(document, scene, points=points)


def set_maximum(document: D, scene: Scene, most: int | None) -> D:
    """For a table whose party is not all in the library. None goes back to what the members give."""
    if most is not None and not 1 <= most <= MAX_POOL:
        raise Refusal(tr("The pool's maximum must be from 1 to {most}.", most=MAX_POOL))
    if scene.group_of(document).addon(Grit).shares:
        raise Refusal(tr("Reunite the party first."))
    share = share_of(document, scene)
    return change_grit(document, scene, maximum=most, points=None if share.points == share.ceiling else share.points)


def within_maximum(group: D, scene: Scene) -> D:
    """After the maximum has fallen, so that its rising again gives no Grit back."""
    grit = group.addon(Grit)
    if grit.shares or not grit.points or grit.points <= maximum(group, scene).value:
        return group
    return set_points(group, scene, grit.points)


def require_grit(character: Character, scene: Scene, cost: int) -> None:
    group = scene.group_of(character)
    if group.addon(Grit).locked:
        raise Refusal(tr("Grit is locked between the attack roll and the damage roll."))
    if (points := share_of(character, scene).points) < cost:
        if group.addon(Grit).shares:
            raise Refusal(tr("That costs {cost} Grit, and their group's pool has {points}.", cost=cost, points=points))
        raise Refusal(tr("That costs {cost} Grit, and the pool has {points}.", cost=cost, points=points))


def restore(document: D, scene: Scene, amount: int, source: str, index: int | None = None) -> D:
    index = share_index(document, scene) if index is None else index
    share = shares(scene.group_of(document), scene)[index]
    if share.points >= share.ceiling:
        raise Refusal(tr("The pool is full."))
    scene.report(source)
    state = PoolState(share.points, share.ceiling, locked=False)
    refill(PlayContext(scene), state, amount)
    return set_points(document, scene, state.points, index)


def heal(document: D, scene: Scene, tier: str, index: int | None = None) -> D:
    return restore(document, scene, scene.rules(document)[tables.HEALING[tier]], shown(tier), index)


def story_beat(document: D, scene: Scene, index: int | None = None) -> D:
    index = share_index(document, scene) if index is None else index
    share = shares(scene.group_of(document), scene)[index]
    room = share.ceiling - share.points
    amount = scene.ask_amount(tr("How much Grit does the story beat give back?"), 1, room, room) if room else 0
    return restore(document, scene, amount, tr("A story beat"), index)


def fill(document: D, scene: Scene) -> D:
    found: Sequence[Share] = shares(scene.group_of(document), scene)
    for index, share in enumerate(found):
        document = set_points(document, scene, share.ceiling, index)
    scene.say(tr("The pool is full: {points} Grit.", points=listed(str(share.ceiling) for share in found)), tone="good")
    return document


def set_locked(document: D, scene: Scene, locked: bool) -> D:
    return change_grit(document, scene, locked=locked)


def unlock(document: D, scene: Scene) -> D:
    return set_locked(document, scene, False) if scene.group_of(document).addon(Grit).locked else document


def call_smoke(document: D, scene: Scene) -> D:
    if scene.group_of(document).addon(Grit).smoking:
        raise Refusal(tr("It has been called already."))
    scene.report(tr("Smoke 'em if you got 'em"))
    scene.say(tr("The pool fills when this scene ends."), tone="good")
    return change_grit(document, scene, smoking=True)


def end_scene(document: D, scene: Scene) -> D:
    if not scene.group_of(document).addon(Grit).smoking:
        raise Refusal(tr("Nobody has called Smoke 'em if you got 'em."))
    scene.report(tr("The scene ends"))
    return fill(change_grit(document, scene, smoking=False), scene)
