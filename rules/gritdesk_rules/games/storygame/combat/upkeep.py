"""Between rolls: Plot Armor coming back, wounds counting down, turns ending, and Grit tokens."""

from gritdesk_rules.actions import trackers
from gritdesk_rules.actions.abilities import restore_uses
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import divert_healing
from gritdesk_rules.dice.expression import read_expression
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.games.storygame.character import StorygameCharacter, Wound
from gritdesk_rules.games.storygame.combat import rules
from gritdesk_rules.games.storygame.combat.players import apply_rule
from gritdesk_rules.model.base import replaced, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def set_plot_armor(who: StorygameCharacter, scene: Scene, points: int) -> StorygameCharacter:
    most = stats.max_plot_armor(who)
    return who.but(plot_armor=min(max(0, points), most), plot_armor_of=most)


def recovery_dice(who: StorygameCharacter, class_trigger: bool) -> str:
    return f"{1 if class_trigger else who.level}d{stats.plot_die(who)}"


def recover(
    who: StorygameCharacter, scene: Scene, reason: str, class_trigger: bool = False, amount: int | None = None
) -> StorygameCharacter:
    had = stats.plot_armor(who)
    most = stats.max_plot_armor(who)
    scene.report(f"{who.title}: {reason}")
    if diverted := divert_healing(who, scene):
        return diverted
    if who.fate == "dead":
        raise Refusal(tr("{name} is dead.", name=who.title))
    if amount is None and not stats.plot_die(who):
        raise Refusal(tr("Choose a Plot Die on the Build tab first."))
    if had >= most:
        raise Refusal(tr("Plot Armor is at its maximum."))
    if amount is None:
        dice = recovery_dice(who, class_trigger)
        amount, faces = read_expression(dice).roll(scene, tr("Plot Dice"), key=f"{who.id}.plot_dice")
        scene.say(tr("Plot Dice {dice}: rolled {amount}", dice=dice, amount=amount), faces)
    who = set_plot_armor(who, scene, had + amount)
    scene.say(tr("Plot Armor {had} → {now} of {most}.", had=had, now=who.plot_armor, most=most), tone="good")
    scene.headline(tr("{amount} Plot Armor regained", amount=stats.plot_armor(who) - had), "good")
    return who


def regain(who: StorygameCharacter, scene: Scene, amount: int) -> StorygameCharacter:
    """As much as the GM says."""
    return recover(who, scene, tr("Plot Armor regained"), amount=amount)


def add_wound(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    return who.but(wounds=(*who.wounds, Wound()))


def name_wound(who: StorygameCharacter, scene: Scene, name: str, index: int) -> StorygameCharacter:
    return who.but(wounds=replaced(who.wounds, index, who.wounds[index].but(name=name)))


def count_wound(who: StorygameCharacter, scene: Scene, duration: int, index: int) -> StorygameCharacter:
    """Counted down to 0, it has healed."""
    if not duration:
        return who.but(wounds=without(who.wounds, index))
    return who.but(wounds=replaced(who.wounds, index, who.wounds[index].but(duration=duration)))


def come_round(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    if not who.fate:
        raise Refusal(tr("{name} is up and about.", name=who.title))
    return who.but(fate="", flare=None)


def award_grit(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    scene.report(tr("The GM awards {name} 1 Grit", name=who.title))
    return who.but(grit=who.grit + 1)


def toggle_token(who: StorygameCharacter, scene: Scene, number: int) -> StorygameCharacter:
    """A correction: up to this token or, if it is the last one held, without it."""
    return who.but(grit=number - 1 if who.grit == number else number)


def start_night(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    gain = stats.night_grit(who, scene.rules(who))
    scene.say(tr("{name} gains {gain} Grit.", name=who.title, gain=gain), tone="good")
    if any(each.spent for each in who.abilities):
        scene.say(tr("{name} can use every talent and spell again.", name=who.title))
    return trackers.refill(restore_uses(who.but(grit=who.grit + gain), scene), scene)


def end_turn(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    return apply_rule(who, scene, rules.end_turn)


def end_round(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    return apply_rule(who, scene, rules.end_round)


def end_fight(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    return apply_rule(who, scene, rules.end_fight)
