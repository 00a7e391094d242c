"""Splitting the party, and bringing it together again."""

from collections.abc import Sequence

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import Grit, Share, has_track
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed

Groups = Sequence[Sequence[str]]


def divide(amount: int, weights: Sequence[int]) -> list[int]:
    """All round down; what is left goes one each to the largest weights that had a fraction, the first on a tie."""
    weights = weights if any(weights) else [1] * len(weights)
    parts = [divmod(amount * weight, sum(weights)) for weight in weights]
    with_fraction = sorted((i for i, (_, rest) in enumerate(parts) if rest), key=lambda i: -weights[i])
    lucky = with_fraction[: amount - sum(whole for whole, _ in parts)]
    return [whole + (index in lucky) for index, (whole, _) in enumerate(parts)]


def names(members: Sequence[str], scene: Scene) -> str:
    return listed(found.title for each in members if (found := scene.find(each))) or tr("Nobody")


def share_text(share: Share, scene: Scene) -> str:
    return tr(
        "{names}: {points} of {most} Grit.", names=names(share.members, scene), points=share.points, most=share.ceiling
    )


def change_text(before: Grit, after: Grit, scene: Scene) -> str:
    """For a recap: that the party split or came together, or nothing."""
    if len(after.shares) > len(before.shares):
        groups = " / ".join(names(share.members, scene) for share in after.shares)
        return tr("The party was forced apart: {groups}.", groups=groups)
    if len(after.apart) > len(before.apart):
        return tr("The party split up: {groups}.", groups=" / ".join(names(each, scene) for each in after.apart))
    if (before.shares or before.apart) and not (after.shares or after.apart):
        return tr("The party came together again.")
    return ""


def _sum_text(parts: Sequence[Share], points: int, most: int) -> str:
    added = " + ".join(str(share.points) for share in parts)
    return tr("Grit {sum} → {points} of {most}.", sum=added, points=points, most=most)


def _filled(groups: Groups) -> list[tuple[str, ...]]:
    if len(filled := [tuple(group) for group in groups if group]) < 2:
        raise Refusal(tr("Put the members into two groups or more."))
    return filled


def division(party: Party, scene: Scene, groups: Groups) -> tuple[int, list[Share]]:
    """Which pool these groups would split, and the pools that they would get."""
    filled = _filled(groups)
    present = pool.shares(party, scene)
    everyone = sorted(each for group in filled for each in group)
    index = next((at for at, share in enumerate(present) if sorted(share.members) == everyone), None)
    if index is None:
        raise Refusal(tr("Everyone who shares one pool must be in exactly one of the groups."))
    weights = [sum(pool.contribution(scene.get(each, Character), party, scene) for each in group) for group in filled]
    points = divide(present[index].points, weights)
    ceilings = divide(present[index].ceiling, weights)
    parts = zip(filled, points, ceilings, strict=True)
    return index, [Share(members=group, points=has, ceiling=max(has, most)) for group, has, most in parts]


def split_by_force(party: Party, scene: Scene, groups: Groups) -> Party:
    index, parts = division(party, scene, groups)
    present = pool.shares(party, scene)
    grit = party.addon(Grit)
    scene.report(tr("The party is forced apart"))
    for part in parts:
        scene.say(share_text(part, scene), tone="warn")
    most = grit.maximum_at_split if grit.shares else present[0].ceiling
    shares = (*present[:index], *parts, *present[index + 1 :])
    return pool.change_grit(party, scene, shares=shares, maximum_at_split=most, apart=())


def split_by_choice(party: Party, scene: Scene, groups: Groups) -> Party:
    filled = _filled(groups)
    scene.report(tr("The party splits up by choice"))
    scene.say(tr("{groups}. They still share their pool.", groups=" / ".join(names(each, scene) for each in filled)))
    return pool.change_grit(party, scene, apart=tuple(filled))


def join(party: Party, scene: Scene, first: int, second: int) -> Party:
    """Two of several groups meet."""
    present = list(pool.shares(party, scene))
    most = party.addon(Grit).maximum_at_split
    if first == second or max(first, second) >= len(present):
        raise Refusal(tr("Pick two different groups."))
    if sum(bool(share.members) for share in present) <= 2:
        return reunite(party, scene)
    one = present[first]
    other = present[second]
    ceiling = min(one.ceiling + other.ceiling, most)
    joined = Share(members=one.members + other.members, points=min(one.points + other.points, ceiling), ceiling=ceiling)
    scene.report(tr("Two groups meet"))
    scene.say(_sum_text((one, other), joined.points, ceiling), tone="good")
    shares = tuple(joined if at == first else share for at, share in enumerate(present) if at != second)
    return pool.change_grit(party, scene, shares=shares)


def reunite(party: Party, scene: Scene) -> Party:
    grit = party.addon(Grit)
    if not grit.shares and not grit.apart:
        raise Refusal(tr("The party is together."))
    scene.report(tr("The party is together again"))
    if not grit.shares:
        return pool.change_grit(party, scene, apart=())
    most = pool.maximum(party, scene).value
    points = min(sum(share.points for share in grit.shares), most)
    scene.say(_sum_text(grit.shares, points, most), tone="good")
    return pool.change_grit(party, scene, points=points, shares=(), apart=(), maximum_at_split=0)


def hand_over(party: Party, scene: Scene, old: Character, new: Character) -> Party:
    """A replacement joins the old member's group. If they give more or less Grit, the ceilings are divided again."""
    if Grit.key not in party.addons:
        return party

    def swapped(members: Sequence[str]) -> tuple[str, ...]:
        return tuple(new.id if each == old.id else each for each in members)

    grit = party.addon(Grit)
    shares = tuple(share.but(members=swapped(share.members)) for share in grit.shares)
    grit = grit.but(shares=shares, apart=tuple(map(swapped, grit.apart)))
    if shares and _gives([old], party, scene) != _gives([new], party, scene):
        most = pool.maximum(party, scene).value
        weights = [_gives([scene.get(each, Character) for each in share.members], party, scene) for share in shares]
        ceilings = zip(shares, divide(most, weights), strict=True)
        shares = tuple(share.but(ceiling=max(share.points, ceiling)) for share, ceiling in ceilings)
        grit = grit.but(shares=shares, maximum_at_split=most)
    return party.with_addon(grit)


def _gives(members: Sequence[Character], party: Party, scene: Scene) -> int:
    return sum(pool.contribution(each, party, scene) for each in members if has_track(each))


def mend(party: Party, scene: Scene) -> Party:
    """After members came or went. A newcomer joins the first group; an emptied group's Grit returns at reunion."""
    grit = party.addon(Grit)
    members = [each.id for each in pool.tracked(party, scene)]
    apart = [group for group in _regrouped(grit.apart, members) if group]
    groups = _regrouped([share.members for share in grit.shares], members)
    mended = grit.but(
        apart=tuple(apart) if len(apart) > 1 else (),
        shares=tuple(share.but(members=group) for share, group in zip(grit.shares, groups, strict=True)),
    )
    party = party if mended == grit else party.with_addon(mended)
    return reunite(party, scene) if grit.shares and sum(map(bool, groups)) < 2 else party


def _regrouped(groups: Groups, members: list[str]) -> list[tuple[str, ...]]:
    homes = {each: index for index, group in enumerate(groups) for each in group if each in members}
    first = min(homes.values(), default=0)
    return [tuple(each for each in members if homes.get(each, first) == index) for index in range(len(groups))]
