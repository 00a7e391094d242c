"""Between rolls: Plot Armor coming back, wounds counting down, turns ending, and Grit tokens."""

from gritdesk_rules.actions import trackers
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import divert_healing
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.games.storygame.character import Countdown, StorygameCharacter, Wound
from gritdesk_rules.games.storygame.combat.harm import roll_amount
from gritdesk_rules.model.base import replaced, without
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def set_plot_armor(who: StorygameCharacter, scene: Scene, points: int) -> StorygameCharacter:
    most = stats.max_plot_armor(who)
    return who.but(plot_armor=min(max(0, points), most), plot_armor_of=most)


def recovery_dice(who: StorygameCharacter, class_trigger: bool) -> str:
    return f"{1 if class_trigger else who.level}d{stats.plot_die(who)}"


def recover(who: StorygameCharacter, scene: Scene, reason: str, class_trigger: bool = False) -> StorygameCharacter:
    had = stats.plot_armor(who)
    most = stats.max_plot_armor(who)
    scene.report(f"{who.title}: {reason}")
    if diverted := divert_healing(who, scene):
        return diverted
    if who.fate == "dead":
        raise Refusal(tr("{name} is dead.", name=who.title))
    if not stats.plot_die(who):
        raise Refusal(tr("Choose a Plot Die on the Build tab first."))
    if had >= most:
        raise Refusal(tr("Plot Armor is at its maximum."))
    amount = roll_amount(scene, recovery_dice(who, class_trigger), tr("Plot Dice"), f"{who.id}.plot_dice")
    who = set_plot_armor(who, scene, had + amount)
    scene.say(tr("Plot Armor {had} → {now} of {most}.", had=had, now=who.plot_armor, most=most), tone="good")
    return who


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


def toggle_use(who: StorygameCharacter, scene: Scene, index: int, number: int) -> StorygameCharacter:
    """A correction of a talent's uses left, made as `toggle_token` makes it."""
    talent = who.talents[index]
    left = number - 1 if who.uses_left(talent) == number else number
    return who.but(spent={**who.spent, talent.name: talent.uses - left})


def start_night(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    gain = stats.night_grit(who, scene.rules(who))
    scene.say(tr("{name} gains {gain} Grit.", name=who.title, gain=gain), tone="good")
    if any(who.spent.values()):
        scene.say(tr("{name} can use every talent and spell again.", name=who.title))
    return trackers.refill(who.but(grit=who.grit + gain, spent={}), scene)


def _step(countdown: Countdown | None, unit: str) -> Countdown | None:
    left = getattr(countdown, unit) - 1 if countdown else 0
    return countdown.but(**{unit: left}) if countdown and left else None


def _counted_down(who: StorygameCharacter, scene: Scene, unit: str) -> StorygameCharacter:
    who = who.but(
        flare=_step(who.flare, unit),
        guards=tuple(filter(None, (_step(each, unit) for each in who.guards))),
        acting=False,
    )
    if who.fate == "flare" and not who.flare:
        scene.say(tr("The Flare ends, and {name} dies.", name=who.title), tone="bad")
        return who.but(fate="dead")
    return who


def end_fight(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    """No next turn will come, so whatever lasted until then is over."""
    return _counted_down(who.but(flare=None, guards=()), scene, "turns")


def end_turn(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    return _counted_down(who, scene, "turns")


def end_round(who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
    return _counted_down(who, scene, "rounds")
