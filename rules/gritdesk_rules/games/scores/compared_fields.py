"""What two versions of a character are compared by."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import Aspect, Aspects, Rows, joined
from gritdesk_rules.games.scores import stats
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.text.language import shown, tr


def _scores(who: ScoresCharacter, scene: Scene) -> str:
    return joined(*(f"{name} {stats.die_text(who, key)}" for key, name in stats.names(scene.rules(who)).items()))


def _maxima(who: ScoresCharacter, scene: Scene) -> str:
    rules = scene.rules(who)
    return tr("HEA {hea}, GRT {grt}", hea=stats.max_hea(who, rules).value, grt=stats.max_grt(who, rules).value)


def _armor(who: ScoresCharacter, _: Scene) -> str:
    return tr("{name}, DR {dr}", name=who.armor.shown_name, dr=who.armor.dr) if who.armor else tr("none")


OF_CHARACTERS: Aspects = (
    Aspect(tr("HEA"), ("hea", "hea_of"), lambda who, scene: stats.hea(who, scene.rules(who)), is_amount=True),
    Aspect(tr("GRT"), ("grt", "grt_of"), lambda who, scene: stats.grt(who, scene.rules(who)), is_amount=True),
    Rows(tr("Condition"), "afflictions", lambda affliction: f"X {affliction['x']}"),
    Aspect(tr("Groggy"), ("groggy",)),
    Aspect(tr("Sleepless days"), ("sleepless", "weary")),
    Aspect(tr("Scars"), ("scars",)),
    Aspect(tr("Slain"), ("slain",)),
    Aspect(tr("Scores"), ("array", "assigned"), _scores),
    Aspect(tr("Maximum pool"), ("hea_shares", "fixed_pool"), _maxima),
    Aspect(tr("Class"), ("calling",)),
    Aspect(tr("Species"), ("species",)),
    Rows(tr("Power"), "powers"),
    Rows(tr("Chosen power"), "chosen_powers"),
    Rows(tr("Weapon"), "weapons", lambda weapon: joined(weapon["damage"], shown(weapon["range"]))),
    Rows(tr("A weapon's condition"), "tagged"),
    Aspect(tr("Armor"), ("armor",), _armor),
    Rows(tr("Gear"), "gear"),
)
