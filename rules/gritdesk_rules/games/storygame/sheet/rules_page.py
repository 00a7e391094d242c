"""The rules page: enough to play from paper, with the numbers that are in force."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import Section, Term
from gritdesk_rules.sheet.sections import hit_scale, rules_section
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import signed

_WOUND = Term(tr("Wound"), tr("Its duration is the damage that caused it. Count it down as the GM says (assumed)."))


def rules_sections(who: StorygameCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(who)
    on_track = bool(drop_in_of(who, scene))
    yield rules_section("rolling", tr("Rolling the d20"), _defense(who, rules, on_track), *_rolling(rules))
    yield rules_section("grit", tr("Grit"), *_grit(who, rules))
    if on_track:
        yield rules_section("harm", tr("Wounds"), _WOUND)
    else:
        yield rules_section("harm", tr("Plot Armor and wounds"), *_harm(who), _WOUND)
        yield rules_section("fates", tr("When it runs out"), *_fates(rules))
    yield from hit_scale(who, scene, tables.HIT_SCALE)


def _defense(who: StorygameCharacter, rules: Ruleset, on_track: bool) -> Term:
    if on_track:
        text = tr(
            "When you are attacked, d20 + DEF must reach their Attack Rating, or you are hit. On a 1, a critical "
            "failure, you also take a wound."
        )
    else:
        text = tr(
            "When you are attacked, d20 + DEF must reach their Attack Rating, or the damage comes off your Plot Armor. "
            "On a 1, a critical failure, you take a wound instead."
        )
    return Term(tr("Defense"), text, tr("You roll d20 {bonus}.", bonus=stats.defense(who, rules).bonus_text))


def _rolling(rules: Ruleset) -> Iterator[Term]:
    yield Term(
        tr("A defense of 20"),
        tr(
            "Choose Patient Guard, for {bonus} to attack that foe until your next turn ends, or Dodge Roll, to move "
            "5 feet.",
            bonus=signed(rules[tables.GUARD]),
        ),
    )
    yield Term(
        tr("Saves"),
        tr(
            "Roll Resist, React or Ward or under. A 20 is a critical failure, and turns damage that is not magical "
            "into a wound."
        )
        + " "
        + tr(
            "A save that only reduces damage leaves {share}% of it{source}.",
            share=rules[tables.SAVED_SHARE],
            source=rules.tag(tables.SAVED_SHARE),
        ),
    )
    yield Term(
        tr("Attack"),
        tr("Add the bonus to a d20, and reach the GM's target. A 20 is a critical success, a 1 a failure (assumed)."),
    )
    yield Term(tr("Ability check"), tr("Roll the ability or under. A 20 is a critical failure (assumed)."))


def _grit(who: StorygameCharacter, rules: Ruleset) -> Iterator[Term]:
    yield Term(tr("Spending"), tr("One token lets you roll any d20 again, unless it was a critical failure."))
    yield Term(
        tr("Gaining"),
        tr(
            "You gain {night} when a game night starts, and {failure} for each critical failure. There is no limit.",
            night=stats.night_grit(who, rules),
            failure=rules[tables.FAILURE_GRIT],
        ),
    )
    yield Term(
        tr("Losing"), tr("The whole party's tokens go when anyone's attack rolls a 20, and when the night ends.")
    )


def _harm(who: StorygameCharacter) -> Iterator[Term]:
    own = []
    if die := stats.plot_die(who):
        own.append(tr("You roll {level}d{die}.", level=who.level, die=die))
    if who.calling and who.calling.trigger:
        own.append(tr("Your class also gives one die for this: {trigger}", trigger=shown(who.calling.trigger)))
    yield Term(
        tr("Plot Armor"), tr("While it lasts, a hit is only a close call. It stops at 0, and rest never restores it.")
    )
    yield Term(
        tr("Plot Die"),
        tr(
            "Regain one Plot Die for each level when you deal with those outside the party: sway someone, hire "
            "followers, confirm a rumor, or take, finish or give a job."
        ),
        " ".join(own),
    )


def _fates(rules: Ruleset) -> Iterator[Term]:
    yield Term(tr("Hurt at 0"), tr("You take a wound, and choose one of three fates."))
    yield Term(
        tr("Flare"),
        tr("If you are conscious, your attacks and defenses all succeed until your next turn is over. Then you die."),
    )
    yield Term(tr("Flicker"), tr("Pass a Resist save to lie unconscious and stable. Fail it, and you die."))
    yield Term(
        tr("Fade"), tr("You lie unconscious and stable, and each save drops by {fade}.", fade=rules[tables.FADE])
    )
