"""The rules page: enough to play from paper, with the numbers that are in force."""

from collections.abc import Iterable, Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.scores import sources, stats, tables, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import rest, rolling
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.content import Condition, Tag
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Section, Term
from gritdesk_rules.sheet.sections import hit_scale, rules_section
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed


def rules_sections(who: ScoresCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(who)
    yield rules_section("checks", tr("Checks"), *_checks(rules))
    yield rules_section("fighting", tr("Fighting"), *_fighting(who, rules))
    suffered = (_condition(who, each.condition, each.x, rules) for each in who.conditions if each.condition)
    if terms := dict.fromkeys((*tag_terms(who, scene, sources.tags(who)), *suffered)):
        yield rules_section("conditions", tr("Conditions"), *terms)
    yield rules_section("powers", tr("Basic powers"), *_basic_powers(rules, drop_in_of(who, scene) is not None))
    yield rules_section("harm", tr("Harm and rest"), *_harm(who, scene, rules))
    yield from hit_scale(who, scene, tables.HIT_SCALE)


def tag_terms(who: ScoresCharacter, scene: Scene, tags: Iterable[Tag]) -> Iterator[Term]:
    for tag in tags:
        if condition := named((*who.tagged, *scene.catalog(Condition)), tag.condition):
            yield _condition(who, condition, tag.x, scene.rules(who))


def _condition(who: ScoresCharacter, condition: Condition, x: int, rules: Ruleset) -> Term:
    sentences = [wording.with_x(wording.sheet_text(condition, who, rules), x)]
    if condition.resist:
        need = rules[rule] if (rule := tables.TOXINS.get(condition.name)) else condition.difficulty
        sentences.append(tr("Resisting needs {need} on {check}.", need=need, check=shown(condition.resist)))
    if condition.treatment:
        sentences.append(tr("It ends with: {treatment}.", treatment=shown(condition.treatment)))
    return Term(f"{condition.shown_name} {x}", " ".join(sentences))


def _checks(rules: Ruleset) -> Iterator[Term]:
    needs = ", ".join(f"{rules[rule]} ({shown(name)})" for name, rule in tables.DIFFICULTIES.items())
    yield Term(
        tr("Check"),
        tr(
            "Roll the score's die and reach the GM's number: {needs}. A natural 1 always fails. Help adds {help}.",
            needs=needs,
            help=rules[tables.HELP],
        ),
    )
    yield Term(tr("Contest"), tr("The higher roll wins, and a tie goes to whoever began it."), rare=True)
    edges = tr("Roll two dice, and keep the better. With disadvantage, keep the worse.")
    if rules[tables.EDGES_CANCEL]:
        edges += " " + tr("The two cancel{source}.", source=rules.tag(tables.EDGES_CANCEL))
    yield Term(tr("Advantage"), edges)
    steps = listed(map(str, rolling.boost_steps(rules)[1:]), "or")
    yield Term(tr("Boost"), tr("Before any roll, burn {steps} GRT to add as much to it.", steps=steps))


def _fighting(who: ScoresCharacter, rules: Ruleset) -> Iterator[Term]:
    com = rules[tables.NAMES["COM"]]
    mov = rules[tables.NAMES["MOV"]]
    yield Term(
        tr("Round"),
        tr(
            "Act in the order of everyone's {mov} rolls. You have one standard action, and any number of free ones. "
            "Passive and permanent powers are always on.",
            mov=mov,
        ),
    )
    attack = tr(
        "Roll {com} against their {mov} to dodge, and hit on a tie. Roll the damage, less their DR.", com=com, mov=mov
    )
    if rules[tables.DEADLIER]:
        attack += " " + tr("A weapon's damage adds a roll of {com}.", com=com)
    yield Term(tr("Attack"), attack)
    yield Term(
        tr("Dodge"),
        tr("It is free, against every attack. Your {mov} must beat their {com}.", com=com, mov=mov),
        tr("If you are hit, your DR stops {dr}.", dr=stats.stats_of(who, rules).dr.value),
    )
    yield Term(
        tr("Range"),
        tr("Close is hand to hand, near is a round's sprint, far is a long shot, and beyond is all else in sight."),
    )


def _basic_powers(rules: Ruleset, on_track: bool) -> Iterator[Term]:
    texts = wording.basic_powers(rules, on_track)
    yield Term(tr("Convert"), f"{texts['convert']} {tr('It is free; the rest of these are standard actions.')}")
    yield Term(tr("Call shot"), texts["called"])
    yield Term(tr("Parry"), texts["parry"])
    yield Term(tr("Run"), texts["run"], rare=True)
    yield Term(tr("Seek cover"), texts["cover"], rare=True)
    yield Term(tr("Give aid"), texts["aid"], rare=True)


def _falling(rules: Ruleset) -> Iterator[Term]:
    if rules[tables.STOP_AT_0]:
        prone = tr("At 0 HEA you are prone, and cannot act. Later hits burn GRT. With both at 0, you die.")
    else:
        prone = tr("At 0 HEA you are prone, and cannot act. Damage past that burns GRT. With both at 0, you die.")
    yield Term(tr("HEA and GRT"), f"{tr('Damage takes HEA, and powers burn GRT.')} {prone}")
    yield Term(
        tr("Groggy"),
        tr(
            "Back from 0 HEA, you lose {scar} maximum HEA for good, and roll one score with disadvantage until the "
            "adventure is over.",
            scar=rules[tables.SCAR],
        ),
    )


def _harm(who: ScoresCharacter, scene: Scene, rules: Ruleset) -> Iterator[Term]:
    if drop_in_of(who, scene):
        text = tr(
            "Damage goes to the track, and only the track kills. Powers burn GRT, and Convert burns HEA. If it takes "
            "your last, you are prone until you are healed or have rested."
        )
        yield Term(tr("HEA and GRT"), text)
    else:
        yield from _falling(rules)
    yield Term(
        tr("Rest"),
        tr(
            "Once in 24 hours, {hours} hours of rest give back {formula}, shared as you like between HEA and GRT.",
            hours=rules[tables.REST_HOURS],
            formula=rest.formula_text(rules),
        ),
        tr("You roll {dice}.", dice=rest.rest_roll(view_of(who, scene))),
    )
    yield Term(
        tr("Sleepless days"),
        tr("Each one lowers a score of your choice by a die. After {days} you are in a coma.", days=rules[tables.COMA]),
    )
