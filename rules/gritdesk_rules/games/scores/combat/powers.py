"""The basic powers that need no opponent, and a character's own powers."""

from functools import partial

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.combat.drop_in import drop_in_modifier
from gritdesk_rules.content.choices import in_force
from gritdesk_rules.games.scores import stats, tables, wording
from gritdesk_rules.games.scores.book_conditions import GRAPPLED
from gritdesk_rules.games.scores.character import Cover, Primed, ScoresCharacter
from gritdesk_rules.games.scores.combat import conditions, harm, rolling
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.games.scores.notation import chosen_range
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def convert(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    stats.require_conscious(who, scene)
    rules = scene.rules(who)
    cost = rules[tables.CONVERT_HEA]
    hea = stats.hea(who, rules)
    grt = stats.grt(who, rules)
    if hea < cost:
        raise Refusal(tr("Convert burns {cost} HEA, and {name} has {hea}.", cost=cost, name=who.title, hea=hea))
    who = harm.set_grt(stats.with_hea(who, rules, hea - cost), scene, grt + rules[tables.CONVERT_GRT])
    scene.report(tr("{name} converts", name=who.title))
    scene.say(f"{harm.pool_change((hea, hea - cost), (grt, stats.grt(who, rules)))}.", tone="warn")
    if state := stats.down(who, scene):
        scene.say(state.sentence(who.title), tone="bad")
    return who


def _require_free(who: ScoresCharacter, scene: Scene) -> None:
    stats.require_able(who, scene)
    if who.has(GRAPPLED):
        raise Refusal(tr("{name} is grappled.", name=who.title))


def run(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    _require_free(who, scene)
    if who.stance.running:
        raise Refusal(tr("{name} is already running this round.", name=who.title))
    scene.report(tr("{name} runs", name=who.title))
    bonus = scene.rules(who)[tables.RUN]
    scene.say(tr("As far as near range, with +{bonus} to dodge this round.", bonus=bonus), tone="good")
    return who.but(stance=who.stance.but(running=True), cover="none")


def parry(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    stats.require_able(who, scene)
    if who.stance.parrying:
        raise Refusal(tr("{name} is already parrying this round.", name=who.title))
    scene.report(tr("{name} parries", name=who.title))
    scene.say(tr("This round a failed dodge is rolled again, and each good one helps the next."), tone="good")
    return who.but(stance=who.stance.but(parrying=True))


def seek_cover(who: ScoresCharacter, scene: Scene, cover: Cover) -> ScoresCharacter:
    if cover != "none":
        _require_free(who, scene)
    if cover == "simple":
        scene.report(tr("{name} takes simple cover", name=who.title))
        scene.say(tr("Dodges have advantage; attacks have disadvantage."), tone="good")
    if cover == "deep":
        scene.report(tr("{name} takes deep cover", name=who.title))
        scene.say(tr("Dodges have advantage."), tone="good")
    return who.but(cover=cover)


def receive_aid(who: ScoresCharacter, scene: Scene) -> ScoresCharacter:
    harm.require_alive(who, scene)
    rules = scene.rules(who)
    if stats.is_prone(who, rules):
        raise Refusal(tr("{name} is prone, and needs a professional or a rest.", name=who.title))
    ended = [each for each in who.afflictions if each.condition.first_aid]
    if not who.unaided_wounds and not ended:
        raise Refusal(
            tr("Aid is given once for each wound, and {name} has none that is still unaided.", name=who.title)
        )
    scene.report(tr("{name} is given aid", name=who.title))
    for each in ended:
        conditions.say_ended(who, scene, each.condition)
    who = who.but(afflictions=tuple(each for each in who.afflictions if each not in ended))
    if not who.unaided_wounds:
        return who
    return harm.bandage(who.but(unaided_wounds=who.unaided_wounds - 1), scene, rules[tables.AID])


def give_aid(who: ScoresCharacter, scene: Scene, patient: str) -> ScoresCharacter:
    stats.require_able(who, scene)
    scene.put(receive_aid(scene.get(patient, ScoresCharacter), scene))
    return scene.latest(who)


def use_power(who: ScoresCharacter, scene: Scene, power: Power, patient: str = "") -> ScoresCharacter:
    """What it restores goes to the patient, a member of the party, or else to its user."""
    if power.always_on:
        raise Refusal(tr("{power} is always on.", power=power.shown_name))
    stats.require_able(who, scene)
    if stats.grt(who, scene.rules(who)) == 0:
        raise Refusal(tr("{name} is exhausted, and can use no special power.", name=who.title))
    other = scene.get(patient, ScoresCharacter) if power.restores and patient not in ("", who.id) else None
    if other:
        harm.require_alive(other, scene)
    scene.report(tr("{name} uses {power}", name=who.title, power=power.shown_name))
    cost = _cost(who, scene, power)
    who = _primed(rolling.burn(who, scene, cost), power)
    scene.say(wording.entry_text(power, scene.rules(who)) or wording.power_kind(power), tone="good")
    if power.heals:
        who, amount = _restored(who, scene, power, power.heals, cost, "hea")
        who = _give(who, scene, other, partial(harm.mend, hea=amount, over_maximum=power.over_maximum))
    if power.energizes:
        who, amount = _restored(who, scene, power, power.energizes, cost, "grt")
        who = _give(who, scene, other, partial(harm.regain, grt=amount, over_maximum=power.over_maximum))
    return who


def _cost(who: ScoresCharacter, scene: Scene, power: Power) -> int:
    """A rolled cost that comes out too high takes all the GRT there is, and the power still works."""
    if isinstance(power.cost, int):
        return power.cost
    if allowed := chosen_range(power.cost):
        prompt = tr("How much GRT does {name} burn on {power}?", name=who.title, power=power.shown_name)
        most = min(allowed[-1], rolling.require_grt(who, scene, allowed[0]))
        return scene.ask_amount(prompt, allowed[0], most, allowed[0])
    rules = scene.rules(who)
    dice = stats.dice_of(who, rules, power.cost)
    rolled, faces = dice.roll(scene, tr("The cost of {power}", power=power.shown_name), key=f"{who.id}.cost")
    scene.say(tr("It costs {dice}: {cost}", dice=dice, cost=rolled), faces)
    return min(max(0, rolled), stats.grt(who, rules))


def _primed(who: ScoresCharacter, power: Power) -> ScoresCharacter:
    """Using it again renews its changes, and does not double them."""
    given = [Primed(source=name, effect=effect, lasts=power.lasts) for name, effect in in_force(who, [power]).effects]
    return who.but(primed=(*(each for each in who.primed if each not in given), *given))


def end_power(who: ScoresCharacter, scene: Scene, source: str) -> ScoresCharacter:
    return who.but(primed=tuple(each for each in who.primed if each.source != source))


def _restored(
    who: ScoresCharacter, scene: Scene, power: Power, roll: str, burned: int, pool: str
) -> tuple[ScoresCharacter, int]:
    """Gives the power's user, who may have paid for a boost, and the amount."""
    dice = stats.dice_of(who, scene.rules(who), roll, burned)
    prompt = tr("{power} restores {dice} {pool}. Boost the roll?", power=power.shown_name, dice=dice, pool=pool.upper())
    who, dice = rolling.boost_recovery(who, scene, dice, prompt)
    rolled, faces = dice.roll(scene, power.shown_name, key=f"{who.id}.restore.{pool}")
    scene.say(f"{dice}: {rolled}", faces)
    return who, rolled + drop_in_modifier(who, scene).value if faces else rolled


def _give(
    who: ScoresCharacter, scene: Scene, other: ScoresCharacter | None, restore: Action[ScoresCharacter]
) -> ScoresCharacter:
    if not other:
        return restore(who, scene)
    scene.put(who)
    scene.put(restore(scene.latest(other), scene))
    return scene.latest(who)
