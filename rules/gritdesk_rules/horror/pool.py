"""The pool of Grit: its size, who can draw on it, and what fills it."""

from collections.abc import Sequence
from typing import TypeVar

from gritdesk_rules.core.documents import Character, Document
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.model import replaced
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.working import Derived, total
from gritdesk_rules.horror import tables
from gritdesk_rules.horror.character import Grit, Share, has_track

D = TypeVar("D", bound=Document)


def tracked(group: Document, scene: Scene) -> list[Character]:
    return [each for each in scene.members(group) if has_track(each)]


def contribution(character: Character, group: Document, scene: Scene) -> int:
    return scene.rules(group)[tables.CONTRIBUTION] + character.level


def maximum(group: Document, scene: Scene) -> Derived:
    rules = scene.rules(group)
    parts = [(each.title, rules[tables.CONTRIBUTION] + each.level) for each in tracked(group, scene)]
    added, least = total(*parts or [("Nobody", 0)]), rules[tables.MIN_POOL]
    return added if added.value >= least else Derived(least, f"{added.working}, raised to the minimum of {least}")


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
    changed = scene.put(group.with_addon(group.addon(Grit).but(**changes)))
    return scene.latest(document) if changed.id == document.id else document


def set_points(document: D, scene: Scene, points: int, index: int | None = None) -> D:
    """Within 0 and the ceiling. As an action, this is a correction."""
    index = share_index(document, scene) if index is None else index
    group = scene.group_of(document)
    found = shares(group, scene)
    points = min(max(0, points), found[index].ceiling)
    if group.addon(Grit).shares:
        return change_grit(document, scene, shares=replaced(found, index, found[index].but(points=points)))
    return change_grit(document, scene, points=points)


def require_grit(character: Character, scene: Scene, cost: int) -> None:
    group = scene.group_of(character)
    if group.addon(Grit).locked:
        raise Refusal("Grit is locked between the attack roll and the damage roll.")
    if (points := share_of(character, scene).points) < cost:
        whose = "their group's pool" if group.addon(Grit).shares else "the pool"
        raise Refusal(f"That costs {cost} Grit, and {whose} has {points}.")


def pay(character: D, scene: Scene, cost: int) -> D:
    points = share_of(character, scene).points
    scene.say(f"Grit {points} − {cost} = {points - cost}.")
    return set_points(character, scene, points - cost)


def restore(document: D, scene: Scene, amount: int, source: str, index: int | None = None) -> D:
    index = share_index(document, scene) if index is None else index
    share = shares(scene.group_of(document), scene)[index]
    if share.points >= share.ceiling:
        raise Refusal("The pool is full.")
    scene.report(source)
    return add_points(document, scene, amount, index)


def add_points(document: D, scene: Scene, amount: int, index: int) -> D:
    share = shares(scene.group_of(document), scene)[index]
    over = max(0, share.points + amount - share.ceiling)
    lost = f"; {over} over the maximum is lost" if over else ""
    scene.say(f"Grit {share.points} + {amount} → {share.points + amount - over} of {share.ceiling}{lost}.", tone="good")
    return set_points(document, scene, share.points + amount, index)


def heal(document: D, scene: Scene, tier: str, index: int | None = None) -> D:
    return restore(document, scene, scene.rules(document)[tables.HEALING[tier]], tier, index)


def story_beat(document: D, scene: Scene, index: int | None = None) -> D:
    index = share_index(document, scene) if index is None else index
    share = shares(scene.group_of(document), scene)[index]
    room = share.ceiling - share.points
    amount = scene.ask_amount("How much Grit does the story beat give back?", 1, room, room) if room else 0
    return restore(document, scene, amount, "A story beat", index)


def fill(document: D, scene: Scene) -> D:
    found: Sequence[Share] = shares(scene.group_of(document), scene)
    for index, share in enumerate(found):
        document = set_points(document, scene, share.ceiling, index)
    scene.say(f"The pool is full: {' and '.join(str(share.ceiling) for share in found)} Grit.", tone="good")
    return document


def set_locked(document: D, scene: Scene, locked: bool) -> D:
    return change_grit(document, scene, locked=locked)


def call_smoke(document: D, scene: Scene) -> D:
    if scene.group_of(document).addon(Grit).smoking:
        raise Refusal("It has been called already.")
    scene.report("Smoke 'em if you got 'em")
    scene.say("The pool fills when this scene ends.", tone="good")
    return change_grit(document, scene, smoking=True)


def end_scene(document: D, scene: Scene) -> D:
    if not scene.group_of(document).addon(Grit).smoking:
        raise Refusal("Nobody has called Smoke 'em if you got 'em.")
    scene.report("The scene ends")
    return fill(change_grit(document, scene, smoking=False), scene)
