"""Hours and days: rest, sleeplessness, and conditions that run by the hour."""

from dataclasses import replace

from gritdesk_rules.actions import abilities, trackers
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context
from gritdesk_rules.dice.expression import Expression
from gritdesk_rules.games.scores import stats, tables, wording
from gritdesk_rules.games.scores.book_conditions import ZANJPESTLE
from gritdesk_rules.games.scores.character import DAY, ScoresCharacter
from gritdesk_rules.games.scores.combat.fighters import played, view_of
from gritdesk_rules.games.scores.combat.rules import conditions, harm, rolls
from gritdesk_rules.games.scores.combat.throws import sum_of
from gritdesk_rules.games.scores.state import Fighter
from gritdesk_rules.games.scores.targets import HEA, REST
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr, trn


def _require_quiet(who: ScoresCharacter, scene: Scene) -> None:
    view_of(who, scene).require_alive()
    for row in who.conditions:
        condition = row.condition
        if row.on and condition and (condition.damage != "none" or condition.name == ZANJPESTLE.name):
            names = {"name": who.title, "condition": row.label}
            raise Refusal(tr("{name} has {condition}. Treat it, or end rounds until it is over.", **names))


def _let_pass(context: Context, fighter: Fighter, hours: int) -> None:
    """What time does, asleep or awake."""
    conditions.end_round_bonuses(fighter)
    for each in list(fighter.ongoing):
        if each.lasts == "hours" and each.left > hours:
            each.left -= hours
        elif each.lasts in ("rounds", "hours", "this fight"):
            conditions.end(context, fighter, each)
    fighter.numbed = max(0, fighter.numbed - hours)


def _later(who: ScoresCharacter, scene: Scene, hours: int) -> ScoresCharacter:
    return played(who, scene, _let_pass, hours).but(rest_in=max(0, who.rest_in - hours))


def _sleepless(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    rules = scene.rules(who)
    if who.sleepless >= rules[tables.COMA]:
        return who
    who = who.but(sleepless=who.sleepless + 1)
    used = stats.names(rules)
    if scores := {key: name for key, name in used.items() if key not in who.weary} or used:
        prompt = tr("{name} has not rested for a whole day. Which score drops a die?", name=who.title)
        key = list(scores)[scene.choose(prompt, list(scores.values()))]
        who = who.but(weary=(*who.weary, key))
        now = {"score": used[key], "die": stats.stats_of(who, rules).die_text(key)}
        text = trn(
            "{count} sleepless day: {score} is {die}.",
            "{count} sleepless days: {score} is {die}.",
            who.sleepless,
            **now,
        )
        scene.say(text, tone="warn")
    if who.sleepless >= rules[tables.COMA]:
        scene.say(tr("{name} falls into a coma.", name=who.title), tone="bad")
    return who


def pass_hours(who: ScoresCharacter, scene: Scene, hours: int) -> ScoresCharacter:
    _require_quiet(who, scene)
    scene.report(trn("{name}: {count} hour later", "{name}: {count} hours later", hours, name=who.title))
    days, awake = divmod(who.awake + hours, DAY)
    who = _later(who, scene, hours).but(awake=awake)
    for _ in range(days):
        who = _sleepless(who, scene)
    return who


def next_day(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    """Until the next rest is due; or, for one who lets that go by, until the next sleepless day."""
    return pass_hours(who, scene, who.rest_in or DAY - who.awake)


def formula_text(rules: Ruleset) -> str:
    return wording.formula_text(rules[tables.REST_FORMULA], rules)


def rest_roll(fighter: Fighter) -> Expression:
    now = fighter.stats
    replaced = now.effects.set_value(REST)
    dice = Expression((), replaced[1]) if replaced else now.dice_of(now.rules[tables.REST_FORMULA])
    if extra := sum_of(tuple(now.effects.roll_dice([REST]))):
        dice = dice.plus(extra)
    return replace(dice, flat=dice.flat + now.effects.bonus(REST) + (fighter.track.modifier if fighter.track else 0))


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
    scene.report(tr("{name} rests", name=who.title))
    who = played(who, scene, _recover, scene)
    who = abilities.restore_uses(trackers.refill(who, scene), scene)
    weary = () if rules[tables.REST_RESTORES] else who.weary
    who = who.but(rest_in=DAY, awake=0, sleepless=0, weary=weary, unaided_wounds=0)
    return _later(who, scene, rules[tables.REST_HOURS])


def _recover(context: Context, fighter: Fighter, scene: Scene) -> None:
    dice = rest_roll(fighter)
    unboosted = dice.flat
    room = fighter.max_hea - fighter.hea
    if room > dice.lowest:  # otherwise a boost could only give back the GRT that it cost
        dice = rolls.boost_recovery(context, fighter, dice, None, HEA, room)
    prompt = tr("{name}: rest", name=fighter.title)
    rolled, faces = dice.roll(scene, prompt, key=f"{fighter.id}.rest")
    points = max(0, rolled)
    terms = (*fighter.stats.effects.terms(REST), (tr("boost"), dice.flat - unboosted))
    added = "".join(f" {amount:+} {name}" for name, amount in terms if amount)
    roll = {"formula": formula_text(fighter.stats.rules) + added, "dice": dice, "points": points}
    scene.say(tr("{formula} is {dice}: {points} to share out.", **roll), faces)
    rolls.use_up(fighter, (REST,))
    fighter.ongoing = [each for each in fighter.ongoing if not each.row.from_power]
    fighter.refresh()
    _share_out(context, fighter, scene, points)


def _share_out(context: Context, fighter: Fighter, scene: Scene, points: int) -> None:
    grt_room = max(0, fighter.max_grt - fighter.grt)
    most = min(points, max(0, fighter.max_hea - fighter.hea))
    prompt = tr("How many of the {points} go to HEA? The rest go to GRT.", points=points)
    to_hea = scene.ask_amount(prompt, min(most, max(0, points - grt_room)), most, most)
    harm.regain(context, fighter, to_hea, min(points - to_hea, grt_room))
