"""Losing and regaining pool: damage, death, healing and revival."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import (
    attack_missed,
    divert_first_aid,
    divert_healing,
    divert_hit,
    drop_in_of,
    harm_marked,
)
from gritdesk_rules.games.scores import stats, tables
from gritdesk_rules.games.scores.character import MAX_POINTS, ScoresCharacter
from gritdesk_rules.games.scores.combat import rolling
from gritdesk_rules.games.scores.stats import Down
from gritdesk_rules.games.scores.targets import DR, GRT, HEA
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr


def require_alive(who: ScoresCharacter, scene: Scene) -> None:
    if stats.is_dead(who, scene):
        raise Refusal(Down.DEAD.sentence(who.title))


def set_hea(who: ScoresCharacter, scene: Scene, points: int) -> ScoresCharacter:
    """A correction: it leaves no scar, and takes back a death."""
    return stats.with_hea(who, scene.rules(who), points).but(slain=who.slain and points <= 0)


def set_grt(who: ScoresCharacter, scene: Scene, points: int) -> ScoresCharacter:
    return stats.with_grt(who, scene.rules(who), points)


def pool_change(hea: tuple[int, int], grt: tuple[int, int]) -> str:
    """Each is before and after."""
    pools = ((HEA, *hea), (GRT, *grt))
    return ", ".join(f"{shown(name)} {before} → {after}" for name, before, after in pools if before != after)


def after_dr(amount: int, dr: int, scene: Scene) -> int:
    if dr:
        scene.say(tr("Damage {amount} − DR {dr} = {left}.", amount=amount, dr=dr, left=max(0, amount - dr)))
    return max(0, amount - dr)


def through_armor(who: ScoresCharacter, scene: Scene, amount: int) -> tuple[ScoresCharacter, int]:
    """DR that a power gave for the next roll goes on the next hit."""
    return rolling.use_up(who, [DR]), after_dr(amount, stats.dr(who).value, scene)


def wounded(who: ScoresCharacter, amount: int) -> ScoresCharacter:
    return who.but(unaided_wounds=min(who.unaided_wounds + 1, MAX_POINTS)) if amount > 0 else who


def wound(who: ScoresCharacter, scene: Scene, amount: int, surprise: bool = False) -> ScoresCharacter:
    """A hit that aid can treat. On the horror track, that is one which marked something."""
    after = lose(who, scene, amount, surprise)
    if amount <= 0:
        return attack_missed(after, scene)
    if drop_in_of(who, scene):
        return wounded(after, harm_marked(after, scene) - harm_marked(who, scene))
    return wounded(after, amount)


def bandage(who: ScoresCharacter, scene: Scene, hea: int) -> ScoresCharacter:
    return divert_first_aid(who, scene) or regain(who, scene, hea)


def lose(who: ScoresCharacter, scene: Scene, amount: int, surprise: bool = False) -> ScoresCharacter:
    """Damage that armor has already had its say on."""
    if amount <= 0:
        scene.say(tr("{name} takes no damage.", name=who.title), tone="warn")
        return who
    if diverted := divert_hit(who, scene, amount, tables.HIT_SCALE, surprise=surprise):
        return diverted
    rules = scene.rules(who)
    hea = stats.hea(who, rules)
    grt = stats.grt(who, rules)
    was_down = stats.down(who, scene)
    from_hea = 0 if stats.is_prone(who, rules) else min(hea, amount)
    from_grt = 0 if from_hea and rules[tables.STOP_AT_0] else min(grt, amount - from_hea)
    if stats.is_comatose(who, rules) and from_grt < amount:
        from_hea = min(hea, amount - from_grt)
    who = stats.with_hea(who, rules, hea - from_hea)
    if from_grt:
        who = stats.with_grt(who, rules, grt - from_grt)
    scene.say(f"{pool_change((hea, hea - from_hea), (grt, grt - from_grt))}.")
    outcome = tr("{name} takes {amount} damage.", name=who.title, amount=amount)
    if (state := stats.down(who, scene)) and state != was_down:
        outcome += f" {state.sentence(who.title)}"
    scene.say(outcome, tone="good" if who.fixed_pool else "bad")
    return who


def take_damage(who: ScoresCharacter, scene: Scene, amount: int, ignores_dr: bool = False) -> ScoresCharacter:
    require_alive(who, scene)
    scene.report(tr("Damage to {name}", name=who.title))
    if not ignores_dr:
        who, amount = through_armor(who, scene, amount)
    return wound(who, scene, amount)


def killing_blow(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    require_alive(who, scene)
    if not stats.is_prone(who, scene.rules(who)):
        raise Refusal(tr("A killing blow needs a prone target."))
    scene.report(tr("A killing blow on {name}", name=who.title))
    return kill(who, scene)


def kill(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """Under a drop-in only the track kills, so this is a Brutal hit."""
    if diverted := divert_hit(who, scene, scene.rules(who)[tables.HIT_SCALE.brutal], tables.HIT_SCALE):
        return diverted
    scene.say(tr("{name} dies.", name=who.title), tone="bad")
    return who.but(slain=True, hea=0)


def regain(
    who: ScoresCharacter, scene: Scene, hea: int = 0, grt: int = 0, over_maximum: bool = False
) -> ScoresCharacter:
    rules = scene.rules(who)
    had_hea = stats.hea(who, rules)
    had_grt = stats.grt(who, rules)
    if hea > 0 and had_hea == 0:
        who = _revived(who, scene)

    def raised(had: int, gain: int, most: int) -> int:
        return min(had + max(0, gain), MAX_POINTS if over_maximum else max(had, most))

    now_hea = raised(had_hea, hea, stats.max_hea(who, rules).value)
    now_grt = raised(had_grt, grt, stats.max_grt(who, rules).value)
    change = pool_change((had_hea, now_hea), (had_grt, now_grt))
    scene.say(f"{who.title}: {change}." if change else tr("{name} regains nothing.", name=who.title), tone="good")
    who = stats.with_hea(who, rules, now_hea) if hea > 0 else who
    return stats.with_grt(who, rules, now_grt) if grt > 0 else who


def _revived(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    rules = scene.rules(who)
    scores = {key: name for key, name in stats.names(rules).items() if key not in who.groggy}
    groggy = who.groggy
    scar = rules[tables.SCAR]
    if scores:
        prompt = tr(
            "{name} comes round, groggy. Which score has disadvantage until the adventure ends?", name=who.title
        )
        groggy = (*groggy, list(scores)[scene.choose(prompt, list(scores.values()))])
    scene.say(tr("{name} is revived, and loses {scar} maximum HEA for good.", name=who.title, scar=scar), tone="warn")
    return who.but(scars=who.scars + scar, groggy=groggy)


def mend(who: ScoresCharacter, scene: Scene, hea: int, over_maximum: bool = False) -> ScoresCharacter:
    """On the horror track it feeds the party's pool, unless their own HEA is spent."""
    diverted = None if who.hea == 0 else divert_healing(who, scene)
    return diverted or regain(who, scene, hea, over_maximum=over_maximum)


def heal(who: ScoresCharacter, scene: Scene, amount: int, over_maximum: bool = False) -> ScoresCharacter:
    """By a professional or a power, so it can revive."""
    require_alive(who, scene)
    scene.report(tr("{name} is healed", name=who.title))
    return mend(who, scene, amount, over_maximum)


def end_adventure(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    if not who.groggy:
        raise Refusal(tr("{name} is not groggy.", name=who.title))
    scene.report(tr("The adventure ends"))
    scene.say(tr("After time off, {name} is no longer groggy.", name=who.title), tone="good")
    return who.but(groggy=())


def fresh(who: ScoresCharacter) -> ScoresCharacter:
    """As at the start of an adventure. Scars stay."""
    passing = ("hea", "grt", "slain", "groggy", "unaided_wounds", "afflictions", "numbed", "weary", "sleepless")
    passing_too = ("hea_of", "grt_of", "awake", "rest_in", "primed", "cover", "stance", "initiative")
    fields = ScoresCharacter.model_fields
    return who.but(**{name: fields[name].get_default(call_default_factory=True) for name in (*passing, *passing_too)})
