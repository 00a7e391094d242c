"""The rules page: enough to play from paper, with the numbers that are in force."""

from collections.abc import Iterator
from itertools import starmap

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.games.dicepool import stats, tables
from gritdesk_rules.games.dicepool.attributes import character_pool, pool_text
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat.maneuvers import priced
from gritdesk_rules.games.dicepool.combat.play import Rest, recovery
from gritdesk_rules.games.dicepool.combat.rolling import threshold
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.games.dicepool.wording import (
    aim_text,
    brace_text,
    charge_text,
    feint_text,
    push_text,
    rush_text,
    style_of,
)
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Section, Term
from gritdesk_rules.sheet.sections import hit_scale, rules_section
from gritdesk_rules.text.language import shown, tr, trn
from gritdesk_rules.text.words import listed


def rules_sections(hero: DicepoolCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(hero)
    on_track = drop_in_of(hero, scene) is not None
    yield rules_section("rolling", tr("Rolling"), *_rolling(rules))
    yield rules_section("fighting", tr("An exchange"), *_exchange(hero, rules, on_track))
    yield rules_section("actions", tr("Actions"), *_actions(hero, scene, rules))
    yield rules_section("exhaustion", tr("Tiring and resting"), *_exhaustion(hero, rules, on_track))
    if rules[tables.ROLL_FUMBLES]:
        results = (Term(str(face), shown(rules[rule]), rare=True) for face, rule in tables.FUMBLES.items())
        title = tr("Fumbles, on a d6{source}", source=rules.tag(*tables.FUMBLES.values()))
        yield rules_section("fumbles", title, *results)
    known = (each for each, rank in known_techniques(hero) if rank >= 2)
    if maneuvers := {priced(each): shown(each.effect) for technique in known for each in technique.maneuvers}:
        yield rules_section("maneuvers", tr("Your maneuvers"), *starmap(Term, maneuvers.items()))
    yield from hit_scale(hero, scene, tables.HIT_SCALE)


def _pool_steps(rules: Ruleset) -> str:
    starts: dict[int, int] = {}
    for total in range(2, 2 * rules[tables.CAP] + 1):
        starts.setdefault(character_pool(total, rules), total)
    return listed(tr("{pool} from {sum}", pool=pool_text(dice), sum=total) for dice, total in starts.items())


def _rolling(rules: Ruleset) -> Iterator[Term]:
    yield Term(tr("Pool"), tr("Add two attributes. The sum gives {steps}.", steps=_pool_steps(rules)))
    yield Term(
        tr("Net"),
        tr(
            "Roll the pool, less one die for each exhaustion. Count the dice of {least} or more, then take away one "
            "for every 1.",
            least=threshold(rules),
        ),
    )
    yield Term(tr("Fumble"), tr("When the dice alone come to less than zero, something also goes wrong."))
    yield Term(
        tr("Outside combat"),
        tr("Agree on any two attributes. Your net must reach the GM's number, or beat that of someone who resists."),
    )


def _exchange(hero: DicepoolCharacter, rules: Ruleset, on_track: bool) -> Iterator[Term]:
    yield Term(
        tr("Approach"),
        tr("Both fighters pick a pair that they may use, and roll. The higher net hits, even the defender's."),
    )
    excess = tr(
        "Take the winning margin, and add the weapon's bonus. Armor stops an excess up to what it blocks, and "
        "takes its DR off a greater one. If 1 is left, the winner gains a token. If more, the loser takes one "
        "less than that as exhaustion."
    )
    diverted = tr("What you would take goes to the horror track instead.") if on_track else ""
    yield Term(tr("Excess"), f"{excess} {diverted}".strip())
    token = tr("It adds 1 success to your next attack on that opponent. You can hold one against each opponent.")
    yield Term(tr("Advantage token"), token)
    armor = tr("Armor rolls its die when an excess passes its block.")
    if rules[tables.WEAR_FROM_3]:
        armor = tr("Armor rolls its die when an excess of 3 or more passes its block.")
    weapon = tr(
        "A weapon rolls its die when it hits armor with a larger one. On {most} or less, cross that die off and use "
        "the next.",
        most=rules[tables.WEARS_ON],
    )
    yield Term(tr("Wear"), f"{armor} {weapon}")
    best = max((rank for _, rank in known_techniques(hero)), default=0)
    yield Term(
        tr("Techniques"),
        tr(
            "Use one in a roll. From rank 2 you may spend margin on maneuvers before the weapon counts: {disarm} to "
            "disarm, {push} to push back.",
            disarm=rules[tables.DISARM],
            push=rules[tables.PUSH_BACK],
        ),
    )
    mastery = tr("At rank 3 you may cancel one rolled 1 in a fight.")
    if rules[tables.TIE_TOKEN]:
        mastery = tr(
            "At rank 3 you may cancel one rolled 1 in a fight. On any other roll, a tie gives you a token{source}.",
            source=rules.tag(tables.TIE_TOKEN),
        )
    yield Term(tr("Insurance"), mastery, rare=best < tables.MAX_RANK)


def _actions(hero: DicepoolCharacter, scene: Scene, rules: Ruleset) -> Iterator[Term]:
    yield Term(
        tr("Turn"),
        trn(
            "You have {count} action, and then say who goes next. An attack takes one.",
            "You have {count} actions, and then say who goes next. An attack takes one.",
            rules[tables.ACTIONS],
        ),
    )
    yield Term(tr("Feint"), feint_text(rules))
    for approach in stats.approaches(hero, rules):
        if approach.tier == 1 and (style := style_of(scene, approach.pair)) and style.after_feint:
            text = tr("After a Feint won with this style: {benefit}.", benefit=shown(style.after_feint))
            yield Term(style.shown_name, text)
    yield Term(tr("Aim"), aim_text(rules), rare=True)
    yield Term(tr("Brace"), brace_text(rules), rare=True)
    yield Term(tr("Charge"), charge_text(rules), rare=True)
    yield Term(tr("Desperate Rush"), f"{tr('It takes two actions.')} {rush_text(rules)}", rare=True)
    outnumbered = tr(
        "Your pool loses {dice} for each attacker after the first{source}, you can only attack, and each further round "
        "costs {attrition} exhaustion. At most {most} can engage you.",
        dice=rules[tables.OUTNUMBERED],
        source=rules.tag(tables.OUTNUMBERED),
        attrition=rules[tables.ATTRITION],
        most=rules[tables.ATTACKER_CAP],
    )
    yield Term(tr("Outnumbered"), outnumbered, rare=True)


def _exhaustion(hero: DicepoolCharacter, rules: Ruleset, on_track: bool) -> Iterator[Term]:
    drop = tr("You drop when exhaustion reaches your best pool.")
    if on_track:
        drop = tr("Only what you choose to pay is exhaustion. You drop when that reaches your best pool.")
    yield Term(tr("Unconscious"), drop, tr("For you that is {limit}.", limit=stats.best_pool(hero, rules).value))
    yield Term(tr("Push"), push_text())
    yield Term(
        tr("Rest"),
        tr(
            "A brief pause removes {pause} exhaustion{pause_source}, a night {night}% of it{night_source}, and a short "
            "rest {short}% of your best pool, rounded up{short_source}.",
            pause=rules[tables.PAUSE],
            pause_source=rules.tag(tables.PAUSE),
            night=rules[tables.NIGHT_REST],
            night_source=rules.tag(tables.NIGHT_REST),
            short=rules[tables.SHORT_REST],
            short_source=rules.tag(tables.SHORT_REST),
        ),
        tr("Your short rest removes {amount}.", amount=recovery(hero, rules, Rest.SHORT).value),
    )
    yield Term(tr("Repair"), tr("With time and materials, gear returns to the die that it was made with."), rare=True)
