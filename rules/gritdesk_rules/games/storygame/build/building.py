"""The choices of a build: abilities, talents and spells, weapons and gear."""

from collections.abc import Iterable, Sequence

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.abilities import grant, revoke
from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content import choices
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.content import Armor, Talent
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import row_named, rows_of
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import shown, tr, trc
from gritdesk_rules.text.words import listed, match

KEPT_DICE = 3
SPREAD = (15, 13, 12, 11, 9, 8)  # for those who would rather not roll


def score_of(faces: Iterable[int], rules: Ruleset) -> int:
    """The best three dice, within the limits of an ability."""
    return min(max(sum(sorted(faces)[-KEPT_DICE:]), rules[tables.LOWEST]), rules[tables.HIGHEST])


def roll_abilities(who: StorygameCharacter, scene: Scene, dice: int = KEPT_DICE) -> StorygameCharacter:
    """In order. Of more than three dice the lowest are dropped."""
    scene.report(tr("{name} rolls abilities", name=who.title))
    scores = {}
    for name in tables.ABILITIES:
        rolled = sorted(scene.roll(shown(name), dice, 6, key=f"{who.id}.ability.{name}"), reverse=True)
        scores[name] = score_of(rolled, scene.rules(who))
        kept = [Face(sides=6, value=face) for face in rolled[:KEPT_DICE]]
        dropped = [
            Face(sides=6, value=face, mark=trc("under a die", "dropped"), tone="muted") for face in rolled[KEPT_DICE:]
        ]
        scene.say(f"{shown(name)} {scores[name]}", kept + dropped)
    return who.but(ability_scores=scores)


def placed(scores: Iterable[int], best_first: Sequence[str]) -> dict[str, int]:
    """The highest scores go to the named abilities, and the rest keep the order that they came in."""
    rest = list(scores)
    given = {name: rest.pop(rest.index(max(rest))) for name in dict.fromkeys(best_first)}
    return {name: given[name] if name in given else rest.pop(0) for name in tables.ABILITIES}


def take_spread(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    return who.but(ability_scores=placed(SPREAD, who.calling.abilities if who.calling else ()))


def suit_to_class(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    if not who.calling or not who.calling.abilities:
        raise Refusal(tr("Choose a class that names the abilities it needs."))
    scores = [stats.rolled(who, name) for name in tables.ABILITIES]
    if list((suited := placed(scores, who.calling.abilities)).values()) == scores:
        raise Refusal(tr("The best scores are already where the class needs them."))
    return who.but(ability_scores=suited)


def set_ability(who: StorygameCharacter, scene: Scene, value: int, name: str) -> StorygameCharacter:
    return who.but(ability_scores={**who.ability_scores, name: value})


def swap_abilities(who: StorygameCharacter, scene: Scene, first: str, second: str) -> StorygameCharacter:
    return who.but(
        ability_scores={**who.ability_scores, first: stats.rolled(who, second), second: stats.rolled(who, first)}
    )


def type_number(who: StorygameCharacter, scene: Scene, value: int, name: str) -> StorygameCharacter:
    """0 goes back to the class table."""
    return who.but(typed={key: each for key, each in {**who.typed, name: value}.items() if each})


def granted(who: StorygameCharacter) -> list[str]:
    """Talents that come from a choice, and so cost no pick."""
    return [each.granted for each in choices.asked(who, who.entries) if each.granted]


def picks_at(level: int, rules: Ruleset) -> int:
    return rules[tables.FIRST_TALENTS] + (level - 1) // rules[tables.TALENT_EVERY]


def picks_left(who: StorygameCharacter, rules: Ruleset) -> int:
    free = granted(who)
    return picks_at(who.level, rules) - sum(match(each.name, free) is None for each in who.talents)


def is_for_another_class(who: StorygameCharacter, talent: Talent) -> bool:
    return bool(talent.classes) and not (who.calling and match(who.calling.name, talent.classes))


def barred(who: StorygameCharacter, talent: Talent) -> str:
    """Why it is not for this character, or nothing."""
    if is_for_another_class(who, talent):
        classes = listed(map(shown, talent.classes), "or")
        return tr("{talent} is only for: {classes}.", talent=talent.shown_name, classes=classes)
    if talent.level > who.level:
        return tr("{talent} needs level {level}.", talent=talent.shown_name, level=talent.level)
    return ""


def learn(who: StorygameCharacter, scene: Scene, talent: Talent) -> StorygameCharacter:
    """Its class and level are left to the checklist, so that a GM can waive them."""
    learned = grant(who, scene, talent)
    if picks_left(learned, scene.rules(who)) < min(0, picks_left(who, scene.rules(who))):
        raise Refusal(tr("No pick is left."))
    return learned


def choose(who: StorygameCharacter, scene: Scene, key: str, option: str) -> StorygameCharacter:
    """As `choices.pick`, and the character carries a copy of the talent that the option grants."""
    return carry_granted(choices.pick(who, scene, key, option), scene, granted(who))


def carry_granted(who: StorygameCharacter, scene: Scene, before: Sequence[str] = ()) -> StorygameCharacter:
    """Takes a copy of each talent that is granted now, and gives up those that were granted only `before`."""
    for talent in who.talents:
        if match(talent.name, before) and not match(talent.name, granted(who)):
            who = revoke(who, scene, talent)
    for name in granted(who):
        if not named(who.talents, name) and (new := named(scene.catalog(Talent), name)):
            who = grant(who, scene, new)
    return who


def wear(who: StorygameCharacter, scene: Scene, name: str) -> StorygameCharacter:
    """The armor that is worn is stowed. A piece that is carried already is taken before a new one."""
    if who.armor:
        worn = next(each for each in who.equipped_items if each.entry is who.armor)
        who = gear.set_equipped(who, scene, worn.id, False)
    return _put_on(who, scene, name)


def set_shield(who: StorygameCharacter, scene: Scene, carried: bool) -> StorygameCharacter:
    if who.shield and not carried:
        held = next(each for each in who.equipped_items if each.entry is who.shield)
        return gear.set_equipped(who, scene, held.id, False)
    return _put_on(who, scene, tables.SHIELD_NAME) if carried and not who.shield else who


def _put_on(who: StorygameCharacter, scene: Scene, name: str) -> StorygameCharacter:
    if stowed := row_named((row for row, _ in rows_of(who.inventory, Armor)), name):
        return gear.set_equipped(who, scene, stowed.id, True)
    entry = named(scene.catalog(Armor), name)
    return gear.take_up(who, scene, entry) if entry else who
