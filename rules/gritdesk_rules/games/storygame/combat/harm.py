"""Damage: lost Plot Armor, wounds, and the fate of someone who has none left."""

from collections.abc import Iterable

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import attack_missed, divert_hit, drop_in_of
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import Countdown, StorygameCharacter, Wound
from gritdesk_rules.games.storygame.combat import d20
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import total
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import percent

MOST_DAMAGE = 9999
_FADE = 0
_FLARE = 2  # among the options, with Flicker between them


def roll_amount(scene: Scene, dice: str, title: str, key: str, terms: Iterable[tuple[str, int]] = ()) -> int:
    amount, faces = read_expression(dice).roll(scene, title, key=key)
    added = total((tr("rolled") if faces else "", amount), *terms)
    if faces or added.value != amount:
        scene.say(f"{title} {dice}: {added.working}", faces)
    return min(max(0, added.value), MOST_DAMAGE)


def until_next_turn(who: StorygameCharacter) -> Countdown:
    return Countdown(turns=2 if who.acting else 1)


def _wound(who: StorygameCharacter, scene: Scene, duration: int) -> StorygameCharacter:
    if not duration:
        return who
    scene.say(tr("{name} gains a wound of duration {duration}.", name=who.title, duration=duration), tone="bad")
    return who.but(wounds=(*who.wounds, Wound(duration=duration)))


def critical_hit(who: StorygameCharacter, scene: Scene, damage: int, surprise: bool = False) -> StorygameCharacter:
    """A wound in place of lost Plot Armor. It is still a hit to a drop-in's track, or to someone with none left."""
    if not drop_in_of(who, scene) and not stats.plot_armor(who):
        return suffer(who, scene, damage)
    who = _wound(who, scene, damage)
    return divert_hit(who, scene, damage, tables.HIT_SCALE, surprise=surprise) or who


def take_damage(who: StorygameCharacter, scene: Scene, damage: int) -> StorygameCharacter:
    if who.fate == "dead" and not drop_in_of(who, scene):
        raise Refusal(tr("{name} is dead.", name=who.title))
    scene.report(tr("{damage} damage to {name}", damage=damage, name=who.title))
    return suffer(who, scene, damage)


def suffer(who: StorygameCharacter, scene: Scene, damage: int, surprise: bool = False) -> StorygameCharacter:
    if not damage:
        scene.say(tr("{name} takes no damage.", name=who.title), tone="good")
        return attack_missed(who, scene)
    if diverted := divert_hit(who, scene, damage, tables.HIT_SCALE, surprise=surprise):
        return diverted
    if had := stats.plot_armor(who):
        left = max(0, had - damage)
        scene.say(
            tr("A close call: {name}'s Plot Armor {had} → {left}.", name=who.title, had=had, left=left), tone="bad"
        )
        return who.but(plot_armor=left, plot_armor_of=stats.max_plot_armor(who))
    who = _wound(who, scene, damage)
    return who if who.fate == "flare" else _meet_fate(who, scene)


def _meet_fate(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    name = who.title
    rules = scene.rules(who)
    resist = d20.Test(total((shown(tables.RESIST), stats.save(who, rules, tables.RESIST).value)))
    options = [
        tr("Fade: unconscious, saves −{penalty}", penalty=rules[tables.FADE]),
        tr("Flicker: Resist or die, {chance}", chance=percent(resist.chance)),
    ]
    if who.fate != "unconscious":
        options.append(tr("Flare: one last turn"))
    choice = scene.choose(tr("{name} has no Plot Armor left. Choose.", name=name), options)
    if choice == _FLARE:
        scene.say(tr("{name} flares: attacks and defense succeed, and then they die.", name=name), tone="bad")
        return who.but(fate="flare", flare=until_next_turn(who))
    if choice == _FADE:
        scene.say(tr("{name} fades: unconscious, but stable.", name=name), tone="warn")
        return who.but(fate="unconscious", fades=who.fades + 1)
    who, outcome = d20.roll(who, scene, resist, tr("{name} resists death", name=name), "flicker")
    if not outcome.succeeded:
        scene.say(tr("{name} flickers out, and dies.", name=name), tone="bad")
        return who.but(fate="dead")
    scene.say(tr("{name} flickers: unconscious, but stable.", name=name), tone="warn")
    return who.but(fate="unconscious")
