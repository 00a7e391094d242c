"""Hours and days: rest, sleeplessness, and conditions that run by the hour."""

from dataclasses import replace

from gritdesk_rules.actions import trackers
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_modifier
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import sources, stats, tables, wording
from gritdesk_rules.games.scores.book_conditions import ZANJPESTLE
from gritdesk_rules.games.scores.character import DAY, ScoresCharacter
from gritdesk_rules.games.scores.combat import conditions, harm, rolling
from gritdesk_rules.games.scores.targets import REST
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr, trn


def _require_quiet(who: ScoresCharacter, scene: Scene) -> None:
    harm.require_alive(who, scene)
    for each in who.afflictions:
        if each.condition.damage != "none" or (each.condition.name == ZANJPESTLE.name and each.left):
            names = {"name": who.title, "condition": conditions.label(each)}
            raise Refusal(tr("{name} has {condition}. Treat it, or end rounds until it is over.", **names))


def _let_pass(who: ScoresCharacter, scene: Scene, hours: int) -> ScoresCharacter:
    """What time does, asleep or awake."""
    going_on = []
    for each in who.afflictions:
        if each.condition.lasts == "until treated":
            going_on.append(each)
        elif each.condition.lasts == "hours" and each.left > hours:
            going_on.append(each.but(left=each.left - hours))
        else:
            conditions.say_ended(who, scene, each.condition)
    return conditions.without_round_bonuses(who).but(
        afflictions=tuple(going_on), numbed=max(0, who.numbed - hours), rest_in=max(0, who.rest_in - hours)
    )


def _sleepless(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    rules = scene.rules(who)
    if stats.is_comatose(who, rules):
        return who
    who = who.but(sleepless=who.sleepless + 1)
    used = stats.names(rules)
    if scores := {key: name for key, name in used.items() if key not in who.weary} or used:
        prompt = tr("{name} has not rested for a whole day. Which score drops a die?", name=who.title)
        key = list(scores)[scene.choose(prompt, list(scores.values()))]
        who = who.but(weary=(*who.weary, key))
        now = {"score": used[key], "die": stats.die_text(who, key)}
        text = trn(
            "{count} sleepless day: {score} is {die}.",
            "{count} sleepless days: {score} is {die}.",
            who.sleepless,
            **now,
        )
        scene.say(text, tone="warn")
    if stats.is_comatose(who, rules):
        scene.say(tr("{name} falls into a coma.", name=who.title), tone="bad")
    return who


def pass_hours(who: ScoresCharacter, scene: Scene, hours: int) -> ScoresCharacter:
    _require_quiet(who, scene)
    scene.report(trn("{name}: {count} hour later", "{name}: {count} hours later", hours, name=who.title))
    days, awake = divmod(who.awake + hours, DAY)
    who = _let_pass(who, scene, hours).but(awake=awake)
    for _ in range(days):
        who = _sleepless(who, scene)
    return who


def next_day(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """Until the next rest is due; or, for one who lets that go by, until the next sleepless day."""
    return pass_hours(who, scene, who.rest_in or DAY - who.awake)


def formula_text(rules: Ruleset) -> str:
    return wording.formula_text(rules[tables.REST_FORMULA], rules)


def rest_roll(who: ScoresCharacter, scene: Scene) -> Expression:
    rules = scene.rules(who)
    dice = stats.dice_of(who, rules, rules[tables.REST_FORMULA])
    return replace(dice, flat=dice.flat + sources.effects(who).bonus(REST) + drop_in_modifier(who, scene).value)


def clock_text(who: ScoresCharacter) -> str:
    if who.rest_in:
        return trn(
            "Rested. The next rest is due in {count} hour.",
            "Rested. The next rest is due in {count} hours.",
            who.rest_in,
        )
    return trn(
        "Can rest now, and loses a die after {count} more hour awake.",
        "Can rest now, and loses a die after {count} more hours awake.",
        DAY - who.awake,
    )


def rest(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """The 24 hours until the next run from its beginning."""
    _require_quiet(who, scene)
    if who.rest_in:
        raise Refusal(
            trn(
                "{name} has rested, and can rest again in {count} hour.",
                "{name} has rested, and can rest again in {count} hours.",
                who.rest_in,
                name=who.title,
            )
        )
    rules = scene.rules(who)
    dice = rest_roll(who, scene)
    scene.report(tr("{name} rests", name=who.title))
    unboosted = dice.flat
    if _hea_room(who, rules) > dice.lowest:  # otherwise a boost could only give back the GRT that it cost
        who, dice = rolling.boost_recovery(who, scene, dice, tr("{name} rests. Boost the roll?", name=who.title))
    rolled, faces = dice.roll(scene, tr("{name}: rest", name=who.title), key=f"{who.id}.rest")
    points = max(0, rolled)
    terms = (*sources.effects(who).terms(REST), (tr("boost"), dice.flat - unboosted))
    added = "".join(f" {amount:+} {name}" for name, amount in terms if amount)
    roll = {"formula": formula_text(rules) + added, "dice": dice, "points": points}
    scene.say(tr("{formula} is {dice}: {points} to share out.", **roll), faces)
    who = trackers.refill(_share_out(who.but(primed=()), scene, points), scene)
    weary = () if rules[tables.REST_RESTORES] else who.weary
    who = who.but(rest_in=DAY, awake=0, sleepless=0, weary=weary, unaided_wounds=0)
    return _let_pass(who, scene, rules[tables.REST_HOURS])


def _hea_room(who: ScoresCharacter, rules: Ruleset) -> int:
    return max(0, stats.max_hea(who, rules).value - stats.hea(who, rules))


def _share_out(who: ScoresCharacter, scene: Scene, points: int) -> ScoresCharacter:
    rules = scene.rules(who)
    grt_room = max(0, stats.max_grt(who, rules).value - stats.grt(who, rules))
    most = min(points, _hea_room(who, rules))
    prompt = tr("How many of the {points} go to HEA? The rest go to GRT.", points=points)
    to_hea = scene.ask_amount(prompt, min(most, max(0, points - grt_room)), most, most)
    return harm.regain(who, scene, to_hea, min(points - to_hea, grt_room))
