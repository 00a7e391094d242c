"""What two versions of a character are compared by."""

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import Aspect, Aspects, joined
from gritdesk_rules.games.scores import pools, stats
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.text.language import tr


def _scores(who: ScoresCharacter, scene: Scene) -> str:
    now = stats.stats_of(who, scene.rules(who))
    return joined(*(f"{name} {now.die_text(key)}" for key, name in now.build.names.items()))


def _maxima(who: ScoresCharacter, scene: Scene) -> str:
    rules = scene.rules(who)
    return tr("HEA {hea}, GRT {grt}", hea=pools.max_hea(who, rules).value, grt=pools.max_grt(who, rules).value)


COMPARED: Aspects = (
    Aspect(tr("HEA"), ("hea", "hea_of"), lambda who, scene: pools.hea(who, scene.rules(who)), is_amount=True),
    Aspect(tr("GRT"), ("grt", "grt_of"), lambda who, scene: pools.grt(who, scene.rules(who)), is_amount=True),
    Aspect(tr("Sleepless days"), ("sleepless", "weary")),
    Aspect(tr("Scores"), ("array", "assigned"), _scores),
    Aspect(tr("Maximum pool"), ("hea_shares", "fixed_pool"), _maxima),
)
