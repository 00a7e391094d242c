"""The fields that two versions of a character are compared by together, or in words of their own."""

from gritdesk_rules.compare.fields import Aspect, Aspects, Rows
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.text.language import tr, trn

_FATES = {"": tr("standing"), "flare": tr("Flare"), "unconscious": tr("unconscious"), "dead": tr("dead")}

COMPARED: Aspects = (
    Aspect(tr("Plot Armor"), ("plot_armor", "plot_armor_of"), lambda who, _: stats.plot_armor(who), is_amount=True),
    Aspect(tr("Fate"), ("fate", "flare"), lambda who, _: _FATES[who.fate]),
    Aspect(tr("Plot Die"), ("plot_die",), lambda who, _: tr("d{sides}", sides=stats.plot_die(who))),
    Aspect(tr("Known opponent"), ("opponent",), lambda who, _: f"{who.opponent.rating} · {who.opponent.damage}"),
    Rows(tr("Wound"), "wounds", lambda wound: trn("{count} to go", "{count} to go", wound["duration"])),
)
