"""HEA and GRT as they are stored. When a maximum changes, the points lost stay as they were."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores.book_conditions import QUICKSCATTER
from gritdesk_rules.games.scores.character import MAX_POINTS, ScoresCharacter
from gritdesk_rules.games.scores.stats import Stats, stats_of
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived


def shifted_hea(hea: int, change: int) -> int:
    """After the maximum has changed, which neither fells anyone nor revives them."""
    return max(1, hea + change) if hea else 0


def shifted_grt(grt: int, change: int, is_prone: bool) -> int:
    """After the maximum has changed, which neither kills the prone nor raises the dead."""
    if not is_prone:
        return max(0, grt + change)
    return max(1, grt + change) if grt else 0


def max_hea(who: ScoresCharacter, rules: Ruleset) -> Derived:
    return stats_of(who, rules).max_hea(who.scars)


def _drained(who: ScoresCharacter) -> int:
    return sum(each.x for each in who.conditions if each.on and each.entry and each.name == QUICKSCATTER.name)


def max_grt(who: ScoresCharacter, rules: Ruleset) -> Derived:
    return stats_of(who, rules).max_grt(_drained(who))


def hea_under(who: ScoresCharacter, stats: Stats) -> int:
    most = max(1, stats.full_hea - who.scars)
    if who.hea is None:
        return most
    return who.hea if who.hea_of is None else shifted_hea(who.hea, most - who.hea_of)


def grt_under(who: ScoresCharacter, stats: Stats) -> int:
    """Quickscatter limits recovery and takes none of the GRT that they have, so it shifts nothing."""
    if who.grt is None:
        return max(0, stats.full_grt - _drained(who))
    return who.grt if who.grt_of is None else shifted_grt(who.grt, stats.full_grt - who.grt_of, who.hea == 0)


def hea(who: ScoresCharacter, rules: Ruleset) -> int:
    return hea_under(who, stats_of(who, rules))


def grt(who: ScoresCharacter, rules: Ruleset) -> int:
    return grt_under(who, stats_of(who, rules))


def with_grt(who: ScoresCharacter, rules: Ruleset, points: int) -> ScoresCharacter:
    return who.but(grt=min(max(0, points), MAX_POINTS), grt_of=stats_of(who, rules).full_grt)


def with_hea(who: ScoresCharacter, rules: Ruleset, points: int) -> ScoresCharacter:
    if points <= 0 and who.grt is not None:
        who = with_grt(who, rules, grt(who, rules))  # what is stored now decides whether they are dead
    return who.but(hea=min(max(0, points), MAX_POINTS), hea_of=max_hea(who, rules).value)


def with_losses_kept(who: ScoresCharacter, before: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """Older files do not say what the maxima were, so they are noted the first time that one changes."""
    old_rules = scene.rules(before)
    rules = scene.rules(who)
    if who.hea_of is None and who.hea is not None and who.hea == before.hea:
        old = max_hea(before, old_rules).value
        who = who if old == max_hea(who, rules).value else who.but(hea_of=old)
    if who.grt_of is None and who.grt is not None and who.grt == before.grt:
        old = stats_of(before, old_rules).full_grt
        who = who if old == stats_of(who, rules).full_grt else who.but(grt_of=old)
    return who
